#include "triage/gates.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "importers/codes.hpp"
#include "triage/reports.hpp"

namespace playproof::triaging {
namespace {

constexpr int kExitFailedHosts = 2;
constexpr int kExitUnreachableHosts = 4;

bool is_gated(Outcome outcome) {
  return outcome == Outcome::failed || outcome == Outcome::dropped || outcome == Outcome::unreachable ||
         outcome == Outcome::stopped || outcome == Outcome::unknown;
}

/// Whether a host with this outcome left the run before its end.
bool fell_out(Outcome outcome) { return is_gated(outcome) || outcome == Outcome::not_run; }

class Gatekeeper {
 public:
  Gatekeeper(const Fleet& fleet, const std::vector<Rule>& rules, Triage& triage)
      : fleet_(fleet), rules_(rules), triage_(triage) {}

  void check_outcomes() {
    const std::size_t hosts = fleet_.hosts().size();
    if (hosts == 0) {
      triage_.gates.push_back({std::string(kAllHosts), false, 0, "There are no hosts at all."});
    } else {
      check(kAllHosts, hosts, "host", false);
    }
    for (const Outcome outcome : kWorstFirst) {
      const auto group = std::find_if(triage_.groups.begin(), triage_.groups.end(),
                                      [outcome](const Triage::Group& each) { return each.outcome == outcome; });
      const std::size_t count = group == triage_.groups.end() ? 0 : group->hosts.size();
      allowed_[static_cast<std::size_t>(outcome)] = check(name_of(outcome), count, "host", is_gated(outcome));
    }
  }

  void check_reports() {
    StatusCounts counted;
    StatusCounts problems;
    for (const Report& report : reports_of(fleet_)) {
      const EntryStatus status = report.entry->status;
      const RunResult& run = fleet_.runs()[report.run];
      if (status == EntryStatus::missing && report.host != nullptr && explains_itself(*report.host)) continue;
      ++counted[status];
      // Counters say nothing about reports, for or against.
      const bool judged = run.evidence != EvidenceLevel::counters || run.stage == Stage::result_validation;
      if (!report.acceptable && judged) ++problems[status];
    }
    for (std::size_t status = 0; status < kNames<EntryStatus>.size(); ++status) {
      const std::string_view name = kNames<EntryStatus>[status];
      check(name, (rule_for(name) != nullptr ? counted : problems).by_status[status], "report", true);
    }
  }

  void check_runs() {
    const std::vector<bool> superseded = superseded_runs(fleet_);
    std::size_t count = 0;
    for (std::size_t run = 0; run < fleet_.runs().size(); ++run) count += !is_excused(run, superseded[run]);
    if (count == 0) return;
    triage_.gates.push_back({"runs", false, count,
                             text::concat({text::count_of(count, "run"),
                                           " failed or did not finish, and allowed hosts do not explain it."})});
  }

  void check_expected(const std::vector<std::string>& expected) {
    for (const std::string& name : expected) {
      const FleetHost* host = fleet_.find(name);
      if (host == nullptr || host->target->outcome == Outcome::not_run) triage_.absent.push_back(name);
    }
    const std::size_t count = triage_.absent.size();
    triage_.gates.push_back({"expected_hosts", count == 0, count,
                             text::concat({std::to_string(count), " of ",
                                           text::count_of(expected.size(), "expected host"), " did not run."})});
  }

 private:
  const Rule* rule_for(std::string_view name) const {
    const auto rule =
        std::find_if(rules_.begin(), rules_.end(), [name](const Rule& each) { return each.name == name; });
    return rule == rules_.end() ? nullptr : &*rule;
  }

  /// Notes a gate that the caller set or that fails. True when the caller's rule holds.
  bool check(std::string_view name, std::size_t count, std::string_view noun, bool gated) {
    const Rule* rule = rule_for(name);
    if (rule == nullptr && (!gated || count == 0)) return false;
    std::string bound = "none allowed";
    if (rule != nullptr) {
      const std::string share = rule->amount.ends_with('%') ? text::concat({" (", rule->amount, ")"}) : "";
      bound = text::concat({std::to_string(rule->count), share, rule->exact ? " expected" : " allowed"});
    }
    const bool passed = rule != nullptr && rule->holds(count);
    triage_.gates.push_back(
        {std::string(name), passed, count, text::concat({text::count_of(count, noun), ", ", bound, "."})});
    return passed;
  }

  bool is_allowed(Outcome outcome) const { return allowed_[static_cast<std::size_t>(outcome)]; }
  bool explains_itself(const FleetHost& host) const {
    return fell_out(host.target->outcome) && is_allowed(host.target->outcome);
  }

  /// Whether hosts account for Ansible's failure, and each of them is allowed or was run again.
  bool hosts_explain_exit(std::size_t index) const {
    const RunResult& run = fleet_.runs()[index];
    bool failures = false;
    bool lost_connections = false;
    for (const auto& [name, target] : run.targets.hosts) {
      const bool at_fault = fell_out(target.outcome) || has_trouble(target);
      if (at_fault && fleet_.find(name)->run == index && !is_allowed(target.outcome)) return false;
      failures |= target.counters && target.counters->failed > 0;
      lost_connections |= target.counters && target.counters->unreachable > 0;
    }
    if (!run.exit_code) return failures || lost_connections;
    return (run.exit_code == kExitFailedHosts && failures) ||
           (run.exit_code == kExitUnreachableHosts && lost_connections);
  }

  bool is_excused(std::size_t index, bool superseded) const {
    const RunResult& run = fleet_.runs()[index];
    if (superseded || run.status == RunStatus::succeeded) return true;
    // The hosts of a cut run have a gate of their own, if it has any.
    if (run.status == RunStatus::unknown)
      return !run.targets.hosts.empty() || !has_diagnostic(run, importers::kRunCutShort);
    if (run.status == RunStatus::cancelled || run.stage == Stage::launch) return false;
    if (run.stage == Stage::result_validation) return !has_diagnostic(run, importers::kRunCutShort);
    return !has_diagnostic(run, importers::kPlayAborted) && hosts_explain_exit(index);
  }

  const Fleet& fleet_;
  const std::vector<Rule>& rules_;
  Triage& triage_;
  std::array<bool, kNames<Outcome>.size()> allowed_{};
};

}  // namespace

bool has_trouble(const Target& target) {
  return target.counters && (target.counters->failed > 0 || target.counters->unreachable > 0);
}

bool has_diagnostic(const RunResult& run, std::string_view code) {
  return std::any_of(run.diagnostics.begin(), run.diagnostics.end(),
                     [code](const Diagnostic& diagnostic) { return diagnostic.code == code; });
}

void apply_gates(const Fleet& fleet, const std::vector<Rule>& rules,
                 const std::optional<std::vector<std::string>>& expected_hosts, Triage& triage) {
  Gatekeeper keeper(fleet, rules, triage);
  keeper.check_outcomes();
  if (expected_hosts) keeper.check_expected(*expected_hosts);
  keeper.check_reports();
  keeper.check_runs();
  triage.passed =
      std::all_of(triage.gates.begin(), triage.gates.end(), [](const Triage::Gate& gate) { return gate.passed; });
}

}  // namespace playproof::triaging
