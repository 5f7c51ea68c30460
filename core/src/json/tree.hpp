#pragma once

#include <playproof/limits.hpp>
#include <playproof/result.hpp>

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "json/lexer.hpp"

namespace playproof {

/// A JSON tree, for everything that is not hot. Members keep their order, and looking one up takes linear time.
/// Use the functions below in place of its own `parse`, `dump` and `==`: those differ from JavaScript and between
/// our targets.
using Json = nlohmann::ordered_json;

namespace json {

struct ParseOptions {
  std::size_t max_depth = limits::kDocumentDepth;
  std::size_t max_nodes = limits::kDocumentNodes;
  Dialect dialect = Dialect::strict;
};

/// Fails with `malformed_json`, `duplicate_key` or `document_too_complex`.
/// A number is an integer in the tree exactly when its value is whole and within limits::kNumberMagnitude.
Result<Json> parse(std::string_view text, const ParseOptions& options = {});

/// The `document_too_complex` diagnostic for these bounds.
Diagnostic too_complex(const ParseOptions& options = {});

/// What JSON.stringify gives.
std::string stringify(const Json& value);

/// The RFC 8785 form. Two values are equal exactly when their canonical forms are.
std::string canonical(const Json& value);

/// A number as `parse` would store it.
Json make_number(double number);

/// An object from members whose keys are known to differ, in linear time.
Json make_object(std::vector<std::pair<std::string, Json>> members);

/// The member of that name; null when there is none, or when `object` is no object.
const Json* find(const Json& object, std::string_view key);

}  // namespace json
}  // namespace playproof
