#include "authoring/labels.hpp"

#include <map>

#include "base/text.hpp"

namespace playproof::authoring {

std::vector<NamedSchema> named_schemas(const Catalog& catalog, std::string (*spell)(std::string_view name)) {
  std::vector<NamedSchema> schemas;
  std::map<std::string, std::string> digests;
  for (const Operation& operation : catalog.operations) {
    if (!operation.contract) continue;
    const Schema& schema = operation.contract->schema;
    const std::string base = spell(operation.contract->declaration.schema);
    std::string name = base;
    for (std::size_t number = 2; !digests[name].empty() && digests[name] != schema.digest(); ++number)
      name = text::concat({base, "_", std::to_string(number)});
    if (digests[name].empty()) schemas.push_back({name, schema});
    digests[name] = schema.digest();
  }
  return schemas;
}

}  // namespace playproof::authoring
