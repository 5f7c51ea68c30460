#include "intake/rule_files.hpp"

#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "intake/layout.hpp"
#include "yaml/document.hpp"

namespace playproof::intake {
namespace {

/// The one in `schemas` beside the catalog. Files that were picked or pasted have no folder, so then any of that name
/// will do, or the only schema that there is.
Result<std::string> find_schema(const std::vector<RuleFile>& files, std::string_view catalog, const std::string& name) {
  const std::string_view folder = folder_part(catalog);
  const std::string beside = text::concat({folder, folder.empty() ? "" : "/", "schemas/", name});
  std::vector<const RuleFile*> schemas;
  const RuleFile* namesake = nullptr;
  for (const RuleFile& file : files) {
    if (file.report->kind != InputKind::schema) continue;
    if (file.report->name == beside) return file.text;
    if (file_part(file.report->name) == name) namesake = &file;
    schemas.push_back(&file);
  }
  if (namesake != nullptr) return namesake->text;
  const bool is_pasted = schemas.size() == 1 && schemas[0]->report->name.find_first_of("./") == std::string::npos;
  if (is_pasted) return schemas[0]->text;
  return Diagnostic{.code = codes::unreadable_file,
                    .help = text::concat({"The catalog's schema `", name, "` is not among the inputs. Give it too."})};
}

/// The operation of a PreparedRun that declares no report.
std::optional<std::string> operation_without_report(std::string_view text) {
  const Result<yaml::Document> document = yaml::parse(text);
  if (!document) return std::nullopt;
  const auto contract = document->root().find("result_contract");
  const auto name = document->root().find("operation");
  if (!contract || !contract->value().is_null() || !name || !name->value().is_string()) return std::nullopt;
  return name->value().get<std::string>();
}

Diagnostics shelve_file(const RuleFile& file, const std::vector<RuleFile>& files, Shelf& shelf) {
  const std::string& name = file.report->name;
  if (file.report->kind == InputKind::catalog) {
    const Result<Catalog> catalog = Catalog::parse(
        file.text, [&](const std::string& basename) { return find_schema(files, name, basename); }, name);
    if (!catalog) return catalog.diagnostics();
    shelf.add(*catalog, name);
  } else if (file.report->kind == InputKind::schema) {
    const Result<Schema> schema = Schema::compile(file.text, name);
    if (!schema) return schema.diagnostics();
    shelf.add({.loose_schema = *schema, .origin = name});
  } else if (const Result<Contract> contract = Contract::parse(file.text, name)) {
    shelf.add({.operation = contract->operation, .contract = *contract, .origin = name});
  } else if (const std::optional<std::string> operation = operation_without_report(file.text)) {
    shelf.add({.operation = operation, .origin = name});
  } else {
    return contract.diagnostics();
  }
  return {};
}

}  // namespace

void shelve_files(const std::vector<RuleFile>& files, Shelf& shelf) {
  for (const RuleFile& file : files) file.report->reasons = shelve_file(file, files, shelf);
}

}  // namespace playproof::intake
