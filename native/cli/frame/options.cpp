#include "frame/options.hpp"

#include <algorithm>
#include <utility>

#include "base/codes/documents.hpp"
#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "files/files.hpp"
#include "frame/mixups.hpp"

namespace playproof::cli {
namespace {

std::string bundled_catalog_path() { return files::join(bundled_folder(), "catalog.yml"); }

Result<Contract> read_contract(const std::string& path) {
  const Result<std::string> text = read_document(path);
  if (!text) return text.diagnostics();
  Result<Contract> contract = Contract::parse(*text, path);
  if (const auto mixup = contract ? std::nullopt : wrong_kind(*text, path, DocumentKind::contract)) return *mixup;
  return contract;
}

Result<Catalog> read_catalog(const std::string& path) {
  Result<CatalogFile> file = CatalogFile::load(path);
  if (file) return std::move(file->catalog);
  const Result<std::string> text = os::kind_of(path) == os::Kind::file ? read_document(path) : std::string();
  if (const auto mixup = text ? wrong_kind(*text, path, DocumentKind::catalog) : std::nullopt) return *mixup;
  return file.diagnostics();
}

}  // namespace

Result<std::string> read_input(const std::string& path, std::size_t max_bytes) {
  static bool standard_input_taken = false;
  if (path == "-" && std::exchange(standard_input_taken, true)) {
    return Diagnostic{.code = codes::usage,
                      .help = "Only one input can be `-`, standard input. Name a file for the other."};
  }
  return files::read(path, max_bytes);
}

Result<Schema> read_schema(const std::string& path) {
  const Result<std::string> text = read_document(path);
  if (!text) return text.diagnostics();
  Result<Schema> schema = Schema::compile(*text, path);
  if (const auto mixup = schema ? std::nullopt : wrong_kind(*text, path, DocumentKind::schema)) return *mixup;
  return schema;
}

TextStyle style_of(os::Stream stream) {
  return {.colour = os::is_terminal(stream) && os::environment("NO_COLOR").value_or("").empty() &&
                    os::environment("TERM") != "dumb"};
}

void tell(std::string_view text) { os::write(os::Stream::error, text); }

void tell(const Diagnostics& diagnostics) {
  tell(text::concat({"playproof: ", to_text(diagnostics, style_of(os::Stream::error))}));
}

void Output::declare(CLI::App& app) {
  app.add_option("-o,--output", path_, "Write to this file, atomically")->type_name("FILE");
  app.add_flag("--json", json_, "Print one line of JSON, for programs");
}

Result<Exit> Output::write(std::string_view bytes, Exit exit) const {
  const Result<Done> written = files::write(path_.value_or("-"), bytes);
  if (!written) return written.diagnostics();
  return exit;
}

Result<Exit> Output::write_json(std::string_view compact_json, Exit exit) const {
  return write(text::concat({json_ ? compact_json : std::string_view(indent_json(compact_json)), "\n"}), exit);
}

void SecretsOption::declare(CLI::App& app) {
  app.add_option("--secrets-file", paths_, "Values that no output may hold: one a line, NAME=value, or YAML or JSON")
      ->type_name("FILE")
      ->allow_extra_args(false);
}

Result<std::vector<std::string>> SecretsOption::values(std::vector<SourceFile>* encrypted) const {
  std::vector<std::string> all;
  for (const std::string& path : paths_) {
    const Result<std::string> text = read_document(path);
    if (!text) return text.diagnostics();
    const Result<FoundSecrets> found = read_secrets(*text, path);
    if (!found && encrypted != nullptr && found.diagnostics().front().code == codes::encrypted_secrets) {
      encrypted->push_back({path, *text});
      continue;
    }
    if (!found) return found.diagnostics();
    if (!found->warnings.empty()) tell(found->warnings);
    all.insert(all.end(), found->values.begin(), found->values.end());
  }
  return all;
}

Result<Secrets> SecretsOption::load() const {
  const Result<std::vector<std::string>> all = values();
  if (!all) return all.diagnostics();
  return Secrets(*all);
}

void MetaOption::declare(CLI::App& app) {
  app.add_option("--meta", pairs_, "A label to keep in the result, such as a job id")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

Result<std::map<std::string, std::string>> MetaOption::load() const {
  std::map<std::string, std::string> labels;
  for (const std::string& pair : pairs_) {
    const std::size_t equals = pair.find('=');
    if (equals == 0 || equals == std::string::npos) {
      return Diagnostic{.code = codes::usage, .help = "--meta takes KEY=VALUE, as in --meta job=42."};
    }
    labels[pair.substr(0, equals)] = pair.substr(equals + 1);
  }
  return labels;
}

void ResultVersionOption::declare(CLI::App& app) {
  const std::vector<std::string> versions(kNames<ResultVersion>.begin(), kNames<ResultVersion>.end());
  app.add_option("--result-version", version_, "Write format 1.0, for readers that know no later one")
      ->check(CLI::IsMember(versions).description(""))
      ->type_name("VERSION");
}

void CatalogOption::declare(CLI::App& app) {
  app.add_option("-c,--catalog", path_, "The catalog (default: ./catalog.yml), besides the bundled one")
      ->type_name("FILE");
}

Result<Catalog> CatalogOption::with_bundled() const {
  const Result<CatalogFile> own = load();
  if (!own) return own.diagnostics();
  const Result<CatalogFile> bundled = CatalogFile::load(bundled_catalog_path());
  return api::ListOperations{&own->catalog, bundled ? &bundled->catalog : nullptr}.answer();
}

Result<CatalogFile> CatalogOption::load_for(std::string_view operation) const {
  Result<CatalogFile> own = load();
  if (!own || own->catalog.find(operation)) return own;
  Result<CatalogFile> bundled = CatalogFile::load(bundled_catalog_path());
  if (!bundled) return own;
  const Result<Operation> found = api::ListOperations{&own->catalog, &bundled->catalog}.answer().find(operation);
  if (!found) return found.diagnostics();
  return bundled;
}

void ContractOption::declare(CLI::App& app, Bare bare) {
  catalog_.declare(app);
  CLI::Option* operation =
      app.add_option("--operation", operation_, "Check reports against this operation of the catalog")
          ->type_name("NAME");
  CLI::Option* contract = app.add_option("--contract", contract_, "... or against a result contract or a PreparedRun")
                              ->type_name("FILE")
                              ->excludes(operation);
  if (bare == Bare::schema_refused) return;
  app.add_option("--schema", schema_, "... or against a schema alone")
      ->type_name("FILE")
      ->excludes(operation)
      ->excludes(contract);
}

Result<IntakeOptions> ContractOption::for_intake() const {
  IntakeOptions options{.operation = operation_};
  if (schema_) {
    Result<Schema> schema = read_schema(*schema_);
    if (!schema) return schema.diagnostics();
    options.schema = *std::move(schema);
    return options;
  }
  if (contract_) {
    Result<Contract> contract = read_contract(*contract_);
    if (!contract) return contract.diagnostics();
    options.contract = *std::move(contract);
    return options;
  }
  if (!catalog_.given()) {
    options.nearby_catalog = [] {
      return os::kind_of("catalog.yml") == os::Kind::absent ? Catalog{} : read_catalog("catalog.yml");
    };
    return options;
  }
  Result<Catalog> named = read_catalog(catalog_.path());
  if (!named) return named.diagnostics();
  options.catalog = *std::move(named);
  return options;
}

}  // namespace playproof::cli
