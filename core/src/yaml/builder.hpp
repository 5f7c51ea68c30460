#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "yaml/document.hpp"

namespace playproof::yaml {

/// Thrown to stop a parser at the first problem. It never leaves this module.
struct Refusal {
  Diagnostic diagnostic;
};

/// Marks an unquoted `<<`.
inline constexpr std::string_view kMergeTag = "merge";

[[noreturn]] void refuse(const Origin& origin, std::string_view code, std::string_view help);

/// Builds a document from a parser's events, within the limits on depth and nodes. Anchor 0 means none.
class Builder {
 public:
  explicit Builder(const Options& options) : options_(options) {}

  /// `written` is what the scalar means as a key.
  void scalar(Json value, std::string_view written, Origin origin, std::size_t anchor = 0);
  void begin(bool mapping, Origin origin, std::size_t anchor = 0);
  void end();
  void alias(const Origin& origin, std::size_t anchor);

  Document take() { return {std::move(root_.value), std::move(root_.origin)}; }

 private:
  struct Value {
    Json value;
    Origin origin;
    std::string written;
    std::size_t height = 0;  ///< Levels of containers in it.
    std::size_t nodes = 1;
    std::size_t bytes = 0;  ///< Of its text.
  };

  struct Container {
    bool mapping = false;
    std::size_t anchor = 0;
    Value whole;
    std::vector<std::pair<std::string, Json>> members;
    std::map<std::string, std::size_t> member_index;
    std::optional<Value> key;
    std::vector<Value> merges;
  };

  void charge(const Value& value, const Origin& origin);
  void add(Value value, std::size_t anchor);
  void add_member(Container& container, Value value) const;
  static void merge(Container& container, Json& source, Origin& origin);

  Options options_;
  std::vector<Container> open_;
  std::map<std::size_t, Value> anchors_;
  Value root_;
  std::size_t nodes_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace playproof::yaml
