#include <playproof/intake.hpp>

#include <map>

namespace playproof {

const Catalog& bundled_catalog() {
  static const Catalog kCatalog = [] {
    // The build writes catalog.yml and schemas/ into this file.
    const std::map<std::string_view, std::string_view> files = {
#include "bundled_files.inc"
    };
    const auto read_schema = [&files](const std::string& name) -> Result<std::string> {
      return std::string(files.at(name));
    };
    return *Catalog::parse(files.at("catalog.yml"), read_schema, "catalog.yml");
  }();
  return kCatalog;
}

}  // namespace playproof
