#include "expression/functions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace playproof::expression {
namespace {

Value not_computable() { return Value::unknown(Unknown::not_computable); }

/// The remainder has the divisor's sign, and the quotient is rounded down.
std::pair<double, double> divide_whole(double dividend, double divisor) {
  double remainder = std::fmod(dividend, divisor);
  double quotient = (dividend - remainder) / divisor;
  if (remainder != 0 && (remainder < 0) != (divisor < 0)) {
    remainder += divisor;
    quotient -= 1;
  }
  return {std::round(quotient), remainder};
}

Value joined(const Value& left, const Value& right) {
  if (left.is(Kind::string) && right.is(Kind::string))
    return Value::string(text::concat({left.as_string(), right.as_string()}));
  if (!left.is(Kind::list) || !right.is(Kind::list)) return not_computable();
  std::vector<Value> items = left.items();
  for (Value& item : right.items()) items.push_back(std::move(item));
  return Value::list(std::move(items));
}

}  // namespace

Value arithmetic(Op op, const Value& left, const Value& right) {
  if (!left.is_numeric() || !right.is_numeric()) return op == Op::add ? joined(left, right) : not_computable();
  const double first = left.as_number();
  const double second = right.as_number();
  if (op == Op::add) return Value::number(first + second);
  if (op == Op::subtract) return Value::number(first - second);
  if (op == Op::multiply) return Value::number(first * second);
  if (second == 0) return Value::unknown(Unknown::division_by_zero);
  if (op == Op::divide) return Value::number(first / second);
  const auto [quotient, remainder] = divide_whole(first, second);
  return Value::number(op == Op::floor_divide ? quotient : remainder);
}

Value satisfies(Op comparison, const Value& sign) {
  if (!sign.is_known()) return sign;
  const double order = sign.as_number();
  switch (comparison) {
    case Op::less: return Value::boolean(order < 0);
    case Op::at_most: return Value::boolean(order <= 0);
    case Op::greater: return Value::boolean(order > 0);
    case Op::at_least: return Value::boolean(order >= 0);
    default: return Value::boolean((order == 0) == (comparison == Op::equal));
  }
}

Value contains(const Value& whole, const Value& part) {
  if (whole.is(Kind::list)) {
    Value answer = Value::boolean(false);
    for (const Value& item : whole.items()) {
      Value same = equal(part, item);
      if (same.truth() == true) return same;
      if (!same.is_known()) answer = std::move(same);
    }
    return answer;
  }
  if (!part.is_known() || !whole.is_known()) return part.is_known() ? whole : part;
  if (!part.is(Kind::string)) return not_computable();
  if (whole.is(Kind::object)) return Value::boolean(whole.as_view()[part.as_string()].exists());
  if (!whole.is(Kind::string)) return not_computable();
  return Value::boolean(whole.as_string().find(part.as_string()) != std::string_view::npos);
}

Value element(const Value& whole, const Value& key) {
  if (key.is(Kind::string)) return whole.field(key.as_string());
  if (!whole.is(Kind::list) || !key.is_numeric()) return not_computable();
  std::vector<Value> items = whole.items();
  const auto size = static_cast<double>(items.size());
  const double index = key.as_number() < 0 ? key.as_number() + size : key.as_number();
  if (index < 0 || index >= size || index != std::floor(index)) return Value::unknown(Unknown::absent_field);
  return std::move(items[static_cast<std::size_t>(index)]);
}

Value has_affix(Op op, const Value& text, const Value& affixes) {
  if (!text.is(Kind::string)) return not_computable();
  for (const Value& affix : affixes.is(Kind::list) ? affixes.items() : std::vector{affixes}) {
    if (!affix.is(Kind::string)) return affix.is_known() ? not_computable() : affix;
    const std::string_view whole = text.as_string();
    if (op == Op::starts_with ? whole.starts_with(affix.as_string()) : whole.ends_with(affix.as_string()))
      return Value::boolean(true);
  }
  return Value::boolean(false);
}

Value length_of(const Value& value) {
  if (value.is(Kind::string)) return Value::number(static_cast<double>(text::count_characters(value.as_string())));
  if (value.is(Kind::list)) return Value::number(static_cast<double>(value.count_items()));
  if (value.is(Kind::object)) return Value::number(static_cast<double>(json::Object(value.as_view()).members().size()));
  return not_computable();
}

Value sum_of(const Value& list) {
  if (!list.is(Kind::list)) return not_computable();
  double total = 0;
  for (const Value& item : list.items()) {
    if (!item.is_numeric()) return item.is_known() ? not_computable() : item;
    total += item.as_number();
  }
  return Value::number(total);
}

Value extreme_of(Op op, const Value& list) {
  if (!list.is(Kind::list)) return not_computable();
  // Jinja2 compares texts without regard to case.
  const auto key_of = [](const Value& item) { return item.is(Kind::string) ? lower_case(item) : item; };
  std::optional<Value> best;
  for (const Value& item : list.items()) {
    if (!item.is_known()) return not_computable();
    Value is_better = best ? satisfies(op == Op::min ? Op::less : Op::greater, order(key_of(item), key_of(*best)))
                           : Value::boolean(true);
    if (!is_better.is_known()) return is_better;
    if (is_better.truth() == true) best = item;
  }
  return best.value_or(Value::unknown(Unknown::absent_field));
}

Value attributes_of(const Value& list, std::string_view path) {
  if (!list.is(Kind::list)) return not_computable();
  std::vector<Value> items = list.items();
  for (std::size_t from = 0; from <= path.size();) {
    const std::size_t dot = std::min(path.find('.', from), path.size());
    for (Value& item : items) item = item.field(path.substr(from, dot - from));
    from = dot + 1;
  }
  return Value::list(std::move(items));
}

Value rounded(double number, int precision, std::string_view method) {
  constexpr double kNoFraction = 0x1p52;
  double scale = 1;
  for (int digit = 0; digit < precision; ++digit) scale *= 10;
  const double scaled = number * scale;
  if (method != "common") return Value::number((method == "ceil" ? std::ceil(scaled) : std::floor(scaled)) / scale);
  if (std::abs(scaled) >= kNoFraction) return Value::number(number);
  // Python rounds the exact value, and a tie to even. What the product lost tells whether a half is really one.
  const double lost = std::fma(number, scale, -scaled);
  const bool only_seems_half = scaled - std::floor(scaled) == 0.5 && lost != 0;
  return Value::number((only_seems_half ? std::floor(scaled) + (lost > 0 ? 1 : 0) : std::nearbyint(scaled)) / scale);
}

}  // namespace playproof::expression
