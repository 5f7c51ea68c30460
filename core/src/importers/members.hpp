#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "json/reader.hpp"

namespace playproof::importers {

/// The members of one JSON object, each as its text, for sources in which any field may be absent or of another type.
/// Anything that is not a well-formed object has no members. The text must outlive it.
class Members {
 public:
  explicit Members(std::string_view text);

  bool valid() const { return valid_; }
  bool empty() const { return members_.empty(); }

  /// The value's JSON text; empty when there is none.
  std::string_view operator[](std::string_view key) const;
  bool has(std::string_view key) const { return !(*this)[key].empty(); }
  bool is_true(std::string_view key) const { return (*this)[key] == "true"; }
  /// The decoded string; empty for any other value.
  std::string string(std::string_view key) const;
  std::optional<std::uint32_t> count(std::string_view key) const;

 private:
  std::vector<std::pair<std::string_view, std::string_view>> members_;
  bool valid_ = false;
};

}  // namespace playproof::importers
