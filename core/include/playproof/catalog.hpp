#pragma once

#include <playproof/contract.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace playproof {

/// A file that a review covers. The name is relative and uses `/`, so that moving the folder changes nothing.
struct SourceFile {
  std::string name;
  std::string bytes;
};

/// One entry of a catalog. Paths are as written: relative to the catalog's folder.
struct Operation {
  std::string name;
  std::optional<std::string> description;
  std::optional<std::string> playbook;
  std::vector<std::string> sources;    ///< Further files or folders that the revision covers.
  std::optional<std::string> targets;  ///< A host pattern that replaces the hosts of the plays.
  std::optional<Contract> contract;    ///< Absent when the operation publishes no report.
  SourceFile schema_file;              ///< The very bytes that `contract` was compiled from; empty without one.
};

/// The reviewed operations. Safe to share between threads.
struct Catalog {
  /// Gives the bytes of a file in `schemas/` beside the catalog. The name is a checked basename.
  using SchemaReader = std::function<Result<std::string>(const std::string& basename)>;

  std::vector<Operation> operations;  ///< In byte order of their names.

  /// Reads `catalog.yml` and compiles every schema that it names. Reports all problems, with file and line.
  static Result<Catalog> parse(std::string_view text, const SchemaReader& read_schema, std::string_view file_name = {});

  /// The operation of that name, or an `unknown_operation` diagnostic that suggests the nearest one.
  Result<Operation> find(std::string_view name) const;
};

/// What a reviewer approves: an operation at one revision of its files.
struct PreparedRun {
  std::string operation;
  std::string revision;              ///< `sha256:…`. Any changed byte of a source or the declaration changes it.
  std::vector<std::string> sources;  ///< The files that `revision` covers, in byte order.
  std::optional<Contract> contract;
};

/// Hashes the operation's declaration and schema together with `sources`, whose order does not matter.
PreparedRun prepare(const Operation& operation, std::vector<SourceFile> sources);

/// `{operations: [{name, description, playbook, targets, result}]}`, each `result` being a contract or null.
std::string to_json(const Catalog& catalog);
/// `{operation, revision, sources, result_contract}`
std::string to_json(const PreparedRun& prepared);

}  // namespace playproof
