#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "importers/console_line.hpp"
#include "importers/runs.hpp"

namespace playproof::importers {

/// What a console log shows of one run: the hosts that its tasks name, where they failed, and its recap.
class ConsoleRun {
 public:
  explicit ConsoleRun(Runs& runs);

  void begin_play() { ++plays_; }
  bool has_play() const { return plays_ > 0; }
  void begin_task(std::string_view name);
  /// The next line of a name that cowsay wrapped.
  void extend_task_name(std::string_view words);
  void set_task_path(std::string_view path) { task_path_ = path; }
  void add_result(const ConsoleLine& line);
  /// `...ignoring` names no host. It follows that host's result, but in a loop other hosts' items come between.
  void ignore_failures();
  void set_check_mode() { evidence_.check_mode = true; }
  bool in_check_mode() const { return evidence_.check_mode.has_value(); }
  void set_aborted() { aborted_ = true; }

  /// `banner_prefix` is what stood before the banner, and so probably stands before each row.
  void begin_recap(std::string_view banner_prefix);
  /// What looked like a recap was some task's text.
  void retract_recap();
  bool in_recap() const { return in_recap_; }
  /// The host in the text that stands before a row's counters.
  std::string host_in(std::string_view label);
  std::map<std::string, Counters>& rows() { return rows_; }
  /// The host is unknown unless it gets a row.
  void expect_row(const std::string& host);

  reconciler::HostTable& hosts() { return evidence_.hosts; }

  /// Gives the run, and a second one without a recap for hosts whose work the recap does not account for.
  void deliver();

 private:
  void deliver_unaccounted_hosts();

  Runs& runs_;
  Runs::Ticket ticket_before_;
  Runs::Ticket ticket_;
  Runs::Ticket ticket_after_;
  reconciler::Evidence evidence_;  ///< Until `deliver`, a host's counters count its results in the log.
  std::size_t plays_ = 0;
  TaskTable tasks_;
  std::string task_name_;
  std::string task_path_;
  std::vector<reconciler::Host*> failed_in_task_;
  bool aborted_ = false;
  bool in_recap_ = false;
  std::string banner_prefix_;
  std::map<std::string, Counters> rows_;
};

}  // namespace playproof::importers
