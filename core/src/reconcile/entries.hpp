#pragma once

#include "reconcile/evidence.hpp"

namespace playproof::reconciler {

/// Once a result has this many diagnostics, each further report gives only its first, so that a result stays readable
/// and within limits::kInputBytes when every host is invalid.
inline constexpr std::size_t kDetailedDiagnostics = 10'000;

/// Gives each slot of one run its status. Slots share the run's byte budget, so they must come in host order.
class EntryJudge {
 public:
  EntryJudge(const Evidence& evidence, const Contract& contract, const Secrets& secrets, Diagnostics& diagnostics);

  /// `host` is null for the global slot. It explains a report that is not available in the diagnostics.
  Entry judge(Slot& slot, const std::string* host, bool always_would_help);

  /// What the available reports take of limits::kRunBytes.
  std::size_t admitted_bytes() const { return admitted_bytes_; }

 private:
  void explain(Diagnostic diagnostic, const std::string* host);

  const Evidence& evidence_;
  bool required_;
  contract::EnvelopeChecker checker_;
  Diagnostics& diagnostics_;
  std::size_t admitted_bytes_ = 0;
};

}  // namespace playproof::reconciler
