#include "importers/console/reader.hpp"

#include <algorithm>
#include <utility>

#include "base/codes/imports.hpp"
#include "base/text.hpp"

namespace playproof::importers::console {
namespace {

constexpr std::size_t kMostLanes = 64;
/// The prefixes of one run differ in width by no more than this.
constexpr std::size_t kLargestShift = 4;

Diagnostic unread_callback(std::string_view why) {
  return {.code = codes::unknown_format,
          .help = text::concat({why, " Run the playbook with ANSIBLE_STDOUT_CALLBACK=default."})};
}

/// Whether more than white space stands between a lane's prefix and the marker, as in a diff or a quotation.
bool stands_within_text(const Line& line, const Lane& lane) {
  return !text::trim(after_like_prefix(line.prefix, lane.prefix()).value_or("")).empty();
}

}  // namespace

void Reader::read_line(std::string_view raw, std::uint32_t number, bool terminated) {
  if (raw.empty()) return;
  log_->line = number;
  ++log_->ordinal;
  const std::string_view text = without_terminal_codes(raw, scratch_);
  if (!lanes_.empty() && lanes_.front().continue_row(text)) return;
  if (unmarked_lane_ != nullptr && unmarked_lane_->step_in_dialect(text, terminated)) return;

  Line line = classify(text);
  met_dense_ |= line.kind == Kind::dense;
  const std::optional<LaneKey> bubble_key = std::exchange(bubble_key_, std::nullopt);
  if (line.kind == Kind::other && text::trim(text).ends_with("___") && lane_key(text).is_process)
    bubble_key_ = lane_key(text);
  Lane* lane = line.kind < Kind::dense ? lane_for(line, bubble_key ? *bubble_key : lane_key(line.prefix)) : nullptr;
  const bool is_command = line.kind == Kind::restart && !contains(text, "User interrupted execution");
  if (is_command && (lane != nullptr || !has_begun_)) log_->after_command = log_->ordinal + 1;
  if (lane == nullptr) return continue_block(text);
  // Where line ends were lost, one banner or row runs into the next.
  for (const std::string_view prefix = line.prefix; line.kind < Kind::dense && !runs_.refused();) {
    const std::string_view rest = lane->step(line, terminated);
    if (rest.empty()) break;
    line = classify(rest);
    if (line.kind != Kind::row && text::trim(line.prefix).empty()) line.prefix = prefix;
  }
  has_begun_ |= lane->has_spoken();
  if (lane->has_unmarked_dialect()) unmarked_lane_ = lane;
}

void Reader::continue_block(std::string_view text) {
  if (lanes_.empty()) return;
  const auto owner =
      lanes_.size() == 1 || lanes_.front().key().is_process
          ? lanes_.begin()
          : std::find_if(lanes_.begin(), lanes_.end(), [text](const Lane& lane) { return lane.is_continued_by(text); });
  (owner != lanes_.end() ? *owner : lanes_.front()).continue_block(text);
}

Lane* Reader::lane_for(const Line& line, LaneKey key) {
  const auto known = std::find_if(lanes_.begin(), lanes_.end(), [key](const Lane& lane) { return lane.key() == key; });
  Lane* recent = lanes_.empty() ? nullptr : &lanes_.front();
  const bool is_known = known != lanes_.end();
  if (is_known && known->quotes(line)) return nullptr;
  if (recent != nullptr && (!is_known || key.hash == 0) && recent->quotes(line)) return nullptr;
  if (line.kind == Kind::error && !is_known) return lane_for_error(line, key);
  if (is_known) {
    if (line.kind == Kind::error && known->has_spoken() && stands_within_text(line, *known)) return nullptr;
    lanes_.splice(lanes_.begin(), lanes_, known);
    return &lanes_.front();
  }

  const bool may_begin = line.is_banner() || line.kind == Kind::dry_run || line.kind == Kind::ad_hoc_result;
  if (!has_begun_) return may_begin || line.kind == Kind::row ? &add_lane(key, false) : nullptr;
  const bool other_process = key.is_process && recent->key().is_process;
  if (may_begin && (line.kind == Kind::play || other_process || !recent->is_mid_run())) {
    const bool goes_on = line.kind == Kind::ad_hoc_result && recent->phase() == Phase::ad_hoc && !other_process;
    return goes_on ? recent : &add_lane(key, !other_process);
  }
  // Prefixes also change within a run, as the name of the day does.
  const std::size_t width = recent->prefix().size();
  const std::size_t shift = std::max(line.prefix.size(), width) - std::min(line.prefix.size(), width);
  const bool is_result = line.kind == Kind::result || line.kind == Kind::ad_hoc_result;
  return !is_result || shift <= kLargestShift ? recent : nullptr;
}

/// An error under a prefix that no lane has. Other programs print the same words.
Lane* Reader::lane_for_error(const Line& line, LaneKey key) {
  if (line.prefix.ends_with('"') || line.prefix.ends_with('\'')) return nullptr;
  if (!has_begun_ || key.is_process) return &add_lane(key, false);
  // Standard error often lacks the prefix of standard output.
  if (text::trim(line.prefix).empty()) return &lanes_.front();
  const auto holds_it = [&line](const Lane& lane) { return lane.is_mid_run() && stands_within_text(line, lane); };
  const bool is_quoted = std::any_of(lanes_.begin(), lanes_.end(), holds_it);
  return !is_quoted && ErrorBlock(line.subject, 0).shows_ansible() ? &add_lane(key, true) : nullptr;
}

Lane& Reader::add_lane(LaneKey key, bool follows_recap) {
  if (lanes_.size() == kMostLanes) {
    if (unmarked_lane_ == &lanes_.back()) unmarked_lane_ = nullptr;
    lanes_.back().end();
    lanes_.pop_back();
  }
  return lanes_.emplace_front(*log_, key, follows_recap);
}

void Reader::end_input() {
  if (lanes_.size() == 1 && lanes_.front().hides_failed_task()) {
    runs_.refuse({unread_callback(
        "This is output of the `minimal` or `oneline` callback with several results for a host. It does not name the "
        "task that failed, or say whether the failure was handled. Keep each ad hoc command in a file of its own.")});
  }
  for (Lane& lane : lanes_) {
    if (!lane.is_mid_run()) lane.end();
  }
  for (Lane& lane : lanes_) lane.end();
  if (met_dense_ && log_->delivered == 0 && !log_->has_documents) {
    runs_.refuse({unread_callback(
        "This is output of the `community.general.dense` callback, which shows a failure only by its colour.")});
  }
  lanes_.clear();
  log_.emplace(Log{runs_});
  unmarked_lane_ = nullptr;
  bubble_key_.reset();
  has_begun_ = met_dense_ = false;
}

}  // namespace playproof::importers::console
