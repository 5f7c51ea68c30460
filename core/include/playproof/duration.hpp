#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace playproof {

/// Reads `45s`, `30m`, `26h`, `7d` or `2w`, or several in falling order such as `1d12h`. A day has 24 hours.
/// There is no answer for a number without a unit, or for more than 10,000 years.
std::optional<std::chrono::seconds> parse_duration(std::string_view text);

/// For people, in the two largest units: `3d 4h`, `26m 5s`. `parse_duration` reads it.
std::string format_duration(std::chrono::seconds duration);

}  // namespace playproof
