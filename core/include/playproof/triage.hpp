#pragma once

#include <playproof/fleet.hpp>
#include <playproof/words.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Which hosts need what after a run, and whether the run may pass a CI job.
namespace playproof {

/// By default a fleet passes when it has hosts, none is `failed`, `dropped`, `unreachable`, `stopped` or `unknown`,
/// no run failed, and no report has a problem. Rules are written as on the command line.
struct Gates {
  std::vector<std::string> allow;   ///< At most so many: `unreachable=2%`, `failed=1`, `missing=3`.
  std::vector<std::string> expect;  ///< Exactly so many: `skipped=120`, `hosts=300`.
  std::optional<std::vector<std::string>> expect_hosts;  ///< Each of them must have run.
};

/// The names in a file for Gates::expect_hosts: one a line, or what `ansible --list-hosts` prints.
Result<std::vector<std::string>> read_host_list(std::string_view text);

struct Triage {
  struct Run {
    RunResult header;  ///< Without its hosts, reports and diagnostics.
    std::size_t hosts = 0;
  };
  struct TaskGroup {
    TaskLocation task;
    std::vector<std::string> hosts;
  };
  struct Group {
    Outcome outcome = Outcome::unknown;
    Advice advice;
    std::vector<std::string> hosts;
    std::vector<TaskGroup> tasks;  ///< Where hosts failed or were lost, as far as is known. Largest first.
  };
  /// Reports that are not available for the same reason.
  struct ReportProblem {
    EntryStatus status = EntryStatus::indeterminate;
    Diagnostic reason;
    std::vector<std::string> hosts;  ///< Empty for a global report.
  };
  struct Gate {
    std::string name;  ///< An outcome, a report status, `hosts`, `expected_hosts` or `runs`.
    bool passed = false;
    std::size_t count = 0;  ///< Of the hosts, reports or runs that it counted.
    std::string help;
  };

  bool passed = false;
  std::size_t hosts = 0;
  std::vector<Run> runs;
  std::vector<Group> groups;                   ///< The outcomes that occur, worst first.
  std::optional<StatusCounts> report_counts;   ///< Absent when no run has reports.
  std::vector<ReportProblem> report_problems;  ///< Largest first.
  std::vector<std::string> repeated;           ///< Hosts that several runs have. The last of them counts.
  std::vector<std::string> absent;             ///< Expected hosts that did not run.
  std::vector<Gate> gates;                     ///< Those that failed, and those that the caller set.
  Diagnostics diagnostics;                     ///< What to bear in mind, such as check mode or weak evidence.
};

/// Fails with `invalid_gate` when a rule cannot be read.
Result<Triage> triage(const Fleet& fleet, const Gates& gates = {});

/// ```
/// {passed, hosts, counts: {OUTCOME: number},
///  runs: [{operation, source, evidence, basis, status, stage, exit_code, check_mode, meta, hosts}],
///  groups: [{outcome, known, action, hosts: [NAME], tasks: [{name, file, line, hosts: [NAME]}]}],
///  reports: null | {counts: {STATUS: number}, problems: [{status, code, path, help, hosts: [NAME]}]},
///  repeated: [NAME], absent: [NAME], gates: [{name, passed, count, help}], diagnostics}
/// ```
/// Both `counts` have every key. `hosts` is a number at the top and in `runs`.
std::string to_json(const Triage& triage);

/// Long lists of hosts are cut short, so it stays readable at any size.
std::string to_text(const Triage& triage, TextStyle style = {});

Exit exit_code(const Triage& triage);

}  // namespace playproof
