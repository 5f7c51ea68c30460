#include "base/codes/general.hpp"
#include "frame/checks.hpp"
#include "frame/command.hpp"
#include "frame/mixups.hpp"
#include "frame/options.hpp"

namespace playproof::cli {
namespace {

Result<api::Definition> read_definition(const std::string& path) {
  const Result<std::string> text = read_document(path);
  if (!text) return text.diagnostics();
  Result<Schema> schema = Schema::compile(*text, path);
  if (schema) return api::Definition{.schema = *std::move(schema)};
  if (!is_catalog(*text)) {
    if (const auto mixup = wrong_kind(*text, path, DocumentKind::schema)) return *mixup;
    return schema.diagnostics();
  }
  if (os::kind_of(path) != os::Kind::file) {
    return Diagnostic{.code = codes::invalid_argument,
                      .help =
                          "A catalog needs `schemas/` beside it, so it cannot come from a pipe. Unpack both into a "
                          "folder, as with `git archive`.",
                      .file = path};
  }
  Result<CatalogFile> file = CatalogFile::load(path);
  if (!file) return file.diagnostics();
  return api::Definition{.catalog = std::move(file->catalog)};
}

class SchemaDiffCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("OLD", old_path_, "The earlier schema or catalog")->type_name("")->required();
    app.add_option("NEW", new_path_, "The later one")->type_name("")->required();
    app.add_option("--require", requirement_,
                   "Exit 1 unless old reports stay valid (backward, the default), new ones suit old readers (forward), "
                   "or both (full)")
        ->check(CLI::IsMember(std::vector<std::string>(kNames<Requirement>.begin(), kNames<Requirement>.end())))
        ->type_name("");
    checks_.declare_files(app, "Also tell which of these checks the change breaks, and exit 1 if any");
    output_.declare(app);
  }

  Result<Exit> run() override {
    const Result<api::Definition> before = read_definition(old_path_);
    if (!before) return before.diagnostics();
    const Result<api::Definition> after = read_definition(new_path_);
    if (!after) return after.diagnostics();
    const Result<std::vector<Check>> checks = checks_.load();
    if (!checks) return checks.diagnostics();
    const Result<api::Difference> difference = api::diff_with_checks(*before, *after, *checks);
    if (!difference) return difference.diagnostics();
    const Requirement requirement = named<Requirement>(requirement_).value_or(Requirement::full);
    return output_.show(*difference, exit_code(*difference, requirement));
  }

 private:
  std::string old_path_;
  std::string new_path_;
  std::string requirement_ = "backward";
  ChecksOption checks_;
  Output output_;
};

/// A command that writes a schema, or the schemas of a catalog, in another language.
class SchemaTranslation : public Command {
 public:
  void declare(CLI::App& app) override {
    CLI::Option* file = app.add_option("FILE", path_, "A schema or a catalog; without it, the catalog of -c");
    catalog_.declare(app);
    file->type_name("")->excludes("-c");
    output_.declare(app);
  }

  Result<Exit> run() final {
    const std::string path = path_ ? *path_ : catalog_.path();
    const Result<api::Definition> source = read_definition(path);
    if (!source) return source.diagnostics();
    return write(*source, path, output_);
  }

 private:
  virtual Result<Exit> write(const api::Definition& source, const std::string& path, const Output& output) = 0;

  std::optional<std::string> path_;
  CatalogOption catalog_;
  Output output_;
};

class SchemaTypesCommand final : public SchemaTranslation {
 public:
  void declare(CLI::App& app) override {
    SchemaTranslation::declare(app);
    app.add_option("--name", name_, "The name of a single schema's type, in place of the file's")->type_name("NAME");
  }

 private:
  Result<Exit> write(const api::Definition& source, const std::string& path, const Output& output) override {
    const Result<api::Text> types = api::WriteTypes{source, {name_}, path}.answer();
    if (!types) return types.diagnostics();
    return output.json() ? output.write_json(to_json(*types)) : output.write(types->text);
  }

  std::optional<std::string> name_;
};

class SchemaExportCommand final : public SchemaTranslation {
  Result<Exit> write(const api::Definition& source, const std::string& /*path*/, const Output& output) override {
    const Result<api::JsonText> exported = api::ExportJsonSchema{source}.answer();
    if (!exported) return exported.diagnostics();
    return output.write_json(exported->json);
  }
};

const Registration kSchema({.name = "schema", .summary = "Compare and convert schemas, and write types for them"});

const Registration kSchemaDiff({
    .name = "schema diff",
    .summary = "Tell exactly what a change to a schema or a catalog breaks",
    .examples = "playproof schema diff old.yml schemas/host_summary_v1.yml\n"
                "playproof schema diff base/catalog.yml catalog.yml --require full --checks checks.yml",
    .make = make<SchemaDiffCommand>,
});

const Registration kSchemaTypes({
    .name = "schema types",
    .summary = "Write TypeScript types for a schema or a catalog",
    .examples = "playproof schema types catalog.yml -o src/reports.ts\n"
                "playproof schema types schemas/host_summary_v1.yml --name HostSummary",
    .make = make<SchemaTypesCommand>,
});

const Registration kSchemaExport({
    .name = "schema export",
    .summary = "Write a schema or a catalog as plain JSON Schema 2020-12",
    .examples = "playproof schema export schemas/host_summary_v1.yml -o host_summary_v1.schema.json",
    .make = make<SchemaExportCommand>,
});

}  // namespace
}  // namespace playproof::cli
