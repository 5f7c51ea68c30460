#pragma once

#include <playproof/run_result.hpp>

#include <cstdint>
#include <string_view>

/// The second step: what a line says, in the words of whichever callback printed it.
namespace playproof::importers::console {

/// What a line is. The order is that of the rows of the state table in lane.cpp.
enum class Kind : std::uint8_t {
  play,
  task,
  recap,
  row,
  result,
  ad_hoc_result,
  dry_run,
  restart,  ///< What only stands between two runs, such as the command line.
  error,    ///< `ERROR!` or `[ERROR]:`
  aborted,  ///< NO MORE HOSTS LEFT
  task_path,
  ignoring,
  retry,
  censored,  ///< A result of a `no_log` task that does not say how it ended.
  dense,     ///< Shows the `dense` callback, which cannot be read.
  other,
};

/// What the unmarked lines after a line are.
enum class Block : std::uint8_t {
  none,
  name,      ///< The rest of a task's name.
  bubble,    ///< The same in cowsay's bubble.
  trailer,   ///< Whatever follows a result that looks whole. Some callbacks put its message there.
  indented,  ///< A result as JSON or YAML.
  verbatim,  ///< A task's output as it came, which may say anything.
  error,     ///< The rest of an error's message.
};

struct Line;

/// A way to print a run.
struct Dialect {
  bool marks_ignored = true;  ///< It says that a failure was ignored.
  bool shows_all = true;      ///< It prints each result once, so its lines can be held against the counters.
  /// It prints a failure's message and no `censored`, so a failure without a word is taken to be under `no_log`.
  bool silence_is_no_log = false;
  /// Reads the lines that have no marker, and mean something only once the dialect is known. `text` has no prefix.
  bool (*read_unmarked)(std::string_view text, Line& line) = nullptr;
};

/// The default callback, and those that only add to it.
extern const Dialect kStandard;

struct Line {
  Kind kind = Kind::other;
  TaskStatus status = TaskStatus::ok;
  Block opens = Block::none;
  bool ruled = false;      ///< A banner has its stars, or its dialect's sign in their place.
  bool is_item = false;    ///< More lines may follow for this host and task, as in a loop.
  bool delegated = false;  ///< The task ran on another host.
  const Dialect* dialect = &kStandard;
  std::string_view prefix;   ///< All that stands before Ansible's own text.
  std::string_view subject;  ///< A play, task, host, path or error. For a row, all that stands before its colon.
  std::string_view content;  ///< What a result says after its host and status; a row's counters.
  std::string_view rest;     ///< What may hold another marker, where line ends were lost.

  bool is_banner() const { return kind == Kind::play || kind == Kind::task || kind == Kind::recap; }
  bool is_failure() const { return status == TaskStatus::failed || status == TaskStatus::unreachable; }
};

/// The first marker in a line decides, so that nothing in a task's name or result is taken for another.
Line classify(std::string_view text);

/// Whether a result's first lines say that its task is `no_log`.
bool says_censored(std::string_view content);

}  // namespace playproof::importers::console
