#include <playproof/query.hpp>

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "json/view.hpp"
#include "json/writer.hpp"
#include "query/subjects.hpp"

namespace playproof {
namespace {

/// Lists names with the fields beneath them. The compiler says which can be written as they stand.
class NameList {
 public:
  void add(const std::string& name, const expression::Type& type, const expression::Names& names) {
    const Result<expression::Expression> compiled = expression::Expression::compile(name, names);
    if (!compiled || compiled->references() != std::vector{name} || !listed_.insert(name).second) return;
    ExpressionName& added = list_.emplace_back(
        ExpressionName{name, expression::describe(expression::known_types(type)), type->description});
    for (const std::string& member : type->members.value_or(std::vector<std::string>())) {
      if (json::View(member).is_string()) added.values.push_back(json::View(member).string());
    }
    add_fields(name + ".", type, names);
  }

  void add_fields(std::string_view prefix, const expression::Type& owner, const expression::Names& names) {
    for (const schema::Property& field : owner->properties) {
      if (field.node && !(prefix.empty() && is_builtin(field.name, names)))
        add(text::concat({prefix, field.name}), field.node, names);
    }
  }

  std::vector<ExpressionName> take() { return std::move(list_); }

 private:
  static bool is_builtin(std::string_view name, const expression::Names& names) {
    const std::vector<expression::Builtin> all = expression::builtins(names);
    return std::any_of(all.begin(), all.end(), [name](const auto& one) { return one.type && one.name == name; });
  }

  std::set<std::string> listed_;
  std::vector<ExpressionName> list_;
};

}  // namespace

Result<std::vector<ExpressionName>> expression_names(const Fleet& fleet, const std::optional<std::string>& rows) {
  const Result<querying::Inquiry> inquiry = querying::Inquiry::of(fleet, {.rows = rows});
  if (!inquiry) return inquiry.diagnostics();
  NameList list;
  for (const querying::Plan& plan : inquiry->plans()) {
    if (const expression::Type& row = plan.names.item ? plan.names.item : plan.names.report)
      list.add_fields("", row, plan.names);
  }
  for (const querying::Plan& plan : inquiry->plans()) {
    for (const expression::Builtin& fact : expression::host_facts())
      list.add(text::concat({"host.", fact.name}), fact.type, plan.names);
    for (const expression::Builtin& builtin : expression::builtins(plan.names)) {
      if (builtin.type) list.add(std::string(builtin.name), builtin.type, plan.names);
    }
  }
  return list.take();
}

std::string to_json(const std::vector<ExpressionName>& names) {
  json::Writer out;
  out.begin_array();
  for (const ExpressionName& one : names) {
    out.begin_object().member("name", one.name).member("type", one.type).member("description", one.description);
    out.member("values", one.values).end_object();
  }
  return out.end_array().take();
}

}  // namespace playproof
