#include "importers/observation.hpp"

#include <utility>

namespace playproof::importers {
namespace {

constexpr std::string_view kBuiltinPublisher = "ansible.builtin.set_stats";

bool is_named_set_stats(std::string_view action) { return action == "set_stats" || action.ends_with(".set_stats"); }

/// A result, or one item of a loop's.
void observe_part(Observation& seen, const json::Object& part, bool looped) {
  const bool item_succeeded =
      looped && !part["failed"].is_true() && !part["skipped"].is_true() && !part["unreachable"].is_true();
  seen.answered |= item_succeeded || part["changed"].is_true() || part.has("rc") || part.has("invocation");
  seen.delegated |= part["_ansible_delegated_vars"].is_object();
  // The items of a loop can be censored one by one.
  const bool censored = part.has("censored") || part["_ansible_no_log"].is_true();
  seen.censored |= censored;
  if (censored || seen.status != TaskStatus::ok || seen.partial) return;

  const json::View statistics = part["ansible_stats"];
  const json::View envelope = statistics["data"][kPublisherKey];
  if (!envelope.exists()) return;
  // The defaults are those of Ansible's strategy: set_stats itself always gives both flags.
  seen.publications.push_back({.per_host = !statistics["per_host"].is_false(),
                               .aggregate = statistics["aggregate"].is_true(),
                               .looped = looped,
                               .foreign = seen.identity == Identity::other,
                               .envelope = looped ? std::string() : envelope.minified()});
}

}  // namespace

Observation observe_task(std::string host, std::string action, std::string_view resolved_action) {
  Observation seen{.host = std::move(host), .action = std::move(action)};
  seen.named_set_stats = is_named_set_stats(seen.action) || is_named_set_stats(resolved_action);
  if ((resolved_action.empty() ? seen.action : resolved_action) == kBuiltinPublisher) {
    seen.identity = seen.action == kBuiltinPublisher ? Identity::builtin : Identity::resolved;
  } else if (resolved_action.empty() && (seen.named_set_stats || seen.action.empty())) {
    seen.identity = Identity::unproven;
  }
  return seen;
}

void observe_result(Observation& seen, const json::Object& result) {
  seen.emptied = result.members().empty();
  observe_part(seen, result, false);
  for (const json::View item : result["results"].items()) {
    if (item.is_object()) observe_part(seen, json::Object(item), true);
  }
}

}  // namespace playproof::importers
