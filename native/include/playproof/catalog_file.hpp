#pragma once

#include <playproof/catalog.hpp>

#include <atomic>
#include <optional>
#include <string>
#include <string_view>

namespace playproof {

/// A catalog and the folder that its paths are relative to. Safe to share between threads.
struct CatalogFile {
  Catalog catalog;
  std::string folder;

  /// Reads a catalog and the schemas in `schemas/` beside it. A schema that links out of that folder is refused.
  static Result<CatalogFile> load(const std::string& path);
};

/// The folder of the bundled `catalog.yml`, `schemas/` and `ansible/`: in the tree that the running program is
/// installed in, else in that of the headers which it was compiled with, else where the library was to be installed.
std::string bundled_folder();

/// For the library's own use: an installed tree can be moved, and only your compiler knows where it is.
namespace installation {
inline std::atomic<const char*> header = nullptr;
[[maybe_unused]] static const bool kHeaderIsNoted =
    std::string_view(__FILE__).ends_with("native/include/playproof/catalog_file.hpp") || (header = __FILE__) != nullptr;
}  // namespace installation

/// `./catalog.yml` when there is one, else the bundled catalog.
std::string default_catalog_path();

/// A PreparedRun with what it takes to start it. An empty one stands for the playbooks among Ansible's arguments, with
/// no operation, revision or report.
struct PreparedPlaybook {
  PreparedRun run;
  std::optional<std::string> playbook;  ///< As a path from the working folder. Absent when nothing names one.
  std::optional<std::string> targets;   ///< The catalog's host pattern.
  Diagnostics uncovered;  ///< What the playbook pulls in that the revision cannot cover, such as dynamic includes.

  struct Origin {
    Operation operation;
    std::string folder;  ///< The catalog's.
  };
  std::optional<Origin> origin;  ///< What `prepare` made it from, so that `launch` can read the files again.
};

/// `{operation, revision, sources, result_contract, uncovered}`
std::string to_json(const PreparedPlaybook& prepared);

/// Reads the operation's sources, its playbook and what that statically pulls in, as they are now, and hashes them
/// with the catalog's schema.
/// `playbook`, a path from the working folder, replaces the catalog's.
Result<PreparedPlaybook> prepare(const CatalogFile& catalog, std::string_view operation,
                                 const std::optional<std::string>& playbook = {});

/// The same for a run with LaunchOptions::working_folder, whose `ansible.cfg` says where roles and collections are.
Result<PreparedPlaybook> prepare(const CatalogFile& catalog, std::string_view operation,
                                 const std::optional<std::string>& playbook, const std::string& working_folder);

/// Refuses with `stale_revision` unless `reviewed` is the revision that was just prepared.
Result<Done> check_revision(const PreparedRun& prepared, std::string_view reviewed);

}  // namespace playproof
