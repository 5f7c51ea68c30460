#include <playproof/authoring.hpp>
#include <playproof/evolution.hpp>

#include "frame/command.hpp"
#include "frame/mixups.hpp"
#include "frame/options.hpp"
#include "json/writer.hpp"

namespace playproof::cli {
namespace {

/// What a `schema` command is given. Exactly one is set.
struct SchemaOrCatalog {
  std::optional<Schema> schema;
  std::optional<Catalog> catalog;
};

Result<SchemaOrCatalog> read_schema_or_catalog(const std::string& path) {
  const Result<std::string> text = read_document(path);
  if (!text) return text.diagnostics();
  Result<Schema> schema = Schema::compile(*text, path);
  if (schema) return SchemaOrCatalog{.schema = *std::move(schema)};
  if (!is_catalog(*text)) {
    if (const auto mixup = wrong_kind(*text, path, DocumentKind::schema)) return *mixup;
    return schema.diagnostics();
  }
  if (os::kind_of(path) != os::Kind::file) {
    return Diagnostic{.code = "invalid_argument",
                      .help =
                          "A catalog needs `schemas/` beside it, so it cannot come from a pipe. Unpack both into a "
                          "folder, as with `git archive`.",
                      .file = path};
  }
  Result<CatalogFile> file = CatalogFile::load(path);
  if (!file) return file.diagnostics();
  return SchemaOrCatalog{.catalog = std::move(file->catalog)};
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
    output_.declare(app);
  }

  Result<Exit> run() override {
    const Result<SchemaOrCatalog> before = read_schema_or_catalog(old_path_);
    if (!before) return before.diagnostics();
    const Result<SchemaOrCatalog> after = read_schema_or_catalog(new_path_);
    if (!after) return after.diagnostics();
    if (before->schema && after->schema) return show(diff(*before->schema, *after->schema));
    if (before->catalog && after->catalog) return show(diff(*before->catalog, *after->catalog));
    return Diagnostic{.code = "invalid_argument",
                      .help = "One file is a schema and the other a catalog. Give two schemas or two catalogs."};
  }

 private:
  template <class Diff>
  Result<Exit> show(const Diff& difference) const {
    return output_.show(difference,
                        exit_code(difference, named<Requirement>(requirement_).value_or(Requirement::full)));
  }

  std::string old_path_;
  std::string new_path_;
  std::string requirement_ = "backward";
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
    const Result<SchemaOrCatalog> source = read_schema_or_catalog(path);
    if (!source) return source.diagnostics();
    return write(*source, path, output_);
  }

 private:
  virtual Result<Exit> write(const SchemaOrCatalog& source, const std::string& path, const Output& output) = 0;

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
  Result<Exit> write(const SchemaOrCatalog& source, const std::string& path, const Output& output) override {
    if (source.catalog && name_) {
      return Diagnostic{.code = "invalid_argument",
                        .help = "--name is for a single schema. A catalog's types take the names of its schemas."};
    }
    const std::string file_name = path.substr(path.rfind('/') + 1);
    const std::string name = name_.value_or(file_name.substr(0, file_name.rfind('.')));
    const std::string types =
        source.schema ? to_typescript(*source.schema, name) : to_typescript(source.catalog.value());
    return output.json() ? output.write_json(json::quote(types)) : output.write(types);
  }

  std::optional<std::string> name_;
};

class SchemaExportCommand final : public SchemaTranslation {
  Result<Exit> write(const SchemaOrCatalog& source, const std::string& /*path*/, const Output& output) override {
    return output.write_json(source.schema ? to_json_schema(*source.schema) : to_json_schema(source.catalog.value()));
  }
};

const Registration kSchema({.name = "schema", .summary = "Compare schemas, and write types or JSON Schema for them"});

const Registration kSchemaDiff({
    .name = "schema diff",
    .summary = "Tell exactly what a change to a schema or a catalog breaks",
    .examples = "playproof schema diff old.yml schemas/host_summary_v1.yml\n"
                "playproof schema diff base/catalog.yml catalog.yml --require full",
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
