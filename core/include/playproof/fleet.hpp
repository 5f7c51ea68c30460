#pragma once

#include <playproof/checked_run.hpp>

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace playproof {

/// One host, as the last run that has it shows it. The views last as long as any copy of the fleet.
struct FleetHost {
  std::string_view name;
  const Target* target = nullptr;  ///< Never null.
  const Entry* report = nullptr;   ///< Null when its run has no per-host reports.
  std::size_t run = 0;             ///< An index into Fleet::runs.
  bool repeated = false;           ///< An earlier run has this host too.
};

/// Several runs read as one, such as the slices of a launch or a run and its retry. The later run wins for a host
/// that appears twice. Immutable, and safe to share between threads.
class Fleet {
 public:
  static Fleet of(std::vector<CheckedRun> runs);
  /// For results that have not been through intake. Those with reports are `not_checked`.
  explicit Fleet(std::vector<RunResult> runs);

  const std::vector<RunResult>& runs() const { return *runs_; }
  const std::vector<RunCheck>& checks() const { return checks_; }  ///< One for each run.
  const std::vector<FleetHost>& hosts() const { return hosts_; }   ///< In byte order of their names.
  const FleetHost* find(std::string_view name) const;              ///< Null when there is no such host.

 private:
  std::vector<RunCheck> checks_;
  std::shared_ptr<const std::vector<RunResult>> runs_;
  std::vector<FleetHost> hosts_;
};

inline constexpr std::array<Outcome, kNames<Outcome>.size()> kWorstFirst = {
    Outcome::dropped, Outcome::failed,  Outcome::unknown, Outcome::unreachable, Outcome::stopped, Outcome::not_run,
    Outcome::rescued, Outcome::ignored, Outcome::changed, Outcome::unchanged,   Outcome::skipped};

/// Plain sentences for people. The wording may change.
struct Advice {
  std::string_view known;   ///< What is known about the state of such a host.
  std::string_view action;  ///< The first thing to do.
};

/// In check mode a change is only a prediction, and the advice says so.
Advice advice_for(Outcome outcome, bool check_mode = false);

/// A file for `--limit @file`: one host a line. Ansible reads an empty file as every host, so no hosts give `!all`.
/// A name that Ansible would read as a pattern is written as a regular expression that matches only that name.
std::string limit_list(const std::vector<std::string>& hosts);

/// The hosts that have any of these outcomes or report statuses, such as `failed` and `missing`, in byte order.
/// A word may hold several, separated by commas. Fails with `unknown_outcome`.
Result<std::vector<std::string>> select_hosts(const Fleet& fleet, const std::vector<std::string>& words);

}  // namespace playproof
