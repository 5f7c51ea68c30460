#include <playproof/catalog.hpp>

#include <algorithm>
#include <map>

#include "base/codes/documents.hpp"
#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "contract/fields.hpp"
#include "json/writer.hpp"

namespace playproof {
namespace {

class CatalogParser {
 public:
  CatalogParser(const Catalog::SchemaReader& read_schema, std::string_view file_name)
      : read_schema_(read_schema), folder_(file_name.substr(0, file_name.rfind('/') + 1)) {}

  Operation operation(const yaml::Node& written) {
    contract::Fields fields(written, "An operation", {"playbook", "description", "sources", "targets", "result"},
                            codes::invalid_catalog, problems);
    if (!contract::is_plain_name(written.key())) {
      problems.push_back(
          written.problem(codes::invalid_catalog, "An operation's name must be of letters, digits, `_`, `-` and `.`."));
    }
    Operation operation{.name = std::string(written.key())};
    operation.description = fields.text(fields.optional("description"));
    operation.playbook = fields.text(fields.optional("playbook"));
    operation.targets = fields.text(fields.optional("targets"));
    const auto sources = fields.optional("sources");
    if (sources && fields.expect(sources->value().is_array(), *sources, "a list of files or folders")) {
      for (const yaml::Node& source : sources->children())
        operation.sources.push_back(fields.text(source).value_or(""));
    }
    const auto result = fields.require("result");
    if (result && !result->value().is_null()) read_result(*result, operation);
    return operation;
  }

  Diagnostics problems;

 private:
  void read_result(const yaml::Node& written, Operation& operation) {
    contract::Fields fields(written, "`result`", contract::declaration_keys({"schema_file"}), codes::invalid_catalog,
                            problems);
    Declaration declaration = contract::read_declaration(fields);
    const auto file = fields.require("schema_file");
    const auto basename = fields.text(file);
    if (!file || !basename) return;
    const bool stays_inside = basename->find_first_of(std::string_view("/\\\0", 3)) == std::string::npos &&
                              *basename != "." && *basename != "..";
    if (!fields.expect(stays_inside, *file, "the name of a file in `schemas/` beside the catalog, without a folder"))
      return;

    auto bytes = read_schema_(*basename);
    if (!bytes) {
      const Diagnostic& cause = bytes.diagnostics().front();
      problems.push_back(file->problem(cause.code, text::concat({"schemas/", *basename, ": ", cause.help})));
      return;
    }
    operation.schema_file = {"schemas/" + *basename, *std::move(bytes)};
    auto schema = Schema::compile(operation.schema_file.bytes, text::concat({folder_, operation.schema_file.name}));
    if (schema) {
      operation.contract = Contract{std::move(declaration), *std::move(schema)};
      return;
    }
    for (const Diagnostic& problem : schema.diagnostics()) {
      if (std::find(problems.begin(), problems.end(), problem) == problems.end()) problems.push_back(problem);
    }
  }

  const Catalog::SchemaReader& read_schema_;
  std::string_view folder_;
};

void write_contract(const std::optional<Contract>& contract, json::Writer& out) {
  out.raw(contract ? to_json(*contract) : "null");
}

}  // namespace

Result<Catalog> Catalog::parse(std::string_view text, const SchemaReader& read_schema, std::string_view file_name) {
  const auto document = yaml::parse(text, file_name);
  if (!document) return document.diagnostics();
  CatalogParser parser(read_schema, file_name);
  contract::Fields fields(document->root(), "A catalog", {"operations"}, codes::invalid_catalog, parser.problems);
  Catalog catalog;
  const auto operations = fields.require("operations");
  if (operations && fields.expect(operations->value().is_object(), *operations, "a mapping from names to operations")) {
    std::map<std::string_view, Operation> by_name;
    for (const yaml::Node& written : operations->children()) {
      if (parser.problems.size() < limits::kDiagnosticsPerValue)
        by_name.emplace(written.key(), parser.operation(written));
    }
    for (auto& entry : by_name) catalog.operations.push_back(std::move(entry.second));
  }
  if (!parser.problems.empty()) return std::move(parser.problems);
  return catalog;
}

Result<Operation> Catalog::find(std::string_view name) const {
  std::vector<std::string_view> names;
  for (const Operation& operation : operations) {
    if (operation.name == name) return operation;
    names.emplace_back(operation.name);
  }
  const std::string suggestion = text::suggestion(name, names);
  return Diagnostic{
      .code = codes::unknown_operation,
      .help = text::concat({"The catalog has no operation `", name, "`.",
                            suggestion.empty() ? " `playproof list` shows those that it has." : suggestion})};
}

PreparedRun prepare(const Operation& operation, std::vector<SourceFile> sources) {
  std::map<std::string, std::string> files;
  for (SourceFile& source : sources) files[source.name] = std::move(source.bytes);
  if (operation.contract) files[operation.schema_file.name] = operation.schema_file.bytes;

  json::Writer declaration;
  declaration.begin_array().value(operation.name).value(operation.targets);
  write_contract(operation.contract, declaration);
  std::string covered;
  const auto cover = [&covered](std::string_view part) {
    covered.append(std::to_string(part.size())).append(":").append(part);
  };
  cover(declaration.end_array().take());
  PreparedRun prepared{.operation = operation.name, .contract = operation.contract};
  for (const auto& [name, bytes] : files) {
    cover(name);
    cover(bytes);
    prepared.sources.push_back(name);
  }
  prepared.revision = text::sha256_label(covered);
  return prepared;
}

std::string to_json(const Catalog& catalog) {
  json::Writer out;
  out.begin_object().key("operations").begin_array();
  for (const Operation& operation : catalog.operations) {
    out.begin_object().member("name", operation.name).member("description", operation.description);
    out.member("playbook", operation.playbook).member("targets", operation.targets);
    write_contract(operation.contract, out.key("result"));
    out.end_object();
  }
  return out.end_array().end_object().take();
}

std::string to_json(const PreparedRun& prepared) {
  json::Writer out;
  out.begin_object()
      .member("operation", prepared.operation)
      .member("revision", prepared.revision)
      .member("sources", prepared.sources);
  write_contract(prepared.contract, out.key("result_contract"));
  return out.end_object().take();
}

}  // namespace playproof
