#pragma once

#include <playproof/collector.hpp>

#include <string>

#include "reconcile/evidence.hpp"
#include "stream/frames.hpp"
#include "stream/labels.hpp"

namespace playproof::stream {

/// Writes a recording: the header, the accepted frames, then the reports as they were judged, and the trailer.
/// No report data reaches it before the verdict, so it never holds what the result does not show.
class Recorder {
 public:
  Recorder(const Header& header, Secrets secrets);

  /// In place of a `symptoms` frame, which holds failure text, it keeps `diagnosis`.
  void add(const Frame& frame, const reconciler::Diagnosis& diagnosis);

  /// `evidence` is as `judge` left it when it gave `result`.
  std::string finish(const reconciler::Evidence& evidence, const RunResult& result, bool ended, const Trailer& trailer);

 private:
  void add_diagnosis(const reconciler::Diagnosis& diagnosis);
  void add_slot(std::string_view slot_field, const reconciler::Slot& slot, const Entry& entry, std::string_view label);
  void add_report(std::string_view slot_field, std::string_view envelope);
  void add_verdict(std::string_view slot_field, const contract::EnvelopeVerdict& verdict);
  std::string redacted(const Frame& frame) const;

  FrameWriter writer_;
  Secrets secrets_;
};

}  // namespace playproof::stream
