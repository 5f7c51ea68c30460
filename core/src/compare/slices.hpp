#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Takes compact JSON apart one level at a time, without a tree. Values point into the text. Two compact scalars are
/// equal exactly when their texts are.
namespace playproof::slices {

struct Member {
  std::string key;
  std::string_view value;
};

inline bool is_object(std::string_view value) { return value.starts_with('{'); }
inline bool is_array(std::string_view value) { return value.starts_with('['); }
inline bool is_string(std::string_view value) { return value.starts_with('"'); }

/// Empty for a value that is no object.
std::vector<Member> members_of(std::string_view value);

/// Empty for a value that is no array.
std::vector<std::string_view> items_of(std::string_view value);

std::optional<std::string_view> find(const std::vector<Member>& members, std::string_view key);

/// A string's content, and any other value's JSON.
std::string plain(std::string_view value);

}  // namespace playproof::slices
