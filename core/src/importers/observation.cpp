#include "importers/observation.hpp"

#include <utility>

namespace playproof::importers {
namespace {

constexpr std::string_view kBuiltinPublisher = "ansible.builtin.set_stats";

bool is_named_set_stats(std::string_view action) { return action == "set_stats" || action.ends_with(".set_stats"); }

/// A result, or one item of a loop's.
void observe_part(Observation& seen, const Members& part, bool looped, bool wanted) {
  const bool item_succeeded =
      looped && !part.is_true("failed") && !part.is_true("skipped") && !part.is_true("unreachable");
  seen.answered |= item_succeeded || part.is_true("changed") || part.has("rc") || part.has("invocation");
  seen.delegated |= part["_ansible_delegated_vars"].starts_with('{');
  // The items of a loop can be censored one by one.
  const bool censored = part.has("censored") || part.is_true("_ansible_no_log");
  seen.censored |= censored;
  if (censored || seen.status != TaskStatus::ok || seen.partial) return;

  const Members statistics(part["ansible_stats"]);
  const std::string_view envelope = Members(statistics["data"])[kPublisherKey];
  if (envelope.empty()) return;
  // The defaults are those of Ansible's strategy: set_stats itself always gives both flags.
  seen.publications.push_back({.per_host = statistics["per_host"] != "false",
                               .aggregate = statistics.is_true("aggregate"),
                               .looped = looped,
                               .foreign = seen.identity == Identity::other,
                               .envelope = wanted && !looped ? minified(envelope) : std::string()});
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

void observe_result(Observation& seen, const Members& result, bool wanted) {
  seen.emptied = result.empty();
  observe_part(seen, result, false, wanted);
  const std::string_view items = result["results"];
  if (!items.starts_with('[')) return;
  json::Reader reader(items, json::Dialect::python);
  reader.items([&] {
    const Members item(reader.skip());
    if (item.valid()) observe_part(seen, item, true, wanted);
  });
}

}  // namespace playproof::importers
