#pragma once

#include <string>
#include <vector>

#include "evolution/shape.hpp"
#include "json/writer.hpp"

namespace playproof::evolution {

/// Steps through distinct values of a shape, small ones first. It comes back to the first value only after it has
/// given every one, so an `enum` that lacks any value of the shape lacks one of those given. Where there are more
/// values than an `enum` can hold (strings, open objects), it keeps to a part of them that is large enough.
class Odometer {
 public:
  /// The shape must not be empty.
  explicit Odometer(const Shape& shape) : shape_(&shape) { start_at_type(0); }

  /// False when it is back at the first value.
  bool advance();
  void write(json::Writer& out) const;

 private:
  schema::Types type() const { return kEachType[type_index_]; }
  bool start_at_type(std::size_t index);
  bool advance_within_type();
  bool advance_array();
  bool advance_object();
  void write_object(json::Writer& out) const;

  const Shape* shape_;
  std::size_t type_index_ = 0;
  std::size_t index_ = 0;  ///< Of a constant, string or boolean; for an object, how many optional members it has.
  double first_ = 0;
  double number_ = 0;
  bool present_ = true;  ///< False for an optional member that is left out.
  /// Items; or the required members, then the optional ones as far as the count has reached.
  std::vector<Odometer> parts_;
};

}  // namespace playproof::evolution
