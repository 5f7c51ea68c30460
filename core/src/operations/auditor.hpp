#pragma once

#include <playproof/diagnostic.hpp>

#include <optional>
#include <string>
#include <string_view>

#include "operations/value.hpp"

namespace playproof::operations {

/// Collects the findings on one report. Field names come from the rules, so no finding holds report content.
class Auditor {
 public:
  explicit Auditor(Value data) : data_(data) {}

  /// Notes a finding at `field` unless `holds`. Its help is the field's name, `must` and `duty`.
  void require(bool holds, const char* code, std::string_view field, std::string_view duty);

  /// Calls `rules` for each row of a list. Fields are then those of the row.
  void for_rows(std::string_view list, void (*rules)(Auditor& auditor, Value row));

  /// Each of the space-separated lists holds no name twice.
  void require_unique(std::string_view lists);
  void require_subset(std::string_view part, std::string_view whole);
  void require_count(std::string_view field, std::size_t count);
  /// In check mode, each of the space-separated fields is false, zero or empty.
  void require_nothing_in_check_mode(std::string_view fields);

  Diagnostics take() { return std::move(findings_); }

 private:
  Value data_;
  std::string row_;
  Diagnostics findings_;
};

/// Whether a field is true, a count above zero, or a list with items.
bool claims_something(Value field);

}  // namespace playproof::operations
