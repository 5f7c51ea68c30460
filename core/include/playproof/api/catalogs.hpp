#pragma once

#include <playproof/api/answers.hpp>
#include <playproof/authoring.hpp>
#include <playproof/drafting.hpp>
#include <playproof/evolution.hpp>
#include <playproof/intake.hpp>
#include <playproof/query.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

/// Catalogs, and the tools for those who write them.
namespace playproof::api {

struct CompileCatalog {
  std::string_view source;
  std::vector<NamedInput> schemas;  ///< The files of its `schemas/` folder, by basename.
  Result<Catalog> answer() const;
};

struct BundledCatalog {
  Catalog answer() const { return bundled_catalog(); }
};

struct ShowCatalog {
  const Catalog* catalog = nullptr;
  JsonText answer() const { return {to_json(*catalog)}; }
};

/// The operations that can be named: a catalog's own, and the bundled ones whose names it does not take.
struct ListOperations {
  const Catalog* catalog = nullptr;
  const Catalog* bundled = nullptr;  ///< As it is installed beside its playbooks. It may be null.
  Catalog answer() const;
};

/// The revision of an operation, from the bytes of its sources.
struct PrepareRun {
  const Operation* operation = nullptr;
  std::vector<SourceFile> sources;
  PreparedRun answer() && { return prepare(*operation, std::move(sources)); }
};

/// Refuses with `stale_revision` unless `reviewed` is the revision that was just prepared.
struct CheckRevision {
  const PreparedRun* prepared = nullptr;
  std::string_view reviewed;
  Result<Done> answer() const;
};

/// The name of the operation that a result belongs to. It is empty for a result that needs none.
struct OperationOf {
  const Catalog* catalog = nullptr;
  std::string_view result;
  Result<Text> answer() const;
};

/// A schema, or a catalog with its schemas. Exactly one is set.
struct Definition {
  std::optional<Schema> schema;
  std::optional<Catalog> catalog;
};

struct Difference {
  std::variant<SchemaDiff, CatalogDiff> of;
};
std::string to_json(const Difference& difference);
std::string to_text(const Difference& difference, TextStyle style = {});
Exit exit_code(const Difference& difference, Requirement requirement);

/// Of two schemas or of two catalogs, with what the revision does to each check.
Result<Difference> diff_with_checks(const Definition& before, const Definition& after,
                                    const std::vector<Check>& checks);

struct DiffOptions {
  std::optional<std::string_view> checks;  ///< The text of a checks file.
};

struct Diff {
  Definition before;
  Definition after;
  DiffOptions options;
  Result<Difference> answer() const;
};

struct TypesOptions {
  std::optional<std::string> name;  ///< Of a single schema's type. A catalog's types take the names of its schemas.
};

struct WriteTypes {
  Definition definition;
  TypesOptions options;
  std::string file_name;  ///< Names a single schema's type when `options` does not.
  Result<Text> answer() const;
};

struct ExportJsonSchema {
  Definition definition;
  Result<JsonText> answer() const;
};

struct ConvertSchema {
  std::string_view source;
  std::string file_name;  ///< It only labels diagnostics.
  Result<Conversion> answer() const { return convert_schema(source, file_name); }
};

/// A project of just these files, each named by its path.
struct OpenProject {
  std::vector<NamedInput> files;
  Project answer() const;
};

struct InitOperation {
  const Project* project = nullptr;
  InitOptions options;
  Result<Starter> answer() const { return init(*project, options); }
};

struct LintProject {
  const Project* project = nullptr;
  LintOptions options;
  Result<Lint> answer() const { return lint(*project, options); }
};

}  // namespace playproof::api
