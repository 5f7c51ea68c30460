#include "yaml/scalar.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <initializer_list>
#include <limits>
#include <optional>
#include <string>

namespace playproof::yaml {
namespace {

bool is_one_of(std::string_view written, std::initializer_list<std::string_view> spellings) {
  return std::find(spellings.begin(), spellings.end(), written) != spellings.end();
}

std::optional<double> whole_number(std::string_view digits, int base) {
  std::uint64_t number = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, number, base);
  if (error != std::errc() || stop != end) return std::nullopt;
  return static_cast<double>(number);
}

std::optional<double> unsigned_number(std::string_view written) {
  if (is_one_of(written, {".inf", ".Inf", ".INF"})) return std::numeric_limits<double>::infinity();
  if (is_one_of(written, {".nan", ".NaN", ".NAN"})) return std::numeric_limits<double>::quiet_NaN();
  if (written.empty() || (!json::is_digit(written[0]) && written[0] != '.')) return std::nullopt;
  std::string digits(written);
  std::erase(digits, '_');
  if (digits.starts_with("0x")) return whole_number(digits.substr(2), 16);
  if (digits.starts_with("0b")) return whole_number(digits.substr(2), 2);
  if (digits[0] == '0' && std::all_of(digits.begin(), digits.end(), json::is_digit)) return whole_number(digits, 8);
  const double number = json::parse_decimal(digits);
  return std::isnan(number) ? std::nullopt : std::optional(number);
}

}  // namespace

Json resolve_plain(std::string_view written) {
  if (is_one_of(written, {"", "~", "null", "Null", "NULL"})) return nullptr;
  if (is_one_of(written, {"true", "True", "TRUE", "yes", "Yes", "YES", "on", "On", "ON"})) return true;
  if (is_one_of(written, {"false", "False", "FALSE", "no", "No", "NO", "off", "Off", "OFF"})) return false;
  const bool negative = written[0] == '-';
  if (const auto number = unsigned_number(written.substr(negative || written[0] == '+' ? 1 : 0))) {
    return json::make_number(negative ? -*number : *number);
  }
  return std::string(written);
}

}  // namespace playproof::yaml
