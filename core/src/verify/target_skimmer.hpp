#pragma once

#include <playproof/run_result.hpp>

#include <array>
#include <optional>

#include "json/reader.hpp"
#include "schema/literal.hpp"

namespace playproof::verifier {

/// Nearly every target is that of a host without a failure, as playproof writes it. This reads just those, from a table
/// of the texts that lie between their values. It reports no errors, and leaves any other text to TargetReader.
class TargetSkimmer {
 public:
  explicit TargetSkimmer(bool keeps_groups);

  /// Fills in a new Target, and gives the first version that has its keys. Any other target gives nothing and is left
  /// unread, though `target` may have been written to.
  std::optional<ResultVersion> skim(json::Reader& reader, Target& target) const;

 private:
  class Walk;

  bool take_counters(Walk& walk, Target& target) const;
  bool take_groups(Walk& walk, Target& target) const;

  bool keeps_groups_;
  schema::Literal opening_;
  std::array<schema::Literal, kNames<Outcome>.size()> outcomes_;
  schema::Literal no_failed_task_;
  std::array<schema::Literal, 7> counters_;
  schema::Literal closing_of_1_0_;
  schema::Literal groups_;
  std::array<schema::Literal, kNames<Impact>.size()> impacts_;
  schema::Literal no_failures_;
  schema::Literal closing_;
};

}  // namespace playproof::verifier
