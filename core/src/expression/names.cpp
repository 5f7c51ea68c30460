#include <playproof/run_result.hpp>

#include <algorithm>
#include <utility>

#include "base/codes/fleets.hpp"
#include "base/text.hpp"
#include "expression/binder.hpp"
#include "json/writer.hpp"

namespace playproof::expression {
namespace {

template <class Enum>
Type one_of() {
  schema::Node node{.types = schema::kString, .members = std::vector<std::string>()};
  for (const std::string_view name : kNames<Enum>) node.members->push_back(json::quote(name));
  return std::make_shared<const schema::Node>(std::move(node));
}

/// Where else the name is, for a user who looked for it at the wrong level.
std::string where_else(const std::string& name, const Names& names) {
  if (!names.report) return " The input has no reports, so only a host's own names can be used.";
  if (names.item && field_of(names.report, name)) return text::concat({" Write `report.", name, "`."});
  for (const schema::Property& list : names.report->properties) {
    if (!names.item && list.node && list.node->items && !list.node->items->open && field_of(list.node->items, name))
      return text::concat({" It is a field of the items of `", list.name, "`: take those as the rows."});
  }
  return {};
}

}  // namespace

std::vector<Builtin> host_facts() {
  return {{"outcome", Variable::outcome, one_of<Outcome>()},
          {"cause", Variable::cause, one_of<Cause>()},
          {"impact", Variable::impact, one_of<Impact>()},
          {"report_status", Variable::report_status, one_of<EntryStatus>()}};
}

std::vector<Builtin> builtins(const Names& names) {
  return {{"inventory_hostname", Variable::hostname, type_with(schema::kString)},
          {"group_names", Variable::groups, list_of(type_with(schema::kString))},
          {"report", Variable::report, names.report},
          {"item", Variable::item, names.item}};
}

std::string name_the_choices(std::string_view typed, const std::vector<std::string_view>& names) {
  constexpr std::size_t kListed = 12;
  if (std::string suggestion = text::suggestion(typed, names); !suggestion.empty()) return suggestion;
  if (names.empty()) return {};
  const std::vector<std::string> listed(names.begin(),
                                        names.begin() + static_cast<std::ptrdiff_t>(std::min(names.size(), kListed)));
  return text::concat({" There are: ", text::join(listed, ", "), names.size() > kListed ? ", and more." : "."});
}

bool is_host_fact(const Node& node) {
  return node.op == Op::field && node.operands[0].op == Op::name && node.operands[0].name == "host";
}

Type bind_name(Node& node, const Names& names, std::optional<Mistake>& mistake) {
  const bool of_host = is_host_fact(node);
  std::vector<std::string_view> choices;
  const Type& owner = names.item ? names.item : names.report;
  if (owner && !of_host) choices = schema::declared_names(*owner);
  for (const Builtin& builtin : of_host ? host_facts() : builtins(names)) {
    if (!builtin.type) continue;
    choices.push_back(builtin.name);
    if (builtin.name != node.name) continue;
    node.op = Op::variable;
    node.variable = builtin.variable;
    node.operands.clear();
    return builtin.type;
  }
  if (Type field = owner && !of_host ? field_of(owner, node.name) : nullptr) {
    node.op = Op::field;
    node.operands.push_back({.op = Op::variable, .variable = names.item ? Variable::item : Variable::report});
    return field;
  }
  std::string remedy = of_host ? "" : where_else(node.name, names);
  if (node.name == "host") remedy = " Write `inventory_hostname`, or a fact such as `host.outcome`.";
  if (node.name == "null") remedy = " To ask whether a field is null, write `is none`.";
  for (const std::string_view choice : choices) {
    if (remedy.empty() && choice.starts_with(node.name + '-'))
      remedy =
          text::concat({" A `-` subtracts, so write `", names.item ? "item[" : "report[", json::quote(choice), "]`."});
  }
  if (remedy.empty()) remedy = name_the_choices(node.name, choices);
  mistake = {codes::unknown_name, node.at,
             text::concat({"There is no `", of_host ? "host." : "", node.name, "`.", remedy})};
  return nullptr;
}

}  // namespace playproof::expression
