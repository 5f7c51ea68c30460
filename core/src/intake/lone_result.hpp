#pragma once

#include <playproof/shared_text.hpp>

#include <cstdlib>
#include <memory>
#include <string_view>

namespace playproof::intake {

/// Gathers an input that starts as a stored result does. Nearly always it is that one result and nothing else, and then
/// it need not go through the readers that search lines for documents, which take far longer than verifying it.
class LoneResult {
 public:
  /// Whether an input with these first bytes is worth gathering.
  static bool may_start_with(std::string_view head);
  /// Whether the text is one object with a result's keys. Its syntax is not checked.
  static bool is_all_of(std::string_view text);

  void add(std::string_view bytes);
  /// All that was added.
  SharedText take() &&;

 private:
  /// A string would be copied to fresh memory each time that it grew, where `realloc` mostly stays in place.
  std::unique_ptr<char, void (*)(void*)> bytes_{nullptr, std::free};
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace playproof::intake
