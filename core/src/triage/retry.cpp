#include <playproof/retry.hpp>

#include <algorithm>
#include <map>

#include "base/codes/fleets.hpp"
#include "base/text.hpp"
#include "result/redaction.hpp"
#include "triage/hosts.hpp"
#include "triage/work.hpp"
#include "words/style.hpp"

namespace playproof {
namespace {

std::string describe_work(const std::optional<std::string>& operation, const std::vector<std::string>& plays) {
  if (operation) return text::concat({"the operation `", *operation, "`"});
  if (plays.empty()) return "a playbook without an operation";
  return text::concat({plays.size() == 1 ? "the play `" : "the plays `", text::join(plays, "`, `"), "`"});
}

/// The work as the run would name it: a play that was redacted there may be any.
Work as_named_in(const RunResult& run, Work work) {
  for (std::size_t index = 0; index < std::min(run.plays.size(), work.plays.size()); ++index) {
    if (triaging::is_redacted(run.plays[index])) work.plays[index] = run.plays[index];
  }
  return work;
}

/// Where neither side names what would tell the two apart, the caller's word is taken.
bool is_other_work(const RunResult& run, const Work& work) {
  const bool can_tell = run.operation || (!run.plays.empty() && !work.plays.empty());
  return can_tell && !triaging::repeats_work(run, work.operation, work.plays);
}

std::string_view why_left_out(std::optional<Impact> impact) {
  if (!impact) return "the result cannot tell whether anything was changed";
  return impact == Impact::changed ? "tasks reported changes" : "a task that can make changes failed or was cut short";
}

}  // namespace

Result<Retry> select_retry(const Fleet& fleet, const Work& work, const std::vector<std::string>& also) {
  for (std::size_t index = 0; index < fleet.runs().size(); ++index) {
    const RunResult& run = fleet.runs()[index];
    const RunCheck& check = fleet.checks()[index];
    if (check.acceptance.refused()) return check.acceptance.refusals;
    if (Work planned = as_named_in(run, work); is_other_work(run, planned)) {
      for (std::string& play : planned.plays) result::Redactor(check.secrets).redact_text(play);
      return Diagnostic{
          .code = codes::different_work,
          .help = text::concat({"The result is of ", describe_work(run.operation, run.plays), ", but this would run ",
                                describe_work(planned.operation, planned.plays), ". A retry repeats the same work. ",
                                "For other work, use `playproof triage --list` and --limit."}),
          .file = check.input.empty() ? std::nullopt : std::optional(check.input)};
    }
    if (!check.holds) return check.diagnostics;
  }
  const Result<std::vector<std::string>> added = select_hosts(fleet, also);
  if (!added) return added.diagnostics();

  Retry retry;
  for (const FleetHost& host : fleet.hosts()) {
    const Target& target = *host.target;
    const bool needs_it = triaging::fell_out(target.outcome);
    const bool is_safe = target.impact ? target.impact == Impact::none : target.outcome == Outcome::not_run;
    if ((needs_it && is_safe) || std::binary_search(added->begin(), added->end(), host.name)) {
      if (triaging::is_redacted(host.name)) {
        return Diagnostic{.code = codes::host_redacted,
                          .help = "A host that needs a retry has lost its name. Give the result as `run` wrote it."};
      }
      retry.hosts.emplace_back(host.name);
    } else if (needs_it) {
      retry.left_out.push_back({std::string(host.name), target.outcome, target.impact});
    }
  }
  return retry;
}

std::string to_text(const Retry& retry, TextStyle style) {
  std::string out = text::concat({"Retrying ", text::count_of(retry.hosts.size(), "host"), ".\n"});
  if (retry.hosts.empty())
    out = retry.left_out.empty() ? "Nothing to retry: every host finished.\n" : "Nothing is safe to retry.\n";
  std::map<std::pair<std::size_t, std::optional<Impact>>, std::vector<std::string>> by_reason;
  for (const Retry::LeftOut& left : retry.left_out)
    by_reason[{triaging::rank_of(left.outcome), left.impact}].push_back(text::printable(left.host));
  for (const auto& [reason, hosts] : by_reason) {
    const std::string_view outcome = name_of(kWorstFirst[reason.first]);
    out += text::concat({words::paint("Left out", words::Tone::warning, style), " (", outcome, ", and ",
                         why_left_out(reason.second), "): ", text::join(hosts, ", "),
                         "\n  Inspect first, then add --retry-also ", outcome, ".\n"});
  }
  return out;
}

}  // namespace playproof
