#include "supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace {

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

/// Ansible gets the channel, the server's standard error as its console, no input and none of the sockets.
std::optional<pid_t> spawn(const playproof::LaunchPlan& plan, int channel) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&files, STDERR_FILENO, STDOUT_FILENO);
  // The channel waits at the lowest free number while everything above it is closed.
  constexpr int kWaiting = STDERR_FILENO + 1;
  posix_spawn_file_actions_adddup2(&files, channel, kWaiting);
  posix_spawn_file_actions_addclosefrom_np(&files, kWaiting + 1);
  posix_spawn_file_actions_adddup2(&files, kWaiting, plan.channel);
  posix_spawn_file_actions_addclose(&files, kWaiting);

  std::vector<std::string> arguments = plan.arguments;
  arguments.insert(arguments.begin(), plan.program);
  std::vector<std::string> environment = plan.environment;
  pid_t pid = 0;
  const int error = posix_spawn(&pid, plan.program.c_str(), &files, nullptr, pointers_to(arguments).data(),
                                pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&files);
  return error == 0 ? std::optional(pid) : std::nullopt;
}

/// A process that Ansible leaves behind can hold the channel open, so Ansible's own exit also ends the reading.
void read_until_exit(pid_t pid, int channel, const std::function<void(std::string_view)>& on_bytes) {
  const int exited = static_cast<int>(syscall(SYS_pidfd_open, pid, 0));
  std::array<pollfd, 2> watched = {{{channel, POLLIN, 0}, {exited, POLLIN, 0}}};
  std::array<char, 65536> buffer;
  while (TEMP_FAILURE_RETRY(poll(watched.data(), watched.size(), -1)) > 0 && watched[0].revents != 0) {
    const ssize_t size = read(channel, buffer.data(), buffer.size());
    if (size <= 0) break;
    on_bytes({buffer.data(), static_cast<std::size_t>(size)});
  }
  close(exited);
}

std::optional<int> exit_code_of(pid_t pid) {
  int status = 0;
  if (TEMP_FAILURE_RETRY(waitpid(pid, &status, 0)) != pid) return std::nullopt;
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace

playproof::RunResult supervise(const playproof::LaunchPlan& plan,
                               const std::function<void(const playproof::ProgressEvent&)>& on_event) {
  playproof::Collector collector(plan.setup);
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return collector.finish_unlaunched();

  const std::optional<pid_t> pid = spawn(plan, ends[1]);
  close(ends[1]);
  if (pid) {
    read_until_exit(*pid, ends[0], [&](std::string_view bytes) {
      for (const playproof::ProgressEvent& event : collector.feed(bytes)) on_event(event);
    });
  }
  close(ends[0]);
  return pid ? collector.finish(exit_code_of(*pid)) : collector.finish_unlaunched();
}
