#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "expression/value.hpp"

namespace playproof::expression {

/// What an expression can read.
enum class Variable : std::uint8_t { report, item, hostname, groups, outcome, cause, impact, report_status };
inline constexpr std::size_t kVariables = 8;

enum class Op : std::uint8_t {
  constant,
  name,  ///< As it is parsed. Binding makes a variable, or a field of one, of it.
  variable,
  field,
  index,
  list,
  negate,
  negation,  ///< `not`
  both,
  either,
  choose,  ///< The condition, then the two answers.
  add,
  subtract,
  multiply,
  divide,
  floor_divide,
  modulo,
  equal,
  unequal,
  less,
  at_most,
  greater,
  at_least,
  contained,
  // Tests, methods and filters. The first operand is what they apply to.
  is_none,
  is_defined,
  version,
  starts_with,
  ends_with,
  length,
  fallback,  ///< `default`
  sum,
  min,
  max,
  map,
  to_list,
  lower,
  abs,
  round,
  human_to_bytes,
};

/// Offsets into the expression's text.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct Node {
  Op op = Op::constant;
  Span span;
  std::size_t at = 0;  ///< Where its own name or sign stands.
  std::string name;    ///< Of a name or field; otherwise the word that was written, for messages.
  Value value;         ///< Of a constant.
  Variable variable = Variable::report;
  std::vector<Node> operands;
  std::size_t depth = 1;
  std::size_t size = 1;  ///< Nodes, itself included.
};

/// What is wrong with an expression, and where.
struct Mistake {
  std::string_view code;
  std::size_t at = 0;
  std::string help;
};

/// The part of Jinja2's grammar that docs/query.md lists, with Jinja2's precedence.
Node parse(std::string_view text, std::optional<Mistake>& mistake);

}  // namespace playproof::expression
