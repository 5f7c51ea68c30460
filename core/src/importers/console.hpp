#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <optional>
#include <string>

#include "importers/console_run.hpp"

namespace playproof::importers {

/// Finds the runs in a console log. Lines whose prefixes differ by more than their numbers are in different lanes,
/// so that the runs of parallel builders, or of processes that share a `log_path`, stay apart.
class ConsoleReader {
 public:
  explicit ConsoleReader(Runs& runs) : runs_(runs) {}

  /// `terminated` is false for a last line without an ending, which may be cut.
  void read_line(std::string_view raw, bool terminated);
  bool has_begun() const { return !lanes_.empty(); }
  void end_input();

 private:
  struct Lane {
    LaneKey key;
    std::optional<ConsoleRun> run;
    std::uint64_t first_line = 0;
    std::uint64_t last_line = 0;
    std::size_t column = 0;       ///< Where the last banner began.
    bool follows_recap = false;   ///< Without a play, its tasks are only a quotation from that run.
    bool recap_is_ruled = false;  ///< The recap has a proper banner.
    bool name_unclosed = false;   ///< A task's name is going on.
    bool name_in_bubble = false;  ///< ... in cowsay's bubble.
    bool output_open = false;     ///< A result's content is going on.
    std::size_t output_column = 0;
  };

  /// The last row, while the next line may hold more of its counters.
  struct OpenRow {
    std::uint64_t line = 0;
    std::string host;
    std::string counters;
    std::size_t count = 0;
    bool prefixed = false;
  };

  void read_other(Lane& lane, std::string_view text);
  /// Gives what is left of the line.
  std::string_view read_marked(const ConsoleLine& line, bool terminated);
  void read_banner(Lane& lane, const ConsoleLine& line);
  void read_in_run(Lane& lane, const ConsoleLine& line);
  std::string_view read_row(Lane& lane, const ConsoleLine& line, bool terminated);
  /// Whether `text` is the rest of a row that a terminal or a mail program wrapped.
  bool continue_row(std::string_view text);

  Lane* lane_for(const ConsoleLine& line, LaneKey key);
  Lane& add_lane(LaneKey key);
  static bool is_task_output(const Lane& lane, const ConsoleLine& line);
  void begin_run(Lane& lane);
  void end_run(Lane& lane);
  bool was_continued(Lane& lane);

  Runs& runs_;
  std::list<Lane> lanes_;  ///< The one that was used last comes first.
  /// For each host with a row, where the last such run began.
  std::map<std::string, std::uint64_t> recapped_;
  std::uint64_t latest_recap_ = 0;  ///< Where the last run with a recap began.
  std::uint64_t line_number_ = 0;
  OpenRow open_row_;
  std::string scratch_;
};

}  // namespace playproof::importers
