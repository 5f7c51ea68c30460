#pragma once

#include <playproof/authoring.hpp>
#include <playproof/catalog.hpp>
#include <playproof/schema.hpp>
#include <playproof/words.hpp>

#include <string>
#include <string_view>
#include <vector>

/// First drafts: a schema from an ordinary JSON Schema, and a whole operation from samples of its report.
namespace playproof {

struct Conversion {
  /// It accepts all that the original does, within the protocol's limits and its rule on secret names, and more only
  /// where `dropped` says so.
  Schema schema;
  std::string yaml;     ///< The same, as a file for `schemas/`.
  Diagnostics dropped;  ///< `dropped_constraint`, in the original's order. `schema_path` points into the original.
};

/// Turns a JSON Schema of draft 4 to 2020-12, in JSON or YAML, into the subset. It fetches nothing. Fails with
/// `inconvertible_schema`, `secret_name`, `invalid_schema`, or as reading any document may.
Result<Conversion> convert_schema(std::string_view text, std::string_view file_name = {});

/// `{schema, yaml, dropped}`
std::string to_json(const Conversion& conversion);

struct InitOptions {
  std::string name;                     ///< Of the new operation.
  std::vector<SourceFile> samples;      ///< What a host should report, in JSON or YAML. At least one.
  std::string catalog = "catalog.yml";  ///< It need not exist. The other files go beside it.
};

/// The files of a new operation. Write `created` first, and then `catalog`, which refers to them.
struct Starter {
  std::string operation;
  std::vector<SourceFile> created;  ///< The schema, the playbook and the checks, by path.
  SourceFile catalog;               ///< All that it held, and the new entry.
  bool catalog_is_new = false;
  Diagnostics warnings;  ///< `unknown_type`, for each field of which the samples show no value.
};

/// Drafts an operation. It writes nothing, and fails with `already_exists` when a name is taken or a file in `created`
/// is there with other bytes.
Result<Starter> init(const Project& project, const InitOptions& options);

/// `{operation, created: [PATH], updated: [PATH], warnings}`
std::string to_json(const Starter& starter);
/// The files, and what to do next.
std::string to_text(const Starter& starter, TextStyle style = {});

}  // namespace playproof
