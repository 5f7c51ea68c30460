#pragma once

#include <optional>
#include <string>

#include "importers/console/prefix.hpp"
#include "importers/console/run.hpp"

namespace playproof::importers::console {

/// Where a lane stands in a run. The order is that of the columns of the state table in lane.cpp.
enum class Phase : std::uint8_t {
  between_runs,
  tasks,
  ad_hoc,
  recap,
  bare_rows,  ///< Rows without a proper banner, amid a play. If more tasks follow, they were some task's text.
};

/// The third step: the state machine that follows the lines of one prefix, run after run. Its state is a Phase, which
/// marked lines move, and the Block that the unmarked lines since the last marked one belong to.
class Lane {
 public:
  /// `follows_recap`: tasks without a play are only a quotation from the run before.
  Lane(Log& log, LaneKey key, bool follows_recap) : log_(log), key_(key), follows_recap_(follows_recap) {}

  LaneKey key() const { return key_; }
  Phase phase() const { return phase_; }
  bool is_mid_run() const { return phase_ == Phase::tasks; }
  /// Whether it has shown more of Ansible than an error.
  bool has_spoken() const { return has_spoken_; }
  /// What stood before its last banner.
  const std::string& prefix() const { return prefix_; }

  /// Whether a marked line is part of the task's output that is going on.
  bool quotes(const Line& line) const;
  /// Whether an unmarked line has the prefix of the block that is going on.
  bool is_continued_by(std::string_view text) const;
  bool has_unmarked_dialect() const { return run_ && run_->dialect().read_unmarked != nullptr; }

  /// Gives what is left of the line. `terminated` is false for a last line without an ending, which may be cut.
  std::string_view step(const Line& line, bool terminated);
  /// False unless the line means something in the dialect of this lane's run.
  bool step_in_dialect(std::string_view text, bool terminated);
  /// False unless the line is the rest of a wrapped row.
  bool continue_row(std::string_view text) { return run_ && run_->recap() && run_->recap()->continue_row(text); }
  void continue_block(std::string_view text);

  /// Whether all that it has is a playbook's output in the ad hoc form, with a failure.
  bool hides_failed_task();
  void end();

 private:
  enum class Move : std::uint8_t;

  /// A failed result, until all its lines are in.
  struct OpenFailure {
    reconciler::Host* host = nullptr;
    Line line;
    std::string text;
    std::uint32_t log_line = 0;
  };

  Move move_for(const Line& line) const;
  std::string_view read(const Line& line, bool terminated);
  void read_banner(const Line& line);
  void read_result(const Line& line);
  std::string_view read_row(const Line& line, bool terminated);
  void begin_recap(std::string_view prefix, bool ruled);
  void retract_recap();

  void open_block(const Line& line);
  void continue_result(std::string_view text);
  /// `next` is the marked line that ends it, or has the kind `other` at the end of the input.
  void close_block(const Line& next);
  void settle_error(const Line& next);

  void begin_run(std::string_view prefix);
  void end_run();
  bool was_continued();

  Log& log_;
  LaneKey key_;
  std::string prefix_;
  bool has_spoken_ = false;
  bool follows_recap_;
  std::uint64_t last_ordinal_ = 0;

  Phase phase_ = Phase::between_runs;
  std::optional<Run> run_;  ///< Present in every phase but the first.

  Block block_ = Block::none;
  std::string block_prefix_;
  std::size_t block_lines_ = 0;
  std::optional<OpenFailure> failure_;
  ErrorBlock error_;
  bool error_follows_command_ = false;
  /// Amid a task's output, what looks like `unixy`'s next task is one only if no more output follows.
  std::optional<std::string> doubtful_task_;
};

}  // namespace playproof::importers::console
