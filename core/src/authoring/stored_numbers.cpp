#include <algorithm>
#include <set>
#include <utility>

#include "authoring/rules.hpp"
#include "base/codes/authoring.hpp"
#include "base/text.hpp"
#include "schema/compiled.hpp"

namespace playproof::authoring {
namespace {

using Pieces = std::vector<std::string_view>;

/// Splits Jinja2 at a separator that is outside quotes and brackets, and trims the pieces.
Pieces split_outside(std::string_view expression, std::string_view separator) {
  Pieces pieces;
  std::size_t start = 0;
  std::size_t depth = 0;
  char quote = 0;
  for (std::size_t at = 0; at < expression.size(); ++at) {
    const char c = expression[at];
    if (quote != 0) {
      if (c == quote) quote = 0;
      if (c == '\\') ++at;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (c == '(' || c == '[' || c == '{') {
      ++depth;
    } else if (c == ')' || c == ']' || c == '}') {
      --depth;
    } else if (depth == 0 && at >= start && expression.substr(at).starts_with(separator)) {
      pieces.push_back(text::trim(expression.substr(start, at - start)));
      start = at + separator.size();
    }
  }
  pieces.push_back(text::trim(expression.substr(start)));
  return pieces;
}

/// What stands between `opener` and `closer`, when these two are a pair around all the rest.
std::optional<std::string_view> between(std::string_view expression, std::string_view opener, char closer) {
  if (!expression.starts_with(opener) || !expression.ends_with(closer)) return std::nullopt;
  const std::string_view inside = expression.substr(opener.size(), expression.size() - opener.size() - 1);
  int depth = 0;
  for (const char c : inside) {
    depth += static_cast<int>(c == opener.back()) - static_cast<int>(c == closer);
    if (depth < 0) return std::nullopt;
  }
  return text::trim(inside);
}

std::string_view unquoted(std::string_view word) {
  const bool is_quoted = word.size() >= 2 && (word[0] == '"' || word[0] == '\'') && word.back() == word[0];
  return is_quoted ? word.substr(1, word.size() - 2) : std::string_view();
}

/// The names in `a.b['c']`; none for any other expression.
Pieces steps_of(std::string_view expression) {
  constexpr std::string_view kWord = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
  Pieces steps;
  while (!expression.empty()) {
    const bool in_brackets = !steps.empty() && expression[0] == '[';
    if (!steps.empty() && !in_brackets && expression[0] != '.') return {};
    if (!steps.empty()) expression.remove_prefix(1);
    const std::string_view word =
        expression.substr(0, in_brackets ? expression.find(']') : expression.find_first_not_of(kWord));
    steps.push_back(in_brackets ? unquoted(word) : word);
    if (steps.back().empty()) return {};
    expression.remove_prefix(std::min(expression.size(), word.size() + (in_brackets ? 1 : 0)));
  }
  return steps;
}

/// The expression of a value that is one `{{ }}` and nothing else, on one line.
std::optional<std::string> sole_expression(const yaml::Node& node) {
  const std::string_view written = text::trim(text_of(node.value()));
  if (!node.origin().tag.empty() || !written.starts_with("{{") || !written.ends_with("}}") ||
      written.find("{{", 2) != std::string_view::npos)
    return std::nullopt;
  std::string expression(text::trim(written.substr(2, written.size() - 4)));
  std::replace_if(expression.begin(), expression.end(), json::is_space, ' ');
  return expression;
}

/// Follows the report's data back through the variables that it is made of.
class StoredNumbers {
 public:
  StoredNumbers(const StatsTask& publisher, const Walk& walk, Findings& findings)
      : publisher_(publisher), walk_(walk), findings_(findings) {}

  /// `is_stored` is false for the publisher's own YAML, whose lone templates are check_envelope's to judge.
  void check_value(const yaml::Node& node, const schema::Node* rule, bool is_stored, std::size_t depth) {
    if (rule == nullptr || depth > kDeepest || !seen_.emplace(&node.value(), rule).second) return;
    for (const yaml::Node& child : node.children()) {
      check_value(child, node.value().is_array() ? rule->items.get() : schema::find_property(rule, child.key()),
                  is_stored, depth + 1);
    }
    const std::optional<std::string> expression = sole_expression(node);
    if (!expression) return;
    if (!wants_number(*rule)) return check_expression(*expression, node, rule, depth + 1);
    if (const std::optional<yaml::Node> cause = origin_of_text(node, 0);
        cause && (is_stored || &cause->value() != &node.value())) {
      findings_.add(node, Severity::warning, codes::number_as_text,
                    text::concat({"Before Ansible 2.19 the template at ", place_of(*cause),
                                  " gives text, and the schema wants a number."}),
                    text::concat({"Build the whole mapping in one template, and write `",
                                  schema::filter_for(rule->types), "` there after this value."}));
    }
  }

 private:
  static constexpr std::size_t kDeepest = 64;

  void check_expression(std::string_view expression, const yaml::Node& place, const schema::Node* rule,
                        std::size_t depth) {
    if (rule == nullptr || ++depth > kDeepest) return;
    if (const Pieces branches = split_outside(expression, " else "); branches.size() > 1) {
      for (const std::string_view branch : branches)
        check_expression(split_outside(branch, " if ")[0], place, rule, depth);
    } else if (const Pieces lists = split_outside(expression, "+"); lists.size() > 1) {
      if (wants_number(*rule)) return;
      for (const std::string_view list : lists) check_expression(list, place, rule, depth);
    } else if (const auto inner = between(expression, "(", ')')) {
      check_expression(*inner, place, rule, depth);
    } else if (const auto items = between(expression, "[", ']')) {
      for (const std::string_view item : split_outside(*items, ","))
        check_expression(item, place, rule->items.get(), depth);
    } else if (const auto members = between(expression, "{", '}')) {
      check_members(*members, ":", place, *rule, depth);
    } else if (const auto arguments = between(expression, "dict(", ')')) {
      check_members(*arguments, "=", place, *rule, depth);
    } else {
      check_variable(expression, place, *rule, depth);
    }
  }

  void check_members(std::string_view members, std::string_view separator, const yaml::Node& place,
                     const schema::Node& rule, std::size_t depth) {
    for (const std::string_view member : split_outside(members, ",")) {
      const Pieces parts = split_outside(member, separator);
      if (parts.size() == 2)
        check_expression(parts[1], place,
                         schema::find_property(&rule, separator == ":" ? unquoted(parts[0]) : parts[0]), depth);
    }
  }

  void check_variable(std::string_view expression, const yaml::Node& place, const schema::Node& rule,
                      std::size_t depth) {
    const Pieces filters = split_outside(expression, "|");
    const auto keeps_type = [](std::string_view filter) {
      return filter.starts_with("default(") || filter.starts_with("d(");
    };
    if (!std::all_of(filters.begin() + 1, filters.end(), keeps_type)) return;
    for (const yaml::Node& stored : values_of(steps_of(filters[0]))) {
      if (!wants_number(rule)) {
        check_value(stored, &rule, true, depth);
      } else if (const std::optional<yaml::Node> cause = origin_of_text(stored, 0)) {
        return findings_.add(
            place, Severity::warning, codes::number_as_text,
            text::concat({"Before Ansible 2.19 `", filters[0], "` is text, because a template stores it at ",
                          place_of(*cause), ", and the schema wants a number."}),
            text::concat({"Write `", filters[0], " ", schema::filter_for(rule.types),
                          "` in this expression. Where the value is stored, that filter is not enough."}));
      }
    }
  }

  /// The template that makes text of this value. Only a bare variable keeps its type.
  std::optional<yaml::Node> origin_of_text(const yaml::Node& node, std::size_t depth) {
    const auto [entry, is_new] = origins_.try_emplace(&node.value());
    if (!is_new || depth > kDeepest || !node.origin().tag.empty() || !is_template(text_of(node.value())))
      return entry->second;
    const std::string expression = sole_expression(node).value_or("");
    const Pieces steps = steps_of(expression);
    if (steps.size() != 1 || json::is_digit(steps[0][0])) return entry->second = node;
    for (const yaml::Node& stored : values_of(steps)) {
      if (!entry->second) entry->second = origin_of_text(stored, depth + 1);
    }
    return entry->second;
  }

  /// What the playbook may have stored there by the time of the publisher. A fact wins over `vars`.
  std::vector<yaml::Node> values_of(const Pieces& steps) const {
    if (steps.empty()) return {};
    std::vector<yaml::Node> values;
    if (const auto facts = walk_.facts.find(steps[0]); facts != walk_.facts.end()) {
      for (const Fact& fact : facts->second) {
        if (&publisher_ < walk_.stats_tasks.data() + fact.stats_before) continue;
        if (fact.is_certain) values.clear();
        values.push_back(fact.value);
      }
    }
    for (auto vars = publisher_.setting.vars.rbegin(); values.empty() && vars != publisher_.setting.vars.rend();
         ++vars) {
      if (const std::optional<yaml::Node> value = vars->find(steps[0])) values.push_back(*value);
    }
    for (std::size_t index = 1; index < steps.size(); ++index) {
      for (const yaml::Node& value : std::exchange(values, {})) {
        if (const std::optional<yaml::Node> member = value.find(steps[index])) values.push_back(*member);
      }
    }
    return values;
  }

  static std::string place_of(const yaml::Node& node) {
    const Diagnostic place = node.problem("", "");
    return text::concat({place.file.value_or(""), ":", std::to_string(place.line.value_or(1))});
  }

  const StatsTask& publisher_;
  const Walk& walk_;
  Findings& findings_;
  std::set<std::pair<const Json*, const schema::Node*>> seen_;
  std::map<const Json*, std::optional<yaml::Node>> origins_;
};

}  // namespace

void check_stored_numbers(const Publisher& publisher, const Contract& contract, const Walk& walk, Findings& findings) {
  if (const std::optional<yaml::Node> data = publisher.envelope.find("data"))
    StoredNumbers(*publisher.stats, walk, findings).check_value(*data, &contract.schema.compiled().root, false, 0);
}

}  // namespace playproof::authoring
