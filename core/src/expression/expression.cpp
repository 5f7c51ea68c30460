#include "expression/expression.hpp"

#include <playproof/limits.hpp>

#include <algorithm>

#include "base/codes/fleets.hpp"
#include "base/text.hpp"

namespace playproof::expression {
namespace {

Diagnostic explain(const Mistake& mistake, std::string_view text) {
  constexpr std::size_t kQuoted = 200;
  const std::string column = std::to_string(text::count_characters(text.substr(0, mistake.at)) + 1);
  const std::string place = text.size() > kQuoted ? "the expression" : text::concat({"`", text, "`"});
  return {.code = std::string(mistake.code),
          .help = text::concat({mistake.help, " See character ", column, " of ", place, "."}),
          .column = text::parse_count(column)};
}

Node parse_within_limit(std::string_view text, std::optional<Mistake>& mistake) {
  if (text.size() <= limits::kExpressionBytes) return parse(text, mistake);
  mistake = {codes::invalid_expression, limits::kExpressionBytes,
             text::concat({"An expression may have at most ", text::byte_size(limits::kExpressionBytes), "."})};
  return {};
}

bool reads(const Node& node, std::initializer_list<Variable> variables) {
  if (node.op == Op::variable) return std::find(variables.begin(), variables.end(), node.variable) != variables.end();
  return std::any_of(node.operands.begin(), node.operands.end(),
                     [variables](const Node& operand) { return reads(operand, variables); });
}

/// A name with fields after it, or what a filter makes of a list, which says more than the whole list would.
bool is_reference(const Node& node) {
  if (node.op == Op::variable) return true;
  const bool sums_up = node.op == Op::length || node.op == Op::sum || node.op == Op::min || node.op == Op::max;
  const bool picks = node.op == Op::field || node.op == Op::index || node.op == Op::map || node.op == Op::to_list;
  return (sums_up || picks) && is_reference(node.operands.front());
}

void collect_references(const Node& node, std::string_view text, std::vector<std::string>& found) {
  if (!is_reference(node)) {
    for (const Node& operand : node.operands) collect_references(operand, text, found);
    return;
  }
  const std::string_view written = text.substr(node.span.begin, node.span.end - node.span.begin);
  if (std::find(found.begin(), found.end(), written) == found.end()) found.emplace_back(written);
}

}  // namespace

Result<Expression> Expression::compile(std::string_view text, const Names& names) {
  std::optional<Mistake> mistake;
  Expression compiled;
  compiled.text_ = text;
  compiled.root_ = parse_within_limit(text, mistake);
  if (!mistake) compiled.type_ = bind(compiled.root_, text, names, mistake);
  if (mistake) return explain(*mistake, text);
  return compiled;
}

Diagnostics Expression::check_syntax(std::string_view text) {
  std::optional<Mistake> mistake;
  parse_within_limit(text, mistake);
  return mistake ? Diagnostics{explain(*mistake, text)} : Diagnostics();
}

bool Expression::reads_report() const { return reads(root_, {Variable::report, Variable::item}); }

bool Expression::reads_target() const {
  return reads(root_, {Variable::groups, Variable::outcome, Variable::cause, Variable::impact});
}

std::vector<std::string> Expression::references() const {
  std::vector<std::string> found;
  collect_references(root_, text_, found);
  return found;
}

}  // namespace playproof::expression
