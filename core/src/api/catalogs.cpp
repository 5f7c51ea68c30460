#include <playproof/api/catalogs.hpp>
#include <playproof/verify.hpp>

#include "base/codes/general.hpp"
#include "base/text.hpp"

namespace playproof::api {
namespace {

Diagnostic no_definition() { return {.code = codes::invalid_argument, .help = "Give a schema or a catalog."}; }

template <class Revision>
Difference difference_of(const Revision& before, const Revision& after, const std::vector<Check>& checks) {
  auto found = diff(before, after);
  found.checks = revise_checks(checks, before, after);
  return {std::move(found)};
}

}  // namespace

Result<Catalog> CompileCatalog::answer() const {
  const auto read_schema = [this](const std::string& basename) -> Result<std::string> {
    for (const NamedInput& schema : schemas) {
      if (schema.name == basename) return std::string(schema.bytes);
    }
    return Diagnostic{.code = codes::unreadable_file,
                      .help = text::concat({"The schema file ", basename, " was not given. Add it to the others."})};
  };
  return Catalog::parse(source, read_schema, "catalog.yml");
}

Result<Text> OperationOf::answer() const {
  Result<Operation> operation = operation_of(*catalog, result);
  if (!operation) return operation.diagnostics();
  return Text{std::move(operation->name)};
}

std::string to_json(const Difference& difference) {
  return std::visit([](const auto& found) { return playproof::to_json(found); }, difference.of);
}

std::string to_text(const Difference& difference, TextStyle style) {
  return std::visit([style](const auto& found) { return playproof::to_text(found, style); }, difference.of);
}

Exit exit_code(const Difference& difference, Requirement requirement) {
  return std::visit([requirement](const auto& found) { return playproof::exit_code(found, requirement); },
                    difference.of);
}

Result<Difference> diff_with_checks(const Definition& before, const Definition& after,
                                    const std::vector<Check>& checks) {
  if (before.schema && after.schema) return difference_of(*before.schema, *after.schema, checks);
  if (before.catalog && after.catalog) return difference_of(*before.catalog, *after.catalog, checks);
  return Diagnostic{.code = codes::invalid_argument,
                    .help = "One is a schema and the other a catalog. Give two schemas or two catalogs."};
}

Result<Difference> Diff::answer() const {
  const Result<std::vector<Check>> checks = options.checks ? read_checks(*options.checks) : std::vector<Check>();
  if (!checks) return checks.diagnostics();
  return diff_with_checks(before, after, *checks);
}

Result<Text> WriteTypes::answer() const {
  if (definition.catalog && options.name) {
    return Diagnostic{.code = codes::invalid_argument,
                      .help = "A name is for a single schema. A catalog's types take the names of its schemas."};
  }
  if (definition.catalog) return Text{to_typescript(*definition.catalog)};
  if (!definition.schema) return no_definition();
  if (!options.name && file_name.empty())
    return Diagnostic{.code = codes::invalid_argument, .help = "Give a name for the type of a single schema."};
  const std::string basename = file_name.substr(file_name.rfind('/') + 1);
  return Text{to_typescript(*definition.schema, options.name.value_or(basename.substr(0, basename.rfind('.'))))};
}

Result<JsonText> ExportJsonSchema::answer() const {
  if (definition.catalog) return JsonText{to_json_schema(*definition.catalog)};
  if (definition.schema) return JsonText{to_json_schema(*definition.schema)};
  return no_definition();
}

Project OpenProject::answer() const {
  std::vector<SourceFile> sources;
  sources.reserve(files.size());
  for (const NamedInput& file : files) sources.push_back({file.name, std::string(file.bytes)});
  return Project::of(std::move(sources));
}

}  // namespace playproof::api
