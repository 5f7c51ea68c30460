#include <playproof/query.hpp>

#include <algorithm>
#include <set>

#include "base/codes/fleets.hpp"
#include "base/text.hpp"
#include "contract/fields.hpp"
#include "expression/expression.hpp"
#include "json/writer.hpp"
#include "triage/rules.hpp"

namespace playproof {
namespace {

class CheckReader {
 public:
  CheckReader(const yaml::Node& written, Diagnostics& problems)
      : written_(written),
        problems_(problems),
        fields_(written, "A check", {"name", "schema", "rows", "when", "that", "allow", "allow_unknown"},
                codes::invalid_check, problems) {}

  Check read() {
    const Diagnostic place = written_.problem(codes::invalid_check, "");
    Check check{.name = fields_.text(fields_.require("name")).value_or(""),
                .schema = fields_.text(fields_.optional("schema")),
                .file = place.file,
                .line = place.line};
    if (const auto rows = fields_.optional("rows")) check.rows = expression_in(*rows);
    if (const auto when = fields_.optional("when")) {
      const std::vector<std::string> conditions = expressions_in(*when);
      check.when = conditions.size() == 1 ? conditions[0] : text::concat({"(", text::join(conditions, ") and ("), ")"});
    }
    if (const auto that = fields_.require("that")) check.that = expressions_in(*that);
    check.allow = allowance("allow");
    check.allow_unknown = allowance("allow_unknown");
    return check;
  }

 private:
  std::string expression_in(const yaml::Node& member) {
    if (member.value().is_boolean()) return json::stringify(member.value());
    if (!fields_.expect(member.value().is_string(), member,
                        "an expression, in quotes if it begins with one or has `: `"))
      return {};
    const std::string expression(text::trim(member.value().get_ref<const std::string&>()));
    for (const Diagnostic& mistake : expression::Expression::check_syntax(expression))
      problems_.push_back(member.problem(mistake.code, mistake.help));
    return expression;
  }

  /// As in Ansible, a list means that all of them hold.
  std::vector<std::string> expressions_in(const yaml::Node& member) {
    if (!member.value().is_array() || member.value().empty()) return {expression_in(member)};
    std::vector<std::string> expressions;
    for (const yaml::Node& item : member.children()) expressions.push_back(expression_in(item));
    return expressions;
  }

  std::string allowance(std::string_view key) {
    const auto member = fields_.optional(key);
    if (!member) return "0";
    std::string amount =
        member->value().is_string() ? member->value().get<std::string>() : json::stringify(member->value());
    std::erase(amount, ' ');
    fields_.expect(triaging::parse_allowance(amount, 0).has_value(), *member,
                   "a count of hosts, or a percentage such as 2%");
    return amount;
  }

  const yaml::Node& written_;
  Diagnostics& problems_;
  contract::Fields fields_;
};

/// As it is meant, and not as it had to be escaped.
bool holds_secret(const yaml::Node& node, const Secrets& secrets) {
  if (node.value().is_string() && secrets.occur_in(node.value().get_ref<const std::string&>())) return true;
  const std::vector<yaml::Node> children = node.children();
  return std::any_of(children.begin(), children.end(), [&secrets](const yaml::Node& child) {
    return secrets.occur_in(child.key()) || holds_secret(child, secrets);
  });
}

}  // namespace

Result<std::vector<Check>> read_checks(std::string_view text, std::string_view file_name) {
  const Result<yaml::Document> document = yaml::parse(text, file_name);
  if (!document) return document.diagnostics();
  if (!document->value.is_array() || document->value.empty())
    return document->root().problem(codes::invalid_check,
                                    "A checks file is a list of checks, each with `name` and `that`.");
  std::vector<Check> checks;
  std::set<std::string> names;
  Diagnostics problems;
  for (const yaml::Node& written : document->root().children()) {
    if (problems.size() >= limits::kDiagnosticsPerValue) break;
    const Check& check = checks.emplace_back(CheckReader(written, problems).read());
    if (!check.name.empty() && !names.insert(check.name).second)
      problems.push_back(written.problem(codes::invalid_check, "An earlier check has this name. Give each its own."));
  }
  if (!problems.empty()) return problems;
  return checks;
}

Result<std::vector<Check>> read_checks(std::string_view text, std::string_view file_name, const Secrets& secrets) {
  Result<std::vector<Check>> checks = read_checks(text, file_name);
  if (checks) return checks;
  const Diagnostic& first = checks.diagnostics().front();
  const Result<yaml::Document> document = yaml::parse(text);
  if (!secrets.occur_in(text) && !(document ? holds_secret(document->root(), secrets) : secrets.occur_in(first.help)))
    return checks;
  return Diagnostic{.code = first.code,
                    .help = "The checks have a mistake, and hold a secret that its message might repeat. Take it out.",
                    .file = first.file,
                    .line = first.line};
}

std::string to_json(const std::vector<Check>& checks) {
  json::Writer out;
  out.begin_array();
  for (const Check& check : checks) {
    out.begin_object().member("name", check.name);
    if (check.schema) out.member("schema", check.schema);
    if (check.rows) out.member("rows", check.rows);
    if (check.when) out.member("when", check.when);
    out.key("that").begin_array();
    for (const std::string& rule : check.that) out.value(check.inverted ? text::concat({"not (", rule, ")"}) : rule);
    out.end_array().member("allow", check.allow).member("allow_unknown", check.allow_unknown).end_object();
  }
  return out.end_array().take();
}

}  // namespace playproof
