#pragma once

#include <array>

#include "expression/syntax.hpp"

namespace playproof::expression {

/// The values of one host, or of one item of its report.
class Scope {
 public:
  Value& operator[](Variable variable) { return values_[static_cast<std::size_t>(variable)]; }
  const Value& operator[](Variable variable) const { return values_[static_cast<std::size_t>(variable)]; }

 private:
  std::array<Value, kVariables> values_;
};

/// The node must have been bound. What is unknown spreads as null does in SQL.
Value evaluate(const Node& node, const Scope& scope);

}  // namespace playproof::expression
