#include "schema/model.hpp"

#include "base/text.hpp"

namespace playproof::schema {

std::vector<std::string_view> declared_names(const Node& node) {
  std::vector<std::string_view> names;
  names.reserve(node.properties.size());
  for (const Property& property : node.properties) names.emplace_back(property.name);
  return names;
}

const Node* find_property(const Node* node, std::string_view name) {
  if (node == nullptr) return nullptr;
  for (const Property& property : node->properties) {
    if (property.name == name) return property.node.get();
  }
  return nullptr;
}

std::string describe(Types types) {
  std::vector<std::string> names;
  for (const auto& [name, bits] : kTypeNames) {
    if ((types & bits) != bits) continue;
    names.emplace_back(name);
    types &= static_cast<Types>(~bits);
  }
  return text::join(names, " or ");
}

}  // namespace playproof::schema
