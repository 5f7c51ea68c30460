#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

namespace playproof::json {

/// A string that is only added to. Emscripten's library adds one character to a std::string in a dozen calls.
class Output {
 public:
  void operator+=(char c) { *extend(1) = c; }
  void operator+=(std::string_view text) {
    if (!text.empty()) std::memcpy(extend(text.size()), text.data(), text.size());
  }

  void reserve(std::size_t bytes) { bytes_.reserve(bytes); }

  std::string take() {
    bytes_.resize(std::exchange(size_, 0));
    return std::exchange(bytes_, {});
  }

 private:
  char* extend(std::size_t count) {
    size_ += count;
    if (size_ > bytes_.size()) [[unlikely]]
      grow();
    return bytes_.data() + size_ - count;
  }

  [[gnu::noinline]] void grow() {
    constexpr std::size_t kAhead = 4096;
    bytes_.resize(std::clamp(bytes_.capacity(), size_, size_ + kAhead));
  }

  std::string bytes_;
  std::size_t size_ = 0;  ///< Of those that are in use.
};

}  // namespace playproof::json
