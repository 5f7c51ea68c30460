#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace playproof::intake {

/// Gathers an input that starts as a stored result does. Nearly always it is that one result and nothing else, and then
/// it need not go through the readers that search lines for documents, which take far longer than verifying it.
class LoneResult {
 public:
  /// Whether an input with these first bytes is worth gathering.
  static bool may_start_with(std::string_view head);
  /// Whether the text is one object with a result's keys. Its syntax is not checked.
  static bool is_all_of(std::string_view text);

  void add(std::string_view bytes) { pieces_.emplace_back(bytes); }
  /// All that was added, which it no longer holds.
  std::string take();

 private:
  std::vector<std::string> pieces_;  ///< One string would be copied, and take up to three times its size, as it grew.
};

}  // namespace playproof::intake
