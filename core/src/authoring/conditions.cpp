#include "authoring/conditions.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "json/lexer.hpp"

namespace playproof::authoring {
namespace {

constexpr auto kNowhere = std::string_view::npos;

/// The first place of `token` outside quotes and brackets. A closing bracket without its opener counts as outside.
std::size_t find_outside(std::string_view expression, std::string_view token) {
  int depth = 0;
  char quote = 0;
  for (std::size_t at = 0; at < expression.size(); ++at) {
    const char c = expression[at];
    if (quote == 0 && depth == 0 && expression.substr(at).starts_with(token)) return at;
    if (quote == 0 ? c == '"' || c == '\'' : c == quote) quote = quote == 0 ? c : '\0';
    if (quote == 0 && (c == '(' || c == '[')) ++depth;
    if (quote == 0 && (c == ')' || c == ']')) --depth;
  }
  return kNowhere;
}

std::string_view without_brackets(std::string_view expression) {
  expression = text::trim(expression);
  const bool enclosed = expression.starts_with('(') && find_outside(expression.substr(1), ")") == expression.size() - 2;
  return enclosed ? text::trim(expression.substr(1, expression.size() - 2)) : expression;
}

/// Without spaces outside quotes, and with one kind of quote.
std::string squeezed(std::string_view expression) {
  std::string out;
  bool quoted = false;
  for (const char c : expression) {
    const bool is_quote = c == '"' || c == '\'';
    quoted = quoted != is_quote;
    if (quoted || c != ' ') out += is_quote ? '\'' : c;
  }
  return out;
}

bool is_literal(std::string_view value) {
  if (value.starts_with('\'')) return value.find('\'', 1) == value.size() - 1;
  return !value.empty() && std::all_of(value.begin(), value.end(), json::is_digit);
}

bool joins_expressions(std::string_view expression) {
  return find_outside(expression, " or ") != kNowhere || find_outside(expression, " if ") != kNowhere;
}

struct Operator {
  std::string_view written;
  std::string_view positive;
  bool holds;
};

constexpr std::array<Operator, 9> kOperators = {{{"==", "==", true},
                                                 {"!=", "==", false},
                                                 {">=", "<", false},
                                                 {"<=", ">", false},
                                                 {" not in ", " in ", false},
                                                 {" is not undefined", " is defined", true},
                                                 {" is undefined", " is defined", false},
                                                 {" is not ", " is ", false},
                                                 {" is ", " is ", true}}};

Condition condition_of(std::string_view expression) {
  const auto is_simple = [&] {
    return !joins_expressions(expression) && find_outside(expression, " and ") == kNowhere;
  };
  bool holds = true;
  if (is_simple() && (expression.starts_with("not ") || expression.starts_with("not("))) {
    holds = false;
    expression = without_brackets(expression.substr(3));
  }
  for (const Operator& comparison : kOperators) {
    const std::size_t at = is_simple() ? find_outside(expression, comparison.written) : kNowhere;
    if (at == kNowhere) continue;
    const std::string left = squeezed(expression.substr(0, at));
    const std::string right = squeezed(expression.substr(at + comparison.written.size()));
    if (comparison.positive == "==" && is_literal(right)) return {left, right, holds == comparison.holds};
    return {squeezed(text::concat({left, comparison.positive, right})), "", holds == comparison.holds};
  }
  return {squeezed(expression), "", holds};
}

}  // namespace

void add_conditions(std::string_view expression, Conditions& conditions) {
  constexpr std::size_t kMostParts = 32;
  std::string line(expression);
  std::replace_if(line.begin(), line.end(), json::is_space, ' ');
  std::string_view rest = without_brackets(line);
  for (std::size_t parts = 1; parts < kMostParts && !joins_expressions(rest); ++parts) {
    const std::size_t at = find_outside(rest, " and ");
    if (at == kNowhere) break;
    conditions.push_back(condition_of(without_brackets(rest.substr(0, at))));
    rest.remove_prefix(at + 4);
  }
  conditions.push_back(condition_of(without_brackets(rest)));
}

bool exclude(const Conditions& one, const Conditions& other) {
  for (const Condition& a : one) {
    for (const Condition& b : other) {
      if (a.subject != b.subject) continue;
      if (a.value == b.value ? a.holds != b.holds : a.holds && b.holds && !a.value.empty() && !b.value.empty())
        return true;
    }
  }
  return false;
}

bool implies(const Conditions& premise, const Conditions& consequence) {
  return std::all_of(consequence.begin(), consequence.end(), [&premise](const Condition& condition) {
    return std::find(premise.begin(), premise.end(), condition) != premise.end();
  });
}

}  // namespace playproof::authoring
