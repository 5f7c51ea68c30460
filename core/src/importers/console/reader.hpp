#pragma once

#include <list>
#include <optional>
#include <string>

#include "importers/console/lane.hpp"

/// Reads console logs in three steps: prefix.hpp takes off what other programs added, dialects.hpp says what a line
/// is, and lane.hpp follows the runs.
namespace playproof::importers::console {

/// Hands each line to its lane. Lines whose prefixes differ by more than their numbers are in different lanes, so that
/// the runs of parallel builders, or of processes that share a `log_path`, stay apart.
class Reader {
 public:
  explicit Reader(Runs& runs) : runs_(runs), log_(Log{runs}) {}

  /// `terminated` is false for a last line without an ending, which may be cut.
  void read_line(std::string_view raw, std::uint32_t number, bool terminated);
  /// Says that the input holds a run as JSON.
  void note_document() { log_->has_documents = true; }
  /// Whether a banner, a row or a result was seen.
  bool has_begun() const { return has_begun_; }
  bool is_mid_run() const {
    return !lanes_.empty() && (lanes_.front().is_mid_run() || lanes_.front().phase() == Phase::ad_hoc);
  }
  void end_input();

 private:
  /// Null for a line that is only quoted.
  Lane* lane_for(const Line& line, LaneKey key);
  Lane* lane_for_error(const Line& line, LaneKey key);
  Lane& add_lane(LaneKey key, bool follows_recap);
  void continue_block(std::string_view text);

  Runs& runs_;
  std::optional<Log> log_;         ///< Made anew for each input.
  std::list<Lane> lanes_;          ///< The one that was used last comes first.
  Lane* unmarked_lane_ = nullptr;  ///< The last whose dialect has lines without a marker.
  /// `log_path` puts its prefix only before the top of cowsay's bubble, so the banner in it takes that line's key.
  std::optional<LaneKey> bubble_key_;
  bool has_begun_ = false;
  bool met_dense_ = false;
  std::string scratch_;
};

}  // namespace playproof::importers::console
