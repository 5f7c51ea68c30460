#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "json/simd.hpp"

namespace playproof::schema {

/// A short text that the input is expected to hold next, compared in one or two vector operations.
/// It is a shortcut only: it never matches when it is too long or the input is near its end.
class Literal {
 public:
  static constexpr std::ptrdiff_t kCapacity = 2 * json::simd::kWidth;

  Literal() = default;
  explicit Literal(std::string_view text) {
    if (text.empty() || text.size() > bytes_.size()) return;
    std::copy(text.begin(), text.end(), bytes_.begin());
    size_ = static_cast<std::uint32_t>(text.size());
    compared_ = UINT32_MAX >> (bytes_.size() - text.size());
  }

  /// After a match at least one more byte can be read.
  bool starts(const char* at, const char* end) const {
    if (end - at <= kCapacity) return false;
    json::simd::Mask equal = json::simd::equal_bytes(at, bytes_.data());
    if (size_ > json::simd::kWidth)
      equal |= json::simd::equal_bytes(at + json::simd::kWidth, bytes_.data() + json::simd::kWidth)
               << json::simd::kWidth;
    return (~equal & compared_) == 0;
  }

  std::uint32_t size() const { return size_; }

 private:
  std::array<char, kCapacity> bytes_{};
  std::uint32_t size_ = 0;
  json::simd::Mask compared_ = UINT32_MAX;  ///< With no size, it asks for bytes that are never compared.
};

}  // namespace playproof::schema
