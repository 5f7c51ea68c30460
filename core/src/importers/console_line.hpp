#pragma once

#include <playproof/collector.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// One line of Ansible's default output, behind whatever another program put before it.
namespace playproof::importers {

enum class LineKind {
  other,
  play,
  task,
  recap,
  dry_run,
  aborted,  ///< NO MORE HOSTS LEFT
  restart,  ///< What only stands between two runs, such as the command line.
  task_path,
  result,
  ignoring,
  row,
};

struct ConsoleLine {
  LineKind kind = LineKind::other;
  std::string_view prefix;   ///< All that stands before Ansible's own text.
  std::string_view subject;  ///< A play, task, host or path. For a row, all that stands before its colon.
  std::string_view rest;     ///< What may hold another marker; for a row, its counters.
  TaskStatus status = TaskStatus::ok;
  bool ruled = false;         ///< A banner has its stars, or cowsay's bubble.
  bool unclosed = false;      ///< A task's name goes on in the next line.
  bool is_item = false;       ///< A result is that of one item of a loop.
  bool opens_output = false;  ///< A result's content follows in the next lines.
};

/// The line without terminal codes, also where a copy made them visible, and with plain spaces for no-break ones.
/// It points into `line` or `scratch`.
std::string_view without_terminal_codes(std::string_view line, std::string& scratch);

/// The first marker in a line decides, so that nothing in a task's name or result is taken for another.
ConsoleLine classify(std::string_view line);

inline constexpr std::size_t kFewestCounters = 4;  ///< Those that every version prints.
inline constexpr std::size_t kAllCounters = 7;

/// Reads `name=N` pairs from the start of `text`, leaves in `text` what follows them, and tells how many there were.
/// If one that every version prints is absent, that is less than kFewestCounters, and `counters` is left alone.
std::size_t take_counters(std::string_view& text, Counters& counters);

/// What tells parallel runs in one log apart: the words of a prefix without its times, or `log_path`'s process id.
struct LaneKey {
  std::uint64_t hash = 0;
  bool is_process = false;

  bool operator==(const LaneKey&) const = default;
};
LaneKey lane_key(std::string_view prefix);

/// `text` without a start that is like `prefix` but for its numbers and spacing; nothing when it has no such start.
std::optional<std::string_view> after_like_prefix(std::string_view text, std::string_view prefix);

/// Bytes that are not UTF-8 become U+FFFD, as they will in JSON, so that names which differ here differ there.
std::string as_utf8(std::string_view text);

}  // namespace playproof::importers
