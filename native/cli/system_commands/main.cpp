#include <fcntl.h>
#include <unistd.h>

#include <csignal>

#include "files/os.hpp"
#include "frame/command.hpp"
#include "posix/installation.hpp"
#include "process/process.hpp"

namespace {

/// Keeps a file that is opened later from taking the number of a standard stream that the caller closed.
void reserve_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDONLY);
  }
}

/// As the shell found it.
std::string path_of_program(const std::string& name) {
  if (name.find('/') != std::string::npos) return name;
  return playproof::process::find_program(name, playproof::os::environment("PATH").value_or("")).value_or("");
}

}  // namespace

int main(int count, char** words) {
  reserve_standard_streams();
  if (count > 0) playproof::posix::note_own_program(path_of_program(words[0]));
  // A closed pipe or a file size limit is then an error of the write, which gets a message.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return playproof::cli::run_command_line({words + 1, words + count});
}
