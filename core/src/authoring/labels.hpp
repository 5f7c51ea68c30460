#pragma once

#include <playproof/catalog.hpp>

#include <string>
#include <vector>

namespace playproof::authoring {

struct NamedSchema {
  std::string name;
  Schema schema;
};

/// Each schema of a catalog once, in the order of the operations, under `spell(its name)`.
/// Where two different schemas would get one name, the later has a number added.
std::vector<NamedSchema> named_schemas(const Catalog& catalog, std::string (*spell)(std::string_view name));

}  // namespace playproof::authoring
