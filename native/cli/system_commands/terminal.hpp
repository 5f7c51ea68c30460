#pragma once

#include <playproof/cancellation.hpp>

#include <termios.h>

#include <optional>
#include <string>
#include <string_view>

#include "posix/descriptor.hpp"

namespace playproof::cli {

/// The user's terminal, if there is one. Its modes are put back when this goes out of scope, since Ansible leaves
/// the echo off when it is stopped at a prompt.
class Terminal {
 public:
  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal() { restore(); }

  /// Reads a line without echo. Like Ansible, it uses standard input and standard error where there is no terminal.
  /// Gives nothing at the end of input, or once cancellation is requested.
  std::optional<std::string> ask_password(std::string_view prompt, const Cancellation& cancellation);

 private:
  bool is_in_foreground() const;
  void restore();

  posix::Descriptor device_;
  std::optional<termios> modes_;
};

}  // namespace playproof::cli
