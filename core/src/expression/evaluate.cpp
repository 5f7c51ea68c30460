#include "expression/evaluate.hpp"

#include <cmath>
#include <utility>

#include "expression/functions.hpp"

namespace playproof::expression {
namespace {

Value negated(const Value& value) {
  const std::optional<bool> truth = value.truth();
  return truth ? Value::boolean(!*truth) : value;
}

/// `and` is decided by a false operand and `or` by a true one, whatever the other is.
Value connect(const Node& node, const Scope& scope) {
  const bool decisive = node.op == Op::either;
  Value left = evaluate(node.operands[0], scope);
  if (left.truth() == decisive) return left;
  Value right = evaluate(node.operands[1], scope);
  return left.is_known() || right.truth() == decisive ? right : left;
}

/// Whether the value is a field that the report leaves empty. A sum over such a field is unknown, and not empty.
bool is_empty_field(const Node& node, const Value& value) {
  const bool reads_field = node.op == Op::field || node.op == Op::index || node.op == Op::variable ||
                           node.op == Op::min || node.op == Op::max || node.op == Op::fallback;
  return reads_field && !value.is_known() &&
         (value.reason() == Unknown::null_field || value.reason() == Unknown::absent_field);
}

/// `is none`, `is defined` and `default`, which alone can look at a null or absent field.
Value ask_about(const Node& node, const Scope& scope) {
  Value value = evaluate(node.operands[0], scope);
  const bool is_empty = is_empty_field(node.operands[0], value);
  if (!value.is_known() && !is_empty) return value;
  const bool is_absent = is_empty && value.reason() == Unknown::absent_field;
  if (node.op == Op::is_defined) return Value::boolean(!is_absent);
  if (node.op == Op::is_none) return Value::boolean(value.is(Kind::none) || (is_empty && !is_absent));
  const bool replaces_false = node.operands.size() > 2 && node.operands[2].value.truth() == true;
  return is_empty || (replaces_false && value.truth() == false) ? evaluate(node.operands[1], scope) : value;
}

Value compare_versions(const Node& node, const Value& left, const Value& right) {
  const auto text_of = [](const Value& value) {
    return value.is(Kind::string) ? std::string(value.as_string()) : value.is(Kind::number) ? value.to_json() : "";
  };
  const Op op =
      node.operands.size() > 2 ? version_operator(node.operands[2].value.as_string()).value_or(Op::equal) : Op::equal;
  const Value sign = order_versions(text_of(left), text_of(right));
  // Versions that cannot be ordered are still not equal.
  const bool both_given = !text_of(left).empty() && !text_of(right).empty();
  if (!sign.is_known() && both_given && (op == Op::equal || op == Op::unequal))
    return Value::boolean(op == Op::unequal);
  return satisfies(op, sign);
}

/// For known operands. A third one is always a constant.
Value apply(const Node& node, const Value& first, const Value& second) {
  const auto if_numeric = [&first](const Value& answer) {
    return first.is_numeric() ? answer : Value::unknown(Unknown::not_computable);
  };
  switch (node.op) {
    case Op::field: return first.field(node.name);
    case Op::index: return element(first, second);
    case Op::negate: return if_numeric(Value::number(-first.as_number()));
    case Op::negation: return negated(first);
    case Op::equal: return equal(first, second);
    case Op::unequal: return negated(equal(first, second));
    case Op::less:
    case Op::at_most:
    case Op::greater:
    case Op::at_least: return satisfies(node.op, order(first, second));
    case Op::version: return compare_versions(node, first, second);
    case Op::starts_with:
    case Op::ends_with: return has_affix(node.op, first, second);
    case Op::length: return length_of(first);
    case Op::sum: return sum_of(node.operands.size() > 1 ? attributes_of(first, second.as_string()) : first);
    case Op::min:
    case Op::max: return extreme_of(node.op, first);
    case Op::map: return attributes_of(first, second.as_string());
    case Op::to_list: return first.is(Kind::list) ? first : Value::unknown(Unknown::not_computable);
    case Op::lower: return lower_case(first);
    case Op::abs: return if_numeric(Value::number(std::abs(first.as_number())));
    case Op::round:
      return if_numeric(rounded(first.as_number(), static_cast<int>(second.as_number()),
                                node.operands.size() > 2 ? node.operands[2].value.as_string() : "common"));
    case Op::human_to_bytes: return human_to_bytes(first);
    default: return arithmetic(node.op, first, second);
  }
}

}  // namespace

Value evaluate(const Node& node, const Scope& scope) {
  switch (node.op) {
    case Op::constant: return node.value;
    case Op::variable: return scope[node.variable];
    case Op::field:
      if (node.operands[0].op == Op::variable) return scope[node.operands[0].variable].field(node.name);
      break;
    case Op::both:
    case Op::either: return connect(node, scope);
    case Op::is_none:
    case Op::is_defined:
    case Op::fallback: return ask_about(node, scope);
    case Op::contained: return contains(evaluate(node.operands[1], scope), evaluate(node.operands[0], scope));
    case Op::choose: {
      Value condition = evaluate(node.operands[0], scope);
      return condition.is_known() ? evaluate(node.operands[condition.truth() == true ? 1 : 2], scope) : condition;
    }
    case Op::list: {
      std::vector<Value> items;
      items.reserve(node.operands.size());
      for (const Node& operand : node.operands) items.push_back(evaluate(operand, scope));
      return Value::list(std::move(items));
    }
    default: break;
  }
  Value first = evaluate(node.operands[0], scope);
  if (!first.is_known()) return first;
  Value second = node.operands.size() > 1 ? evaluate(node.operands[1], scope) : Value::none();
  return second.is_known() ? apply(node, first, second) : second;
}

}  // namespace playproof::expression
