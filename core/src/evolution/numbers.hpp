#pragma once

#include <optional>

/// Numbers are doubles, so a range holds finitely many fractions, and none from 2^52 on.
namespace playproof::evolution {

/// Both ends are included. It is empty when they cross.
struct Range {
  double low = 0;
  double high = 0;
};

/// The integer nearest to zero.
std::optional<double> pick_integer(Range range);

/// A fraction near zero, with few digits if there is one.
std::optional<double> pick_fraction(Range range);

/// Visits every integer, or every fraction, of the range once: upwards from `first`, then downwards from it.
std::optional<double> next_number(Range range, double first, double current);

/// The neighbouring doubles.
double just_above(double number);
double just_below(double number);

}  // namespace playproof::evolution
