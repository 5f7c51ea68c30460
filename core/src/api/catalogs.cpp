#include <playproof/api/catalogs.hpp>
#include <playproof/verify.hpp>

#include <map>

#include "base/codes/general.hpp"
#include "base/codes/launcher.hpp"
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

Catalog ListOperations::answer() const {
  if (bundled == nullptr) return *catalog;
  std::map<std::string_view, const Operation*> by_name;
  for (const Catalog* each : {catalog, bundled}) {
    for (const Operation& operation : each->operations) by_name.emplace(operation.name, &operation);
  }
  Catalog both;
  for (const auto& [name, operation] : by_name) both.operations.push_back(*operation);
  return both;
}

Result<Done> CheckRevision::answer() const {
  if (reviewed == prepared->revision) return Done{};
  if (!text::is_sha256_label(reviewed)) {
    return Diagnostic{.code = codes::stale_revision,
                      .help =
                          "That is not a revision, so it counts as stale. Nothing was started. Give the whole "
                          "`revision` that `playproof prepare` prints: sha256: and 64 digits."};
  }
  return Diagnostic{
      .code = codes::stale_revision,
      .help = text::concat({"The revision is stale: ", prepared->operation, " is now at ", prepared->revision,
                            ", so its playbook, sources, schema or declaration changed since the review. ",
                            "Nothing was started. Prepare and review it again."})};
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
