#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace playproof {

/// One problem, where it is, and what to do about it.
/// It never holds report content, an undeclared key, a secret or another library's error text.
struct Diagnostic {
  std::string code;                        ///< Stable and snake_case: what programs branch on.
  std::string help;                        ///< The cause and the remedy, for people. The wording may change.
  std::optional<std::string> path;         ///< JSON Pointer into the checked value.
  std::optional<std::string> schema_path;  ///< JSON Pointer to the rule in the schema.
  std::optional<std::string> host;
  std::optional<std::string> file;
  std::optional<std::uint32_t> line;    ///< From 1.
  std::optional<std::uint32_t> column;  ///< From 1.

  bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// A JSON array of `{code, path, schema_path, help}`, each with the other fields where they are known.
std::string to_json(const Diagnostics& diagnostics);

}  // namespace playproof
