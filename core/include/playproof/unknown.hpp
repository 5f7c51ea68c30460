#pragma once

#include <playproof/names.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace playproof {

/// Why an expression has no answer for a host.
enum class Unknown : std::uint8_t {
  report_missing,
  report_withheld,
  report_invalid,
  report_not_started,
  report_indeterminate,
  no_report,         ///< The host's run has no reports.
  different_schema,  ///< Its report is of a schema that the expression does not fit.
  not_recorded,      ///< Its run does not tell, as a log does not tell groups.
  null_field,
  absent_field,
  division_by_zero,
  not_computable,  ///< Jinja2 would fail, as on versions that cannot be ordered.
};
template <>
inline constexpr std::array<std::string_view, 12> kNames<Unknown> = {
    "report_missing",       "report_withheld", "report_invalid",   "report_not_started",
    "report_indeterminate", "no_report",       "different_schema", "not_recorded",
    "null_field",           "absent_field",    "division_by_zero", "not_computable"};

}  // namespace playproof
