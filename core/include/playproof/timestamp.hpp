#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

/// The times of a result. The core reads no clock: every time is the caller's.
namespace playproof {

using Timestamp = std::chrono::time_point<std::chrono::system_clock, std::chrono::milliseconds>;

/// Reads RFC 3339, such as `2026-03-01T09:30:00Z` or `2026-03-01 10:30:00.25+01:00`, to the millisecond.
/// There is no answer for a time without a zone, or one outside the years 0 to 9999 in UTC.
std::optional<Timestamp> parse_timestamp(std::string_view text);

/// RFC 3339 in UTC, with milliseconds unless they are 0.
std::string format_timestamp(Timestamp time);
inline std::optional<std::string> format_timestamp(const std::optional<Timestamp>& time) {
  return time ? std::optional(format_timestamp(*time)) : std::nullopt;
}

}  // namespace playproof
