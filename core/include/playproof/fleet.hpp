#pragma once

#include <playproof/checked_run.hpp>

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace playproof {

/// What one run says of a host.
struct Appearance {
  std::size_t run = 0;             ///< An index into Fleet::runs.
  const Target* target = nullptr;  ///< Never null.
  const Entry* report = nullptr;   ///< Null when the run has no per-host reports.
  bool replaced = false;           ///< A later run did the same work on the host, so this one does not count.
};

/// One host, as the run that gives its standing shows it. The views last as long as any copy of the fleet.
struct FleetHost {
  std::string_view name;
  const Target* target = nullptr;  ///< Never null.
  const Entry* report = nullptr;   ///< Null when its run has no per-host reports.
  std::size_t run = 0;             ///< An index into Fleet::runs.
  bool repeated = false;           ///< Another run has this host too.
  std::vector<Appearance> others;  ///< In those runs, in their order.
};

struct FleetOptions {
  bool later_wins = false;  ///< Any later run of a host replaces an earlier one.
};

/// Several runs read as one, such as the slices of a launch or a run and its retry. A later run replaces an earlier one
/// for a host only when it is the same work, is not in check mode, and reached the host. Of the runs that are left, the
/// worst gives the host's standing. Immutable, and safe to share between threads.
class Fleet {
 public:
  static Fleet of(std::vector<CheckedRun> runs, FleetOptions options = {});
  /// For results that have not been through intake. Those with reports are `not_checked`.
  explicit Fleet(std::vector<RunResult> runs, FleetOptions options = {});

  const std::vector<RunResult>& runs() const { return *runs_; }
  const std::vector<RunCheck>& checks() const { return checks_; }  ///< One for each run.
  const std::vector<FleetHost>& hosts() const { return hosts_; }   ///< In byte order of their names.
  const FleetHost* find(std::string_view name) const;              ///< Null when there is no such host.
  const FleetOptions& options() const { return options_; }
  /// Whether the run has hosts, and later runs replaced it for every one of them.
  bool superseded(std::size_t run) const { return superseded_[run]; }

 private:
  Fleet(std::shared_ptr<const std::vector<RunResult>> runs, std::vector<RunCheck> checks, FleetOptions options);

  std::vector<RunCheck> checks_;
  std::shared_ptr<const std::vector<RunResult>> runs_;
  FleetOptions options_;
  std::vector<FleetHost> hosts_;
  std::vector<bool> superseded_;
};

inline constexpr std::array<Outcome, kNames<Outcome>.size()> kWorstFirst = {
    Outcome::dropped, Outcome::failed,  Outcome::unknown, Outcome::unreachable, Outcome::stopped, Outcome::not_run,
    Outcome::rescued, Outcome::ignored, Outcome::changed, Outcome::unchanged,   Outcome::skipped};

/// Plain sentences for people. The wording may change.
struct Advice {
  std::string_view known;   ///< What is known about the state of such a host.
  std::string_view action;  ///< The first thing to do.

  bool operator==(const Advice&) const = default;
};

/// What follows from the outcome alone. In check mode a change is only a prediction, and the advice says so.
Advice advice_for(Outcome outcome, bool check_mode = false);

/// What follows from the host's cause and impact too, and from those of its run.
Advice advice_for(const Target& target, const RunResult& run);

/// A file for `--limit @file`: one host a line. Ansible reads an empty file as every host, so no hosts give `!all`.
/// A name that Ansible would read as a pattern is written as a regular expression that matches only that name.
std::string limit_list(const std::vector<std::string>& hosts);

/// The hosts that have any of these outcomes or report statuses, such as `failed` and `missing`, in byte order.
/// `cause=CODE`, `impact=X` and `group=NAME` narrow that down: a host must match one word of each kind that is given.
/// A word may hold several, separated by commas. Fails with `unknown_outcome` or `unknown_group`.
Result<std::vector<std::string>> select_hosts(const Fleet& fleet, const std::vector<std::string>& words);

}  // namespace playproof
