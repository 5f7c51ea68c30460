#include "system_commands/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>

namespace playproof::cli {
namespace {

constexpr std::size_t kLongestPassword = 4'096;

/// Byte by byte, so that the lines after it are left for Ansible's own prompts.
std::optional<std::string> read_line(int input, const Cancellation& cancellation) {
  std::string line;
  while (!cancellation.requested() && line.size() <= kLongestPassword) {
    std::array<pollfd, 2> watched{{{input, POLLIN, 0}, {cancellation.descriptor(), POLLIN, 0}}};
    if (::poll(watched.data(), watched.size(), -1) < 0 || watched[0].revents == 0) continue;
    char c = 0;
    if (::read(input, &c, 1) <= 0) return line.empty() ? std::nullopt : std::optional(line);
    if (c != '\n') {
      line += c;
      continue;
    }
    if (line.ends_with('\r')) line.pop_back();
    return line;
  }
  return std::nullopt;
}

}  // namespace

Terminal::Terminal() : device_(::open("/dev/tty", O_RDWR | O_NOCTTY | O_CLOEXEC)) {
  termios modes{};
  if (is_in_foreground() && ::tcgetattr(device_.get(), &modes) == 0) modes_ = modes;
}

bool Terminal::is_in_foreground() const { return device_ && ::tcgetpgrp(device_.get()) == ::getpgrp(); }

// From the background, this would stop us with SIGTTOU.
void Terminal::restore() {
  if (modes_ && is_in_foreground()) ::tcsetattr(device_.get(), TCSANOW, &*modes_);
}

std::optional<std::string> Terminal::ask_password(std::string_view prompt, const Cancellation& cancellation) {
  const int input = device_ ? device_.get() : STDIN_FILENO;
  const int output = device_ ? device_.get() : STDERR_FILENO;
  termios before{};
  const bool is_terminal = ::tcgetattr(input, &before) == 0;
  termios silent = before;
  silent.c_lflag &= ~static_cast<tcflag_t>(ECHO);
  if (is_terminal) ::tcsetattr(input, TCSANOW, &silent);
  posix::write_all(output, prompt);
  std::optional<std::string> answer = read_line(input, cancellation);
  if (is_terminal) ::tcsetattr(input, TCSANOW, &before);
  posix::write_all(output, "\n");
  return answer;
}

}  // namespace playproof::cli
