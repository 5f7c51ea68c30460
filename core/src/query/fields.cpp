#include "query/fields.hpp"

#include "base/text.hpp"
#include "expression/expression.hpp"
#include "json/writer.hpp"

namespace playproof::querying {
namespace {

/// Whether the name, written alone, means that field. It may be no word, or one that means something else.
bool stands_alone(const std::string& name, const expression::Names& names) {
  std::optional<expression::Mistake> mistake;
  expression::Node node = expression::parse(name, mistake);
  if (mistake || node.op != expression::Op::name || node.name != name) return false;
  expression::bind_name(node, names, mistake);
  return node.op == expression::Op::field;
}

}  // namespace

std::string way_to(const std::string& field, const expression::Names& names) {
  return stands_alone(field, names) ? field
                                    : text::concat({names.item ? "item" : "report", "[", json::quote(field), "]"});
}

std::vector<std::string> fields_of_row(const expression::Names& names) {
  if (!names.report) return {"host.outcome"};
  std::vector<std::string> fields;
  for (const schema::Property& property : (names.item ? names.item : names.report)->properties) {
    if (text::printable(property.name) == property.name) fields.push_back(way_to(property.name, names));
  }
  if (fields.empty()) fields.emplace_back(names.item ? "item" : "report");
  return fields;
}

}  // namespace playproof::querying
