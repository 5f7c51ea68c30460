#include "evolution/numbers.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace playproof::evolution {
namespace {

constexpr double kLargestFraction = 0x1p52 - 0.5;

bool is_fraction(double number) { return number != std::floor(number); }

Range where_fractions_are(Range range) {
  return {std::max(range.low, -kLargestFraction), std::min(range.high, kLargestFraction)};
}

/// The nearest number of the same kind, integer or fraction, on one side.
double step(double number, bool upwards) {
  if (!is_fraction(number)) return upwards ? number + 1 : number - 1;
  const auto neighbour = upwards ? just_above : just_below;
  const double next = neighbour(number);
  return is_fraction(next) ? next : neighbour(next);
}

}  // namespace

double just_above(double number) { return std::nextafter(number, HUGE_VAL); }
double just_below(double number) { return std::nextafter(number, -HUGE_VAL); }

std::optional<double> pick_integer(Range range) {
  const double low = std::ceil(range.low);
  const double high = std::floor(range.high);
  if (low > high) return std::nullopt;
  return std::clamp(0.0, low, high);
}

std::optional<double> pick_fraction(Range range) {
  range = where_fractions_are(range);
  if (range.low > range.high) return std::nullopt;
  const auto fits = [range](double number) {
    return number >= range.low && number <= range.high && is_fraction(number);
  };
  const double nearest = std::clamp(0.0, range.low, range.high);
  for (const double scale : {2.0, 1e1, 1e2, 1e3, 1e6, 1e9}) {
    for (const double offset : {0.0, 1.0, -1.0, 2.0}) {
      const double round = (std::floor(nearest * scale) + offset) / scale;
      if (fits(round)) return round;
    }
  }
  for (const double number : {range.low, range.high, just_above(nearest), just_below(nearest)}) {
    if (fits(number)) return number;
  }
  return std::nullopt;
}

std::optional<double> next_number(Range range, double first, double current) {
  if (is_fraction(first)) range = where_fractions_are(range);
  if (current >= first && step(current, true) <= range.high) return step(current, true);
  const double lower = step(std::min(current, first), false);
  return lower >= range.low ? std::optional(lower) : std::nullopt;
}

}  // namespace playproof::evolution
