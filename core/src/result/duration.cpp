#include <playproof/duration.hpp>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace playproof {
namespace {

struct TimeUnit {
  std::string_view letter;
  std::chrono::seconds length;
};

constexpr std::array<TimeUnit, 5> kTimeUnits = {{{"w", std::chrono::weeks(1)},
                                                 {"d", std::chrono::days(1)},
                                                 {"h", std::chrono::hours(1)},
                                                 {"m", std::chrono::minutes(1)},
                                                 {"s", std::chrono::seconds(1)}}};

}  // namespace

std::optional<std::chrono::seconds> parse_duration(std::string_view text) {
  text = text::trim(text);
  if (text.empty()) return std::nullopt;
  std::chrono::seconds total(0);
  for (const TimeUnit& unit : kTimeUnits) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    const std::optional<std::uint32_t> count = text::parse_count(text.substr(0, digits));
    if (!count || !text.substr(digits).starts_with(unit.letter)) continue;
    total += unit.length * *count;
    text = text::trim(text.substr(digits + 1));
  }
  return text.empty() && total <= std::chrono::years(10'000) ? std::optional(total) : std::nullopt;
}

std::string format_duration(std::chrono::seconds duration) {
  std::vector<std::string> parts;
  for (const TimeUnit& unit : kTimeUnits) {
    if (unit.letter == "w" || duration < unit.length || parts.size() == 2) continue;
    parts.push_back(text::concat({std::to_string(duration / unit.length), unit.letter}));
    duration %= unit.length;
  }
  return parts.empty() ? "0s" : text::join(parts, " ");
}

}  // namespace playproof
