#include "verify/outcomes.hpp"

#include <iterator>

#include "base/codes/results.hpp"
#include "json/writer.hpp"

namespace playproof::verifier {
namespace {

/// A target that has counters.
struct Counted {
  Outcome outcome;
  const Counters& counters;

  template <class... Outcomes>
  bool is(Outcomes... outcomes) const {
    return ((outcome == outcomes) || ...);
  }
  bool is_lost() const { return is(Outcome::dropped, Outcome::unreachable); }
  bool is_untroubled() const { return is(Outcome::changed, Outcome::unchanged, Outcome::skipped); }
  bool has_rescued() const { return counters.rescued.value_or(0) > 0; }
  bool has_ignored() const { return counters.ignored.value_or(0) > 0; }
};

struct OutcomeRule {
  bool (*is_broken_by)(const Counted&);
  std::string_view help;
  bool (*applies_to)(const RunResult&) = nullptr;  ///< Null for every run.
};

/// The first row has no test of its own: it is for a target that has counters and should have none, or the reverse.
constexpr OutcomeRule kOutcomeRules[] = {
    {[](const Counted&) { return false; },
     "A host has counters exactly when its outcome is neither `not_run` nor `unknown`."},

    {[](const Counted& host) { return host.counters.failed > 0 && !host.is_lost() && !host.is(Outcome::failed); },
     "The counters show a failure that the outcome hides."},
    {[](const Counted& host) { return host.has_rescued() && (host.is_untroubled() || host.is(Outcome::ignored)); },
     "The counters show a rescued failure that the outcome hides."},
    {[](const Counted& host) { return host.has_ignored() && host.is_untroubled(); },
     "The counters show an ignored failure that the outcome hides."},

    {[](const Counted& host) { return host.is(Outcome::failed) && host.counters.failed == 0; },
     "The counters show no failure."},
    // Under `ignore_unreachable`, Ansible counts a lost connection as ignored.
    {[](const Counted& host) {
       return host.is_lost() && host.counters.unreachable == 0 && host.counters.ignored == 0U;
     },
     "The counters show no lost connection."},
    {[](const Counted& host) { return host.is(Outcome::rescued) && !host.has_rescued(); },
     "The counters show no rescued failure."},
    {[](const Counted& host) { return host.is(Outcome::ignored) && !host.has_ignored(); },
     "The counters show no ignored failure."},
    {[](const Counted& host) {
       return host.is_untroubled() && (host.counters.changed > 0) != host.is(Outcome::changed);
     },
     "The outcome and the counters disagree on whether the host changed."},
    {[](const Counted& host) {
       return host.is(Outcome::unchanged, Outcome::skipped) && (host.counters.ok == 0) != host.is(Outcome::skipped);
     },
     "The outcome and the counters disagree on whether any task ran."},

    // Task results can show that a host came back. Counters cannot.
    {[](const Counted& host) { return host.counters.unreachable > 0 && !host.is_lost(); },
     "The counters show a lost connection that the outcome hides.",
     [](const RunResult& run) { return run.targets.basis == Basis::counters; }},
    // Such a run may still have succeeded, since `meta: clear_host_errors` lets Ansible exit 0.
    {[](const Counted& host) { return host.counters.failed > 0 || host.counters.unreachable > 0; },
     "The counters show a failure, so the run's status cannot be `unknown`.",
     [](const RunResult& run) { return run.status == RunStatus::unknown; }},
};

}  // namespace

void OutcomeClaims::add(std::string_view host, const Target& target) {
  ++counts_[static_cast<std::size_t>(target.outcome)];
  const bool has_no_row = target.outcome == Outcome::not_run || target.outcome == Outcome::unknown;
  if (has_no_row == target.counters.has_value()) return suspects_.push_back({host, 0});
  if (!target.counters) return;
  const Counted counted{target.outcome, *target.counters};
#pragma GCC unroll 16  // So that each test is inlined.
  for (std::size_t rule = 0; rule < std::size(kOutcomeRules); ++rule) {
    if (!kOutcomeRules[rule].is_broken_by(counted)) continue;
    suspects_.push_back({host, rule});
    if (kOutcomeRules[rule].applies_to == nullptr) return;
  }
}

void OutcomeClaims::check(Cursor& cursor, const RunResult& run) const {
  for (const Suspect& suspect : suspects_) {
    const OutcomeRule& rule = kOutcomeRules[suspect.rule];
    if (rule.applies_to != nullptr && !rule.applies_to(run)) continue;
    cursor.note({.code = codes::wrong_outcome,
                 .help = std::string(rule.help),
                 .path = json::pointer_to("/targets/hosts", suspect.host) + "/outcome",
                 .host = std::string(suspect.host)});
  }
}

}  // namespace playproof::verifier
