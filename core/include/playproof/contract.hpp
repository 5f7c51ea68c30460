#pragma once

#include <playproof/limits.hpp>
#include <playproof/names.hpp>
#include <playproof/schema.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace playproof {

inline constexpr std::string_view kPublisherProtocol = "aim_output_v1";
inline constexpr std::string_view kPublisherKey = "aim_output";  ///< The statistic that holds the envelope.

enum class Scope { per_host, global };
template <>
inline constexpr std::array<std::string_view, 2> kNames<Scope> = {"per_host", "global"};

/// What an operation promises to publish.
struct Declaration {
  std::string schema;  ///< The label that every envelope carries, such as `host_capabilities_v1`.
  Scope scope = Scope::per_host;
  bool required = true;
  std::size_t max_bytes_per_host = limits::kEnvelopeBytes;

  bool operator==(const Declaration&) const = default;
};

/// A declaration with its compiled schema. Cheap to copy, and safe to share between threads.
struct Contract {
  Declaration declaration;
  Schema schema;
  /// The operation of the PreparedRun that it was read from. A result of another operation does not meet it.
  std::optional<std::string> operation{};

  /// Reads a `result_contract`, or the PreparedRun that holds one, from JSON or YAML text.
  /// A `schema_digest` that is not that of its `data_schema` is refused as `schema_changed`.
  static Result<Contract> parse(std::string_view text, std::string_view file_name = {});
};

/// The `result_contract`: the declaration with `data_schema` and `schema_digest`.
std::string to_json(const Contract& contract);

}  // namespace playproof
