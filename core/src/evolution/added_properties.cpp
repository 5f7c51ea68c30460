#include <playproof/evolution.hpp>

#include <algorithm>
#include <utility>

#include "schema/compiled.hpp"

namespace playproof {
namespace {

schema::Node pruned(const schema::Node& expected, schema::Node served) {
  // A member of `enum` lists its properties itself.
  if (expected.members || served.members) return served;
  const std::vector<std::string_view> named = schema::declared_names(expected);
  std::erase_if(served.properties, [&named](const schema::Property& property) {
    return property.node && std::find(named.begin(), named.end(), property.name) == named.end();
  });
  const auto prune = [](const schema::Node* known, std::shared_ptr<const schema::Node>& part) {
    if (known != nullptr && part) part = std::make_shared<const schema::Node>(pruned(*known, *part));
  };
  for (schema::Property& property : served.properties)
    prune(schema::find_property(&expected, property.name), property.node);
  const schema::Node any_item;
  prune(expected.items ? expected.items.get() : &any_item, served.items);
  return served;
}

}  // namespace

Expectation check_expected_ignoring_added(const Schema& expected, const Schema& served) {
  // It keeps its digest, so that it is `compatible` and never `same`.
  const Schema known_part(std::make_shared<const schema::Compiled>(
      pruned(expected.compiled().root, served.compiled().root), "", served.digest(), Diagnostics()));
  return check_expected(expected, known_part);
}

}  // namespace playproof
