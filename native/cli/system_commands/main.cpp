#include <fcntl.h>
#include <unistd.h>

#include <csignal>

#include "frame/command.hpp"

namespace {

/// Keeps a file that is opened later from taking the number of a standard stream that the caller closed.
void reserve_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDONLY);
  }
}

}  // namespace

int main(int count, char** words) {
  reserve_standard_streams();
  // A closed pipe or a file size limit is then an error of the write, which gets a message.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return playproof::cli::run_command_line({words + 1, words + count});
}
