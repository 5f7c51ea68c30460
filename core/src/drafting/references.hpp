#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "yaml/document.hpp"

namespace playproof::drafting {

/// A value of a JSON Schema document.
struct Located {
  yaml::Node node;
  std::string pointer;

  Located child(const yaml::Node& member) const;
  std::optional<Located> find(std::string_view keyword) const;
};

/// Finds what a `$ref` means within its own document: by JSON Pointer, by anchor, or by an `$id` that the document has.
class References {
 public:
  explicit References(const yaml::Node& root);

  /// Whether the reference, written in the schema `from`, stays in the document.
  bool is_local(const Located& from, std::string_view reference) const;
  std::optional<Located> resolve(const Located& from, std::string_view reference) const;

 private:
  struct Entry {
    yaml::Node node;
    const Json* parent = nullptr;
    std::size_t index = 0;           ///< In a parent that is a list.
    const Json* resource = nullptr;  ///< The nearest schema with an `$id`, or the root.
  };

  void add(const Entry& entry);
  const Json* resource_of(const Located& from, std::string_view reference) const;
  std::string pointer_of(const Json* value) const;

  std::map<const Json*, Entry> entries_;
  std::map<std::pair<const Json*, std::string>, const Json*> children_;  ///< By parent and key or index.
  std::map<std::pair<const Json*, std::string>, const Json*> anchors_;   ///< By resource and name.
  std::map<const Json*, std::string> addresses_;
  std::map<std::string, const Json*> resources_;  ///< By address.
};

}  // namespace playproof::drafting
