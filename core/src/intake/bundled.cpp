#include "intake/bundled.hpp"

#include <playproof/intake.hpp>

#include <map>

namespace playproof {
namespace {

std::string_view bundled_file(std::string_view name) {
  // The build writes catalog.yml and schemas/ into this file.
  static const std::map<std::string_view, std::string_view> kFiles = {
#include "bundled_files.inc"
  };
  return kFiles.at(name);
}

}  // namespace

bool intake::may_be_bundled(std::string_view name) {
  return bundled_file("catalog.yml").find(name) != std::string_view::npos;
}

const Catalog& bundled_catalog() {
  const auto read_schema = [](const std::string& name) -> Result<std::string> {
    return std::string(bundled_file(name));
  };
  static const Catalog kCatalog = *Catalog::parse(bundled_file("catalog.yml"), read_schema, "catalog.yml");
  return kCatalog;
}

}  // namespace playproof
