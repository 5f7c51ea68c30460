#pragma once

#include <string>
#include <vector>

/// Answers that have no type of their own in the library.
namespace playproof::api {

/// A document for people or for another tool.
struct Text {
  std::string text;
};
/// The text as one JSON string.
std::string to_json(const Text& answer);

/// A binding may hand them over as they lie in memory.
struct Numbers {
  std::vector<double> values;
};
/// An array, in which NaN is null.
std::string to_json(const Numbers& answer);

/// Compact JSON.
struct JsonText {
  std::string json;
};
inline std::string to_json(JsonText answer) { return std::move(answer.json); }

}  // namespace playproof::api
