#pragma once

#include <playproof/result.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "expression/binder.hpp"
#include "expression/evaluate.hpp"

namespace playproof::expression {

/// An expression that has been checked against what its names mean. Immutable.
class Expression {
 public:
  /// Fails with one diagnostic, whose `column` counts characters of the text: `invalid_expression`, `unknown_name`,
  /// `wrong_type` or `not_in_enum`.
  static Result<Expression> compile(std::string_view text, const Names& names);
  /// Only what can be told without knowing the names.
  static Diagnostics check_syntax(std::string_view text);

  const std::string& text() const { return text_; }
  const Type& type() const { return type_; }
  Value evaluate(const Scope& scope) const { return expression::evaluate(root_, scope); }

  /// Whether it reads the report or an item of it.
  bool reads_report() const;
  /// Whether it reads a host's outcome, cause, impact or groups.
  bool reads_target() const;
  /// The fields and facts that it reads, each once, as they were written.
  std::vector<std::string> references() const;

 private:
  std::string text_;
  Node root_;
  Type type_;
};

}  // namespace playproof::expression
