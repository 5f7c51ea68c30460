#include "triage/gates.hpp"

#include <algorithm>

#include "base/codes/imports.hpp"
#include "base/text.hpp"
#include "triage/hosts.hpp"
#include "triage/reports.hpp"

namespace playproof::triaging {
namespace {

constexpr int kExitFailedHosts = 2;
constexpr int kExitUnreachableHosts = 4;

/// What a gate counts: hosts, or the hosts of reports. A global report has null.
using Counted = std::vector<const FleetHost*>;

/// A host that was lost in the middle of a change needs more than one that was offline.
bool is_lost_mid_change(const Target& target) {
  const bool was_cut_off = !target.impact && target.cause == Cause::connection_lost;
  return target.outcome == Outcome::unreachable && (was_touched(target) || was_cut_off);
}

class Gatekeeper {
 public:
  Gatekeeper(const Fleet& fleet, const std::vector<Rule>& rules, Triage& triage)
      : fleet_(fleet), rules_(rules), triage_(triage), holds_(rules.size()) {}

  void check_runs_hold() {
    const auto& checks = fleet_.checks();
    const auto is_refused = [](const RunCheck& check) { return check.acceptance.refused(); };
    const auto count = std::count_if(checks.begin(), checks.end(),
                                     [&](const RunCheck& check) { return !check.holds && !is_refused(check); });
    fail("accepted", std::count_if(checks.begin(), checks.end(), is_refused), "run",
         " not accepted, and so not used. No allowance covers that.");
    fail("check", count, "run", " failed the check. No allowance covers that: `playproof verify` gives every reason.");
  }

  void check_outcomes() {
    if (fleet_.hosts().empty()) {
      triage_.gates.push_back({std::string(kAllHosts), false, 0, "There are no hosts at all."});
    } else {
      apply_rules(kAllHosts, hosts_where([](const FleetHost&) { return true; }), "host");
    }
    for (const Outcome outcome : kWorstFirst) {
      const Counted hosts = hosts_where([outcome](const FleetHost& host) { return host.target->outcome == outcome; });
      apply_rules(name_of(outcome), hosts, "host");
      if (is_gated(outcome)) refuse_the_rest(name_of(outcome), hosts, "host");
    }
    const Counted touched = hosts_where([this](const FleetHost& host) {
      return is_lost_mid_change(*host.target) && is_allowed(host, Outcome::unreachable);
    });
    fail("impact", touched.size(), "unreachable host",
         " may have been changed. An allowance for unreachable covers only hosts that were not.");
  }

  void check_reports() {
    std::array<Counted, kNames<EntryStatus>.size()> counted;
    std::array<Counted, kNames<EntryStatus>.size()> problems;
    for (const Report& report : reports_of(fleet_)) {
      const EntryStatus status = report.entry->status;
      const RunResult& run = fleet_.runs()[report.run];
      if (status == EntryStatus::missing && explains_itself(report)) continue;
      counted[static_cast<std::size_t>(status)].push_back(report.host);
      // Counters say nothing about reports, for or against.
      const bool judged = run.evidence != EvidenceLevel::counters || run.stage == Stage::result_validation;
      if (!report.acceptable && judged) problems[static_cast<std::size_t>(status)].push_back(report.host);
    }
    for (std::size_t status = 0; status < counted.size(); ++status) {
      apply_rules(kNames<EntryStatus>[status], counted[status], "report");
      refuse_the_rest(kNames<EntryStatus>[status], problems[status], "report");
    }
  }

  void check_runs() {
    std::size_t count = 0;
    for (std::size_t run = 0; run < fleet_.runs().size(); ++run) count += !is_excused(run);
    fail("runs", count, "run", " failed or did not finish, and allowed hosts do not explain it.");
  }

  void check_expected(const std::vector<std::string>& expected) {
    for (const std::string& name : expected) {
      const FleetHost* host = fleet_.find(name);
      if (host == nullptr || host->target->outcome == Outcome::not_run) triage_.absent.push_back(name);
    }
    const std::size_t count = triage_.absent.size();
    const bool may_be_hidden = count != 0 && std::any_of(fleet_.hosts().begin(), fleet_.hosts().end(),
                                                         [](const FleetHost& host) { return is_redacted(host.name); });
    triage_.gates.push_back(
        {"expected_hosts", count == 0, count,
         text::concat({std::to_string(count), " of ", text::count_of(expected.size(), "expected host"),
                       may_be_hidden ? " did not run, or had their names redacted." : " did not run."})});
  }

 private:
  template <class Test>
  Counted hosts_where(Test test) const {
    Counted hosts;
    for (const FleetHost& host : fleet_.hosts()) {
      if (test(host)) hosts.push_back(&host);
    }
    return hosts;
  }

  /// Notes a failed gate, unless the count is 0.
  void fail(std::string_view name, std::size_t count, std::string_view noun, std::string_view rest) {
    if (count == 0) return;
    triage_.gates.push_back({std::string(name), false, count, text::concat({text::count_of(count, noun), rest})});
  }

  /// Notes a gate for each rule of that name. A host whose groups are not known may be in any, so it counts against
  /// every limit.
  void apply_rules(std::string_view name, const Counted& counted, std::string_view noun) {
    for (std::size_t index = 0; index < rules_.size(); ++index) {
      const Rule& rule = rules_[index];
      if (rule.name != name) continue;
      const auto count = static_cast<std::size_t>(std::count_if(counted.begin(), counted.end(), [&](const auto* host) {
        return rule.covers(host) || (!rule.exact && host != nullptr && groups_of(*host) == nullptr);
      }));
      holds_[index] = rule.holds(count);
      const std::string share = rule.amount.ends_with('%') ? text::concat({" (", rule.amount, ")"}) : "";
      triage_.gates.push_back({rule.label(), holds_[index], count,
                               text::concat({text::count_of(count, noun), ", ", std::to_string(rule.count), share,
                                             rule.exact ? " expected." : " allowed."})});
    }
  }

  /// The default gate, for those that no rule covers.
  void refuse_the_rest(std::string_view name, const Counted& counted, std::string_view noun) {
    const auto has_no_rule = [&](const FleetHost* host) {
      return std::none_of(rules_.begin(), rules_.end(),
                          [&](const Rule& rule) { return rule.name == name && rule.covers(host); });
    };
    fail(name, std::count_if(counted.begin(), counted.end(), has_no_rule), noun, ", none allowed.");
  }

  /// Whether a rule for the outcome covers the host, and every such rule holds.
  bool is_allowed(const FleetHost& host, Outcome outcome) const {
    bool covered = false;
    for (std::size_t index = 0; index < rules_.size(); ++index) {
      if (rules_[index].name != name_of(outcome) || !rules_[index].covers(&host)) continue;
      if (!holds_[index]) return false;
      covered = true;
    }
    return covered;
  }

  /// The same for what any run says of the host. An allowed standing covers what is no worse.
  bool is_allowed(const FleetHost& host, const Target& target) const {
    if (is_lost_mid_change(target) && host.target->outcome == Outcome::unreachable) return false;
    const Outcome standing = host.target->outcome;
    return is_allowed(host, target.outcome) ||
           (rank_of(standing) < rank_of(target.outcome) && is_allowed(host, standing));
  }

  bool explains_itself(const Report& report) const {
    const FleetHost* host = report.host;
    return host != nullptr && host->run == report.run && fell_out(host->target->outcome) &&
           is_allowed(*host, *host->target);
  }

  /// Whether hosts account for Ansible's failure, and each of them is allowed or was run again.
  bool hosts_explain_exit(std::size_t index) const {
    const RunResult& run = fleet_.runs()[index];
    bool failures = false;
    bool lost_connections = false;
    for (const auto& [name, target] : run.targets.hosts) {
      const FleetHost& host = *fleet_.find(name);
      const bool at_fault = fell_out(target.outcome) || has_trouble(target);
      if (at_fault && !was_replaced(host, index) && !is_allowed(host, target)) return false;
      failures |= target.counters && target.counters->failed > 0;
      lost_connections |= target.counters && target.counters->unreachable > 0;
    }
    if (!run.exit_code) return failures || lost_connections;
    return (run.exit_code == kExitFailedHosts && failures) ||
           (run.exit_code == kExitUnreachableHosts && lost_connections);
  }

  bool is_excused(std::size_t index) const {
    const RunResult& run = fleet_.runs()[index];
    if (fleet_.superseded(index) || run.status == RunStatus::succeeded) return true;
    // The hosts of a cut run have a gate of their own, if it has any.
    if (run.status == RunStatus::unknown)
      return !run.targets.hosts.empty() || !has_diagnostic(run, codes::run_cut_short);
    if (run.status == RunStatus::cancelled || run.stage == Stage::launch) return false;
    if (run.stage == Stage::result_validation) return !has_diagnostic(run, codes::run_cut_short);
    return !has_diagnostic(run, codes::play_aborted) && !has_diagnostic(run, codes::ansible_error) &&
           hosts_explain_exit(index);
  }

  const Fleet& fleet_;
  const std::vector<Rule>& rules_;
  Triage& triage_;
  std::vector<bool> holds_;  ///< For each rule, once it has been applied.
};

}  // namespace

bool has_diagnostic(const RunResult& run, std::string_view code) {
  return std::any_of(run.diagnostics.begin(), run.diagnostics.end(),
                     [code](const Diagnostic& diagnostic) { return diagnostic.code == code; });
}

void apply_gates(const Fleet& fleet, const std::vector<Rule>& rules,
                 const std::optional<std::vector<std::string>>& expected_hosts, Triage& triage) {
  Gatekeeper keeper(fleet, rules, triage);
  keeper.check_runs_hold();
  keeper.check_outcomes();
  if (expected_hosts) keeper.check_expected(*expected_hosts);
  keeper.check_reports();
  keeper.check_runs();
  triage.passed =
      std::all_of(triage.gates.begin(), triage.gates.end(), [](const Triage::Gate& gate) { return gate.passed; });
}

}  // namespace playproof::triaging
