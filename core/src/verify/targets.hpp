#pragma once

#include <playproof/run_result.hpp>

#include "verify/cursor.hpp"
#include "verify/target_skimmer.hpp"

namespace playproof::verifier {

/// Reads the hosts of `targets`, one after another.
class TargetReader {
 public:
  explicit TargetReader(bool keeps_groups) : keeps_groups_(keeps_groups), skimmer_(keeps_groups) {}

  /// Fills in a new Target. Tells whether it had the keys of version 1.1.
  bool read(Cursor& cursor, Target& target);

 private:
  bool read_any(Cursor& cursor, Target& target);

  bool keeps_groups_;
  TargetSkimmer skimmer_;
  Layout target_;
  Layout counters_;
};

}  // namespace playproof::verifier
