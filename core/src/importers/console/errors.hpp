#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace playproof::importers::console {

/// An `ERROR!` or `[ERROR]:` with the lines that follow it.
class ErrorBlock {
 public:
  ErrorBlock() = default;
  /// `text` begins with the marker.
  ErrorBlock(std::string_view text, std::uint32_t line);
  void append(std::string_view text);

  std::uint32_t line() const { return line_; }
  const std::string& text() const { return text_; }
  /// The message on its first line.
  std::string_view message() const;
  /// `file:line` from the first `Origin:`, or empty.
  std::string_view origin() const;

  /// `ERROR!`, which Ansible before 2.19 prints only for what it cannot go on from, and few other programs print.
  bool is_exclaimed() const { return text_.starts_with('E'); }
  /// From 2.19 one stands before each failed result.
  bool is_of_failed_task() const { return message().starts_with("Task failed"); }
  /// Whether its words, or the place that it cites, show that it is Ansible's.
  bool shows_ansible() const;
  /// A pipeline often tries `ansible-galaxy` again.
  bool is_of_galaxy() const;
  /// Whether Ansible gives it only once tasks have run.
  bool comes_amid_tasks() const;

 private:
  std::string text_;
  std::uint32_t line_ = 0;
};

}  // namespace playproof::importers::console
