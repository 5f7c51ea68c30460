#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace playproof {

/// Text that stays as it is for as long as any copy of this lives. Cheap to copy.
class SharedText {
 public:
  SharedText() = default;
  /// Move a large string in, to spare its copy.
  SharedText(std::string text) {
    auto kept = std::make_shared<const std::string>(std::move(text));
    text_ = *kept;
    owner_ = std::move(kept);
  }
  /// For text that `owner` holds, such as a mapped file.
  SharedText(std::string_view text, std::shared_ptr<const void> owner) : text_(text), owner_(std::move(owner)) {}

  std::string_view text() const { return text_; }

 private:
  std::string_view text_;
  std::shared_ptr<const void> owner_;
};

}  // namespace playproof
