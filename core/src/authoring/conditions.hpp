#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace playproof::authoring {

/// One thing that must hold for a task to run: `subject == value`, or its opposite. An expression of any other form is
/// a subject with no value.
struct Condition {
  std::string subject;
  std::string value;  ///< A literal.
  bool holds = true;

  bool operator==(const Condition&) const = default;
};

using Conditions = std::vector<Condition>;

/// Adds the parts of a `when` expression.
void add_conditions(std::string_view expression, Conditions& conditions);

/// Whether the two can be seen never to hold together.
bool exclude(const Conditions& one, const Conditions& other);

/// Whether `consequence` can be seen to hold whenever `premise` does.
bool implies(const Conditions& premise, const Conditions& consequence);

}  // namespace playproof::authoring
