#pragma once

#include <playproof/collector.hpp>

#include <string>
#include <utility>
#include <vector>

#include "reconcile/evidence.hpp"
#include "stream/aborts.hpp"
#include "stream/fields.hpp"
#include "stream/frames.hpp"
#include "stream/labels.hpp"

namespace playproof::stream {

/// The text that the callback may send for one report. Python writes some numbers longer than the limit counts them.
inline constexpr std::size_t kPayloadBytes = 4 * limits::kEnvelopeBytes;

enum class Origin { callback, recording };

/// Turns the frames of one run into Evidence. A frame that is refused has no effect, and neither has any after it.
class Interpreter {
 public:
  Interpreter(const Header& header, Origin origin, Secrets secrets);

  /// Whether the frame was accepted. Progress goes to `events`, which may be null.
  bool accept(const Frame& frame, std::vector<ProgressEvent>* events);

  Damage damage() const { return damage_; }
  /// The `end` frame came.
  bool ended() const { return ended_; }

  /// Ansible printed a recap with a failure in it.
  bool recap_shows_failure() const;
  /// What the last `symptoms` frame came to.
  const reconciler::Diagnosis& diagnosis() const { return diagnosis_; }

  /// Completes the evidence, once.
  reconciler::Evidence& conclude(const Trailer& trailer);

 private:
  struct Rule;
  static const Rule* rule_for(std::string_view kind);

  // One for each kind of frame. Each reads its fields and then, if they are well formed, acts and gives true.
  bool on_start(Fields& fields);
  bool on_play(Fields& fields);
  bool on_implicit(Fields& fields);
  bool on_listed(Fields& fields);
  bool on_groups(Fields& fields);
  bool on_batch(Fields& fields);
  bool on_member(Fields& fields);
  bool on_task(Fields& fields);
  bool on_begin(Fields& fields);
  bool on_symptoms(Fields& fields);
  bool on_diagnosis(Fields& fields);
  bool on_result(Fields& fields);
  bool on_publish(Fields& fields);
  bool on_halt(Fields& fields);
  bool on_waiting(Fields& fields);
  bool on_recap(Fields& fields);
  bool on_final(Fields& fields);
  bool on_report(Fields& fields);
  bool on_chunk(Fields& fields);
  bool on_oversize(Fields& fields);
  bool on_verdict(Fields& fields);
  bool on_finding(Fields& fields);
  bool on_fault(Fields& fields);
  bool on_end(Fields& fields);

  /// The host of that name, which the run has now shown to be a target unless the targets are fixed.
  reconciler::Host& seen(std::string_view name);
  std::optional<bool> check_mode_flag(Fields& fields) const;
  std::optional<std::string_view> slot_name(Fields& fields);
  reconciler::Slot& slot(std::optional<std::string_view> host);
  /// The slot, unless it has its report or verdict already.
  reconciler::Slot* vacant_slot(std::optional<std::string_view> host);
  void settle_targets();
  void explain_stream(Damage damage);

  reconciler::Evidence evidence_;
  Origin origin_;
  Secrets secrets_;
  Targeting targeting_;
  bool supervised_;                                                  ///< The frames do not come from a stream file.
  std::vector<std::pair<reconciler::Host*, std::uint32_t>> listed_;  ///< The header's hosts, with ListedHost::plays.
  std::vector<std::string> implicit_;  ///< The names of the controller that are not in the inventory.
  AbortTracker aborts_;
  std::vector<ProgressEvent>* events_ = nullptr;
  std::string play_;
  reconciler::Diagnosis diagnosis_;  ///< For the result that follows.
  reconciler::Slot* filling_ = nullptr;
  std::size_t awaited_bytes_ = 0;  ///< Of the report whose chunks are coming.
  std::string host_scratch_;
  std::string text_scratch_;
  Damage damage_ = Damage::none;
  bool started_ = false;
  bool shows_task_starts_ = false;  ///< A stream of version 1.0 has no `begin` frames, and no check mode by task.
  bool any_task_began_ = false;
  bool ended_ = false;
};

}  // namespace playproof::stream
