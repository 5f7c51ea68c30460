#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "expression/functions.hpp"
#include "json/lexer.hpp"

namespace playproof::expression {
namespace {

/// Capitals whose small letter lies `offset` further on. With a step of 2, every other one is a capital.
struct Capitals {
  char32_t first;
  char32_t last;
  char32_t offset;
  char32_t step = 1;
};

/// Those of Latin, Greek and Cyrillic in everyday use, all of two bytes in UTF-8.
constexpr Capitals kCapitals[] = {{0xC0, 0xD6, 32},     {0xD8, 0xDE, 32},     {0x100, 0x12F, 1, 2},
                                  {0x132, 0x137, 1, 2}, {0x139, 0x148, 1, 2}, {0x14A, 0x177, 1, 2},
                                  {0x179, 0x17E, 1, 2}, {0x391, 0x3A1, 32},   {0x3A4, 0x3AB, 32},
                                  {0x400, 0x40F, 80},   {0x410, 0x42F, 32}};

/// A version's numbers, its runs of small letters, and whatever lies between them but dots.
std::vector<std::string_view> version_parts(std::string_view version) {
  const auto class_of = [](char c) {
    return json::is_digit(c) ? '0' : c >= 'a' && c <= 'z' ? 'a' : c == '.' ? '.' : '-';
  };
  std::vector<std::string_view> parts;
  for (std::size_t at = 0, end = 0; at < version.size(); at = end) {
    while (end < version.size() && class_of(version[end]) == class_of(version[at])) ++end;
    if (version[at] != '.') parts.push_back(version.substr(at, end - at));
  }
  return parts;
}

/// Numbers of any length.
int compare_digits(std::string_view left, std::string_view right) {
  left.remove_prefix(std::min(left.find_first_not_of('0'), left.size()));
  right.remove_prefix(std::min(right.find_first_not_of('0'), right.size()));
  return left.size() == right.size() ? left.compare(right) : left.size() < right.size() ? -1 : 1;
}

}  // namespace

Value lower_case(const Value& text) {
  if (!text.is(Kind::string)) return Value::unknown(Unknown::not_computable);
  std::string lower = text::ascii_lower(text.as_string());
  for (std::size_t at = 0; at + 1 < lower.size(); ++at) {
    if ((lower[at] & 0xE0) != 0xC0) continue;
    const auto letter = static_cast<char32_t>((lower[at] & 0x1F) << 6 | (lower[at + 1] & 0x3F));
    for (const Capitals& range : kCapitals) {
      if (letter < range.first || letter > range.last || (letter - range.first) % range.step != 0) continue;
      lower[at] = static_cast<char>(0xC0 | (letter + range.offset) >> 6);
      lower[at + 1] = static_cast<char>(0x80 | ((letter + range.offset) & 0x3F));
    }
  }
  return Value::string(std::move(lower));
}

Value human_to_bytes(const Value& size) {
  constexpr std::string_view kPowers = "bkmgtpezy";
  if (size.is(Kind::number) && size.as_number() >= 0) return Value::number(std::nearbyint(size.as_number()));
  const std::string_view written = size.is(Kind::string) ? text::trim(size.as_string()) : "";
  const std::string_view digits = written.substr(0, written.find_first_not_of("0123456789."));
  const std::string_view unit = text::trim(written.substr(digits.size()));
  const std::string lower = text::ascii_lower(unit);
  const std::size_t power = unit.empty() ? 0 : kPowers.find(lower.front());
  // A small `b` would be bits.
  const bool is_bytes =
      unit.size() <= 1 || unit.substr(1) == "B" || lower.ends_with("byte") || lower.ends_with("bytes");
  const bool is_number =
      digits.find_first_not_of('.') != std::string_view::npos && std::count(digits.begin(), digits.end(), '.') <= 1;
  if (!is_number || !is_bytes || power == std::string_view::npos) return Value::unknown(Unknown::not_computable);
  return Value::number(std::nearbyint(std::ldexp(json::parse_decimal(digits), static_cast<int>(10 * power))));
}

std::optional<Op> version_operator(std::string_view name) {
  constexpr std::pair<std::string_view, Op> kOperators[] = {
      {"==", Op::equal},   {"=", Op::equal},    {"eq", Op::equal},    {"!=", Op::unequal}, {"<>", Op::unequal},
      {"ne", Op::unequal}, {"<", Op::less},     {"lt", Op::less},     {"<=", Op::at_most}, {"le", Op::at_most},
      {">", Op::greater},  {"gt", Op::greater}, {">=", Op::at_least}, {"ge", Op::at_least}};
  for (const auto& [known, op] : kOperators) {
    if (known == name) return op;
  }
  return std::nullopt;
}

Value order_versions(std::string_view left, std::string_view right) {
  if (left.empty() || right.empty()) return Value::unknown(Unknown::not_computable);
  const std::vector<std::string_view> first = version_parts(left);
  const std::vector<std::string_view> second = version_parts(right);
  for (std::size_t index = 0; index < std::min(first.size(), second.size()); ++index) {
    const bool is_number = json::is_digit(first[index].front());
    if (is_number != json::is_digit(second[index].front())) return Value::unknown(Unknown::not_computable);
    const int sign = is_number ? compare_digits(first[index], second[index]) : first[index].compare(second[index]);
    if (sign != 0) return Value::number(sign);
  }
  return Value::number(static_cast<double>(first.size()) - static_cast<double>(second.size()));
}

}  // namespace playproof::expression
