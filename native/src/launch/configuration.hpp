#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace playproof::launching {

/// The effective settings that the launcher adds to or acts on, wherever the user made them.
struct Configuration {
  std::vector<std::string> callbacks;
  std::vector<std::string> collection_folders;
  bool finds_collections_on_python_path = true;
  bool ask_pass = false;
  bool ask_become_pass = false;
  bool ask_vault_pass = false;
  std::vector<std::string> vault_ids;
  std::string vault_identity = "default";
  std::optional<std::string> become_method_in_prompt;  ///< Absent when the prompt says `BECOME`.

  /// Reads the output of `ansible-config dump --format json`.
  static std::optional<Configuration> parse(std::string_view dump);
};

}  // namespace playproof::launching
