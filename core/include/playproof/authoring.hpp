#pragma once

#include <playproof/catalog.hpp>
#include <playproof/names.hpp>
#include <playproof/schema.hpp>
#include <playproof/words.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Tools for those who write reports: types and JSON Schema for a schema, and checks of playbooks before they run.
namespace playproof {

/// A TypeScript module that imports nothing. `host_summary_v1` gives the type `HostSummaryV1`, and a constant of the
/// same name, `{schema, digest}`, for `contract.read(input, { expected })`.
std::string to_typescript(const Schema& schema, std::string_view name);
/// The same for each schema name of the catalog.
std::string to_typescript(const Catalog& catalog);

/// JSON Schema 2020-12, as compact JSON, with closed objects made explicit. It leaves out the protocol's limits and
/// the rule on secret names.
std::string to_json_schema(const Schema& schema);
/// One document with each schema of the catalog under `$defs`, by its name. It accepts what any of them accepts.
std::string to_json_schema(const Catalog& catalog);

/// The files that playbooks may pull in. Paths use `/`, and are absolute or start at the working folder.
struct Project {
  enum class Kind { absent, file, folder };

  std::function<Kind(const std::string& path)> kind_of;
  std::function<Result<std::string>(const std::string& path)> read;
  /// The names in a folder, in any order; none for anything else.
  std::function<std::vector<std::string>(const std::string& path)> list;

  // Where Ansible looks after the folders beside a playbook.
  std::vector<std::string> role_folders;
  std::vector<std::string> collection_folders;  ///< Each holds `ansible_collections`.

  /// A project of just these files.
  static Project of(std::vector<SourceFile> files);
};

/// What a playbook statically pulls in.
struct Coverage {
  struct Source {
    std::string path;  ///< A file, or a folder of which everything counts.
    /// From the playbook's folder. What was found in a role folder or a collection folder is named from that one.
    std::string name;
    bool beside_playbook = true;  ///< Whether `name` is from the playbook's folder.
  };

  std::vector<Source> sources;     ///< The playbook itself is not among them.
  Diagnostics uncovered;           ///< What is only known at run time, or is not there. `file` is a path.
  std::vector<std::string> plays;  ///< In order, named as a result names them. Empty unless all could be read.
};

/// Follows imports, includes, roles and variable files, and adds the plugins and variables beside each playbook.
Coverage find_sources(const Project& project, const std::string& playbook);

/// An error will fail a run, a warning may, and a note names what could not be checked.
enum class Severity { error, warning, note };
template <>
inline constexpr std::array<std::string_view, 3> kNames<Severity> = {"error", "warning", "note"};

struct Finding {
  std::string file;
  std::uint32_t line = 1;
  std::uint32_t column = 1;
  Severity severity = Severity::error;
  std::string rule;                      ///< Stable and snake_case.
  std::optional<std::string> operation;  ///< Absent for a fault of the catalog or a schema.
  std::string message;                   ///< It never quotes a report's data.
  std::string fix;

  bool operator==(const Finding&) const = default;
};

struct Lint {
  std::vector<Finding> findings;  ///< By file and line.
};

struct LintOptions {
  std::string catalog = "catalog.yml";
  std::optional<std::string> operation;  ///< Check only this one.
  std::optional<std::string> playbook;   ///< In place of that operation's own.
  /// Checks files to compile against the catalog. By default `checks.yml` and `checks/OPERATION.yml`.
  std::vector<std::string> checks;
};

/// Finds before a run what would fail after it. It fails only when the catalog cannot be read at all, or lacks the
/// operation that was asked for.
Result<Lint> lint(const Project& project, const LintOptions& options = {});

/// The findings for a catalog that was refused with these diagnostics.
Lint lint_of_refusal(const Diagnostics& diagnostics, std::string_view catalog);

/// `{ok, findings: [{file, line, column, severity, rule, operation, message, fix}]}`; `ok` is false with any error.
std::string to_json(const Lint& report);
std::string to_text(const Lint& report, TextStyle style = {});
/// One workflow command a line, which GitHub Actions shows beside the code.
std::string to_github_annotations(const Lint& report);
Exit exit_code(const Lint& report);

}  // namespace playproof
