#pragma once

#include <playproof/fleet.hpp>
#include <playproof/unknown.hpp>
#include <playproof/words.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// Which hosts need what after a run, and whether the run may pass a CI job.
namespace playproof {

/// By default a fleet passes when it has hosts, none is `failed`, `dropped`, `unreachable`, `stopped` or `unknown`,
/// no run failed, and no report has a problem. Rules are written as on the command line, and may name an inventory
/// group, as in `prod:unreachable=0`. Every rule must hold, and none excuses a run whose check does not.
struct Gates {
  std::vector<std::string> allow;   ///< At most so many: `unreachable=2%`, `failed=1`, `missing=3`.
  std::vector<std::string> expect;  ///< Exactly so many: `skipped=120`, `hosts=300`.
  std::optional<std::vector<std::string>> expect_hosts;  ///< Each of them must have run.
};

/// The names in a file for Gates::expect_hosts: one a line, or what `ansible --list-hosts` prints.
Result<std::vector<std::string>> read_host_list(std::string_view text);

/// Another way to sort the hosts than by outcome. `group` is the inventory's.
enum class Grouping { cause, task, group };
template <>
inline constexpr std::array<std::string_view, 3> kNames<Grouping> = {"cause", "task", "group"};

/// Which row of a query or check is meant.
struct RowName {
  std::optional<std::string> host;  ///< Absent for a global report.
  std::optional<std::size_t> item;  ///< An index into the list that gives the rows.
};

struct UnknownRow {
  RowName name;
  Unknown reason = Unknown::no_report;
};

struct Triage {
  struct Run {
    RunResult header;  ///< Without its hosts, reports and diagnostics.
    std::size_t hosts = 0;
    CheckState check = CheckState::not_checked;
    bool holds = true;           ///< As in RunCheck.
    std::string input;           ///< For the text. It is not in the JSON.
    std::optional<LogPart> log;  ///< Without its `messages`.
    AcceptanceCheck acceptance;
  };
  /// Hosts with the same outcome, task, cause and impact, and so the same advice.
  struct Finding {
    Outcome outcome = Outcome::unknown;
    std::optional<TaskLocation> task;  ///< Where they failed, were lost, or were last seen.
    std::optional<Cause> cause;
    std::optional<Impact> impact;
    Advice advice;
    std::optional<std::string> log;  ///< Where a console log shows the first host's failure: `ansible.log:412`.
    std::vector<std::string> hosts;
    std::string message;  ///< Of that failure, from LogPart::messages. Only `to_text` shows it.
  };
  /// A failure that did not decide its hosts' outcome, such as one that was rescued before another one ended the run.
  struct OtherFailure {
    std::optional<TaskLocation> task;
    Handling handling = Handling::unhandled;
    Cause cause = Cause::other;
    std::optional<std::string> log;
    std::vector<std::string> hosts;
    std::string message;  ///< As in Finding.
  };
  struct TaskGroup {
    TaskLocation task;
    std::vector<std::string> hosts;
  };
  struct Group {
    Outcome outcome = Outcome::unknown;
    Advice advice;  ///< What is true of all its hosts.
    std::vector<std::string> hosts;
    std::vector<TaskGroup> tasks;   ///< The tasks of its findings. Largest first, as are the next two.
    std::vector<Finding> findings;  ///< Each host is in exactly one.
    std::vector<OtherFailure> other_failures;
  };
  /// The hosts of one cause, task or inventory group.
  struct Section {
    std::optional<std::string> name;  ///< Absent for the hosts that have none.
    std::vector<std::string> hosts;
    std::vector<Finding> findings;  ///< Worst outcome first.
  };
  /// A host that several runs have.
  struct RepeatedHost {
    struct Other {
      std::size_t run = 0;
      Outcome outcome = Outcome::unknown;
      bool replaced = false;
    };
    std::string host;
    std::size_t run = 0;  ///< The one that gives its standing: an index into `runs`.
    Outcome outcome = Outcome::unknown;
    std::vector<Other> others;
  };
  /// Reports that are not available for the same reason.
  struct ReportProblem {
    EntryStatus status = EntryStatus::indeterminate;
    Diagnostic reason;
    std::vector<std::string> hosts;  ///< Empty for a global report.
    std::string_view action;         ///< The first thing to do.
  };
  struct Gate {
    std::string
        name;  ///< That of a rule, an outcome or a report status, or `expected_hosts`, `runs`, `check` or `impact`.
    bool passed = false;
    std::size_t count = 0;  ///< Of the hosts, reports or runs that it counted.
    std::string help;
  };
  /// How a fleet fared under one of the user's checks. A host that it applies to is in exactly one of the three lists.
  struct Check {
    struct Breach {
      RowName name;
      std::vector<std::pair<std::string, std::string>> values;  ///< What the check read, each with its compact JSON.
    };
    std::string name;
    bool passed = false;
    std::string help;
    std::vector<std::string> kept;  ///< The hosts that passed.
    std::vector<Breach> failed;
    std::vector<UnknownRow> unknown;
    std::size_t failed_hosts = 0;
    std::size_t unknown_hosts = 0;
  };

  bool passed = false;
  std::size_t hosts = 0;
  std::vector<Run> runs;
  std::vector<Group> groups;                   ///< The outcomes that occur, worst first.
  std::optional<StatusCounts> report_counts;   ///< Absent when no run has reports.
  std::vector<ReportProblem> report_problems;  ///< Largest first.
  std::vector<std::string> repeated;           ///< Hosts that several runs have.
  std::vector<std::string> absent;             ///< Expected hosts that did not run.
  std::vector<Gate> gates;                     ///< Those that failed, and those that the caller set.
  Diagnostics diagnostics;                     ///< What to bear in mind, such as check mode or weak evidence.
  std::vector<RepeatedHost> standings;         ///< One for each of `repeated`.
  std::optional<Grouping> by;
  std::vector<Section> sections;  ///< Only with `by`. Largest first.
  std::vector<Check> checks;      ///< From `add_checks`. They are the last of `gates` too.
};

/// Fails with `invalid_gate` when a rule cannot be read, or names a group that no host is in.
Result<Triage> triage(const Fleet& fleet, const Gates& gates = {}, std::optional<Grouping> by = std::nullopt);

/// The keys are listed in docs/triage.md.
std::string to_json(const Triage& triage);

/// Long lists of hosts are cut short, so it stays readable at any size.
std::string to_text(const Triage& triage, TextStyle style = {});

Exit exit_code(const Triage& triage);

}  // namespace playproof
