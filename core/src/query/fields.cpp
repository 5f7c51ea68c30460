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

std::vector<std::string> fields_of_row(const expression::Names& names) {
  if (!names.report) return {"host.outcome"};
  const std::string row = names.item ? "item" : "report";
  std::vector<std::string> fields;
  for (const schema::Property& property : (names.item ? names.item : names.report)->properties) {
    const std::string& name = property.name;
    if (text::printable(name) != name) continue;
    fields.push_back(stands_alone(name, names) ? name : text::concat({row, "[", json::quote(name), "]"}));
  }
  return fields.empty() ? std::vector{row} : fields;
}

}  // namespace playproof::querying
