#pragma once

#include <string>

/// Answers that have no type of their own in the library.
namespace playproof::api {

/// A document for people or for another tool.
struct Text {
  std::string text;
};
/// The text as one JSON string.
std::string to_json(const Text& answer);

/// Compact JSON.
struct JsonText {
  std::string json;
};
inline std::string to_json(JsonText answer) { return std::move(answer.json); }

}  // namespace playproof::api
