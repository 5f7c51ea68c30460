#include "verify/impacts.hpp"

#include <algorithm>
#include <iterator>

#include "base/codes/results.hpp"
#include "base/text.hpp"
#include "json/writer.hpp"
#include "reconcile/causes.hpp"

namespace playproof::verifier {
namespace {

template <class Test>
bool has_failure(const Target& host, Test test) {
  return std::any_of(host.failures.begin(), host.failures.end(), test);
}

bool is_decided_by_a_failure(Outcome outcome) {
  return outcome == Outcome::dropped || outcome == Outcome::unreachable || outcome == Outcome::failed ||
         outcome == Outcome::rescued || outcome == Outcome::ignored;
}

bool is_failed_command(const Failure& failure) {
  return failure.cause == Cause::command_failed && failure.action && reconciler::runs_a_command(*failure.action);
}

bool always(const RunResult& /*run*/) { return true; }
bool outside_check_mode(const RunResult& run) { return run.check_mode != true; }

struct ImpactRule {
  bool (*is_broken_by)(const Target&);
  bool (*applies_to)(const RunResult&);
  std::string_view code;
  std::string_view key;
  std::string_view help;
};

constexpr ImpactRule kImpactRules[] = {
    {[](const Target& host) {
       return host.impact && host.impact != Impact::changed && host.counters && host.counters->changed > 0;
     },
     outside_check_mode, codes::wrong_impact, "impact", "The counters show a change that the impact hides."},
    {[](const Target& host) { return host.impact == Impact::none && has_failure(host, is_failed_command); },
     outside_check_mode, codes::wrong_impact, "impact", "A command ran and failed, so a change is possible."},
    {[](const Target& host) { return host.outcome == Outcome::not_run && host.impact > Impact::none; },
     [](const RunResult& run) { return run.stage == Stage::launch; }, codes::wrong_impact, "impact",
     "The run never began, so it changed nothing."},

    {[](const Target& host) { return host.cause && !is_decided_by_a_failure(host.outcome); }, always, "wrong_cause",
     "cause", "No failure decides this outcome, so it has no cause."},
    // A full list may have left that failure out.
    {[](const Target& host) {
       return host.cause && host.failures.size() < limits::kFailures &&
              !has_failure(host, [&host](const Failure& failure) { return failure.cause == host.cause; });
     },
     always, "wrong_cause", "cause", "None of the host's failures has this cause."},
    {[](const Target& host) {
       return host.counters && host.counters->failed == 0 && host.counters->unreachable == 0 &&
              has_failure(host, [](const Failure& failure) { return failure.handling == Handling::unhandled; });
     },
     always, codes::wrong_outcome, "failures", "The counters show no unhandled failure."},
    {[](const Target& host) { return host.last_task && host.outcome != Outcome::unknown; }, always,
     codes::wrong_outcome, "last_task", "Only a host whose outcome is `unknown` was left in a task."},
};

}  // namespace

void ImpactClaims::add(std::string_view host, const Target& target) {
#pragma GCC unroll 16  // So that each test is inlined.
  for (std::size_t rule = 0; rule < std::size(kImpactRules); ++rule) {
    if (kImpactRules[rule].is_broken_by(target)) suspects_.push_back({host, rule});
  }
}

void ImpactClaims::check(Cursor& cursor, const RunResult& run) const {
  for (const Suspect& suspect : suspects_) {
    const ImpactRule& rule = kImpactRules[suspect.rule];
    if (!rule.applies_to(run)) continue;
    cursor.note({.code = std::string(rule.code),
                 .help = std::string(rule.help),
                 .path = text::concat({json::pointer_to("/targets/hosts", suspect.host), "/", rule.key}),
                 .host = std::string(suspect.host)});
  }
}

}  // namespace playproof::verifier
