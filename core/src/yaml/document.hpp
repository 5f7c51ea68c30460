#pragma once

#include <playproof/result.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "json/tree.hpp"

namespace playproof::yaml {

/// Where a value was written. The children line up with the value's items or members.
struct Origin {
  std::uint32_t line = 0;  ///< Of the key, for a member. From 1.
  std::uint32_t column = 0;
  std::string tag;  ///< Such as `!vault`; empty for an untagged value.
  std::vector<Origin> children;
};

/// A value of a Document together with its place. It must not outlive the document.
class Node {
 public:
  Node(const Json& value, const Origin& origin, const std::string& file, std::string_view key = {})
      : value_(&value), origin_(&origin), file_(&file), key_(key) {}

  const Json& value() const { return *value_; }
  const Origin& origin() const { return *origin_; }
  /// Its name in the mapping that holds it.
  std::string_view key() const { return key_; }

  /// Items or members, in order; none for a scalar.
  std::vector<Node> children() const;
  std::optional<Node> find(std::string_view key) const;

  /// A diagnostic that points at this value's file and line.
  Diagnostic problem(std::string_view code, std::string help) const;

 private:
  const Json* value_;
  const Origin* origin_;
  const std::string* file_;
  std::string_view key_;
};

struct Document {
  Json value;  ///< Null for an empty file.
  Origin origin;
  std::string file;

  Node root() const { return {value, origin, file}; }
};

inline constexpr std::string_view kNumberTag = "number";

struct Options {
  /// Read it as Ansible reads a playbook: any tag is kept, and the last of two equal keys wins.
  bool playbook = false;
  /// Keep any tag, but refuse equal keys.
  bool any_tag = false;
  /// Keep numbers as the text that was written, as a password such as `007` needs. Their tag is kNumberTag.
  bool numbers_as_text = false;
};

/// `not_text`, with line and column, for bytes that are not UTF-8 or are control characters.
std::optional<Diagnostic> refuse_non_text(std::string_view text);

/// Reads one document of JSON, or of YAML as Ansible's users write it: anchors, `<<`, `yes` and `no`, keys as text.
/// Diagnostics carry `file_name`, line and column, and never quote the text.
Result<Document> parse(std::string_view text, std::string_view file_name = {}, const Options& options = {});

/// The same for JSON alone. A program that calls only this one links no YAML parser.
Result<Document> parse_json(std::string_view text);

}  // namespace playproof::yaml
