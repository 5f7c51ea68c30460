#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "importers/console/errors.hpp"
#include "importers/console/recap.hpp"
#include "importers/console/transcript.hpp"

namespace playproof::importers::console {

/// What is known of the runs with the same plays in which a host failed.
struct FailedWork {
  std::set<std::string> tasks;                          ///< All but fact gathering.
  std::map<std::string, std::set<std::string>> undone;  ///< By host, the tasks that failed and have not run since.
};

/// What the runs of one input share.
struct Log {
  Runs& runs;
  std::uint32_t line = 0;           ///< The number of the line that is being read, as an editor shows it.
  std::uint64_t ordinal = 0;        ///< Its place among the lines that were read.
  std::uint64_t after_command = 0;  ///< The ordinal of the line after the last that started Ansible.
  std::size_t delivered = 0;
  bool has_documents = false;  ///< It holds runs as JSON too.
  /// For each host with a row, the ordinal at which the last such run began.
  std::map<std::string, std::uint64_t> recapped;
  std::uint64_t latest_recap = 0;                              ///< Where the last run with a recap began.
  std::map<std::vector<std::string>, FailedWork> failed_work;  ///< By their plays.
};

/// One run in a console log. It holds its lines against its recap, and states both as Evidence.
class Run {
 public:
  Run(Log& log, std::string_view prefix);

  Transcript& transcript() { return transcript_; }
  std::optional<Recap>& recap() { return recap_; }
  bool has_play() const { return transcript_.play_banners() > 0; }
  std::uint64_t first_ordinal() const { return first_ordinal_; }

  /// The line that is being read belongs to this run.
  void extend() { part_.last_line = log_.line; }
  void set_dialect(const Dialect& dialect) { dialect_ = &dialect; }
  const Dialect& dialect() const { return *dialect_; }
  void set_check_mode() { evidence_.check_mode = true; }
  bool in_check_mode() const { return evidence_.check_mode.has_value(); }
  void set_aborted() { aborted_ = true; }
  void begin_recap(std::string_view prefix, bool ruled);
  /// The host is unknown unless it gets a row.
  void expect_row(const std::string& host);

  /// An error of Ansible's that belongs to no failed result. It fails the run, unless every host went on.
  void add_error(const ErrorBlock& error);
  /// An error that may be another program's.
  void add_stray_error(std::uint32_t line);
  bool has_error() const { return error_.has_value(); }

  /// Makes the recap that ad hoc output lacks, by counting its lines.
  void count_lines();
  /// Whether a host has several results and a failure, as when a playbook was printed in the ad hoc form.
  bool hides_failed_task();

  /// Gives the run, and a second one without a recap for hosts whose work the recap does not account for.
  void deliver();

 private:
  struct Error {
    ErrorBlock block;
    std::uint32_t task = 0;
    Transcript::Position position;
  };

  void deliver_unaccounted_hosts(const Recap::Rows& rows);
  void apply_row(reconciler::Host& host, const Counters& counters);
  void state_error();
  void keep_messages();
  bool is_hidden(std::uint32_t task) const;
  bool went_on_after(const Transcript::Position& position);
  void note_hidden_trouble();
  void note_abandoned_play();
  std::string first_failed_task(const reconciler::Host& host) const;
  bool is_other_work();
  void note_other_tasks();
  void note(std::string_view code, std::string help);

  Log& log_;
  Runs::Ticket ticket_before_;
  Runs::Ticket ticket_;
  Runs::Ticket ticket_after_;
  std::uint64_t first_ordinal_;
  LogPart part_;
  const Dialect* dialect_ = &kStandard;
  Transcript transcript_;
  std::optional<Recap> recap_;
  std::uint32_t recap_line_ = 0;
  std::optional<Error> error_;
  std::optional<std::uint32_t> stray_error_;
  bool aborted_ = false;
  bool omits_task_of_killed_run_ = false;
  bool counted_from_lines_ = false;
  reconciler::Evidence evidence_;
};

}  // namespace playproof::importers::console
