#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "evolution/shape.hpp"

namespace playproof::evolution {

/// JSON text with a part that repeats, so that a long value has a size before it is built.
struct Example {
  std::string start;
  std::string unit;
  std::size_t repeats = 0;
  std::string end;

  std::uint64_t size() const { return start.size() + std::uint64_t{repeats} * unit.size() + end.size(); }
};

/// One step from a container into a value of it.
struct Step {
  const Shape* container = nullptr;
  std::optional<std::string> key;  ///< Absent for an item.
};

/// Where a value lies in the smallest report that can hold it.
struct Route {
  const Route* outer = nullptr;  ///< Null at the root, where `step` means nothing.
  Step step;
  std::uint64_t bytes = 0;  ///< What the report takes besides the value.
};

/// Keeps the shortest of the counterexamples that it is offered, and builds only that one.
class Witness {
 public:
  void offer(const Route& route, Example example);
  bool wants(std::uint64_t size) const { return !size_ || size < *size_; }
  bool found() const { return size_.has_value(); }
  /// The whole report. Nothing when even that is above limits::kWitnessBytes.
  std::optional<std::string> build() const;

 private:
  std::optional<std::uint64_t> size_;
  std::vector<Step> steps_;  ///< From the inside out.
  Example example_;
};

}  // namespace playproof::evolution
