#include <playproof/catalog_file.hpp>

#include "base/codes/documents.hpp"
#include "base/text.hpp"
#include "files/files.hpp"

namespace playproof {
namespace {

Result<std::string> read_schema_inside(const std::string& schemas, const std::string& basename) {
  const std::string path = files::join(schemas, basename);
  const std::optional<std::string> real = os::real_path(path);
  if (real && !real->starts_with(os::real_path(schemas).value_or(schemas) + "/")) {
    return Diagnostic{
        .code = codes::schema_outside_catalog,
        .help = text::concat({path, " is a link to a file outside ", schemas, ". Put the schema itself there."})};
  }
  return files::read(path, limits::kDocumentBytes);
}

}  // namespace

Result<CatalogFile> CatalogFile::load(const std::string& path) {
  const Result<std::string> text = files::read(path, limits::kDocumentBytes);
  if (!text) return text.diagnostics();
  std::string folder = files::folder_of(path);
  const std::string schemas = files::join(folder, "schemas");
  Result<Catalog> catalog = Catalog::parse(
      *text, [&](const std::string& basename) { return read_schema_inside(schemas, basename); }, path);
  if (!catalog) return catalog.diagnostics();
  return CatalogFile{*std::move(catalog), std::move(folder)};
}

std::string bundled_folder() { return os::bundled_folder(); }

std::string default_catalog_path() {
  if (os::kind_of("catalog.yml") != os::Kind::absent) return "catalog.yml";
  return files::join(bundled_folder(), "catalog.yml");
}

}  // namespace playproof
