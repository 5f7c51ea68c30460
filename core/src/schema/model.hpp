#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// A schema by its meaning: what the scanner's tables are built from, and what tools that reason about schemas read.
namespace playproof::schema {

/// The JSON types that a node admits, as bits. The keyword `number` sets both kInteger and kFraction.
using Types = std::uint8_t;
inline constexpr Types kNull = 1;
inline constexpr Types kBoolean = 2;
inline constexpr Types kInteger = 4;
inline constexpr Types kFraction = 8;
inline constexpr Types kString = 16;
inline constexpr Types kArray = 32;
inline constexpr Types kObject = 64;
inline constexpr Types kNumber = kInteger | kFraction;
inline constexpr Types kAnyType = 127;

inline constexpr std::array<std::pair<std::string_view, Types>, 7> kTypeNames = {{{"object", kObject},
                                                                                  {"array", kArray},
                                                                                  {"string", kString},
                                                                                  {"number", kNumber},
                                                                                  {"integer", kInteger},
                                                                                  {"boolean", kBoolean},
                                                                                  {"null", kNull}}};

/// What a key with a secret name must hold in an open object, whatever its type would have been.
inline constexpr std::string_view kRedacted = "[REDACTED]";

struct Node;

struct Property {
  std::string name;
  bool required = false;
  /// Null for a name that an open object requires without declaring it: it is then checked like any undeclared key.
  std::shared_ptr<const Node> node;
};

/// All keywords apply together, each to the types that it speaks of. A default Node is the schema `{}`.
/// So an object in `members` must also be allowed by `properties` or `open`.
struct Node {
  Types types = kAnyType;
  std::vector<Property> properties;  ///< As written, then the undeclared names of `required`.
  /// Undeclared keys are allowed, with any value at any depth, except that secret names hold kRedacted.
  bool open = false;
  std::shared_ptr<const Node> items;                ///< Null means `{}`, in which objects are closed.
  std::optional<std::vector<std::string>> members;  ///< `enum`: canonical JSON texts, as written, without repeats.
  std::optional<std::uint64_t> max_items;
  std::optional<std::uint64_t> max_length;
  std::optional<double> minimum;
  std::optional<double> maximum;
  std::optional<std::string> description;
  std::string pointer;  ///< Its place in the schema.
};

/// The names of `node.properties`.
std::vector<std::string_view> declared_names(const Node& node);

/// The schema of a declared property; null when there is none, or `node` is null.
const Node* find_property(const Node* node, std::string_view name);

/// The names of the `type` keyword for these bits, such as `integer or null`.
std::string describe(Types types);

/// The Jinja2 filter that turns text into a number or boolean of these types, such as `| int`.
inline std::string_view filter_for(Types types) {
  return (types & kFraction) != 0 ? "| float" : (types & kInteger) != 0 ? "| int" : "| bool";
}

}  // namespace playproof::schema
