#include <dirent.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <fstream>
#include <memory>
#include <sstream>

#include "keeper/platform.hpp"

namespace playproof::platform {
namespace {

/// Empty for a process that is gone.
std::string proc_file(pid_t id, const char* name) {
  std::ostringstream text;
  text << std::ifstream("/proc/" + std::to_string(id) + "/" + name).rdbuf();
  return text.str();
}

std::optional<Process> living_process(pid_t id) {
  // "ID (NAME) STATE PARENT GROUP ...", where the name may hold anything.
  const std::string status = proc_file(id, "stat");
  std::istringstream fields(status.substr(status.rfind(')') + 1));
  fields.imbue(std::locale::classic());
  Process process{.id = id};
  char state = 0;
  if (!(fields >> state >> process.parent >> process.group) || state == 'Z') return std::nullopt;
  process.command = proc_file(id, "cmdline");
  std::replace(process.command.begin(), process.command.end(), '\0', ' ');
  return process;
}

}  // namespace

bool adopt_orphans() { return ::prctl(PR_SET_CHILD_SUBREAPER, 1) == 0; }

void die_with_parent() { ::prctl(PR_SET_PDEATHSIG, SIGKILL); }

bool make_pipe(std::array<int, 2>& ends) { return ::pipe2(ends.data(), O_CLOEXEC) == 0; }

void close_descriptors_from(int first) { ::closefrom(first); }

bool was_typed(const siginfo_t& details) { return details.si_code == SI_KERNEL; }

std::vector<Process> list_processes() {
  std::vector<Process> processes;
  const std::unique_ptr<DIR, int (*)(DIR*)> proc(::opendir("/proc"), ::closedir);
  while (const dirent* entry = proc ? ::readdir(proc.get()) : nullptr) {
    const auto id = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
    if (std::optional<Process> process = id > 0 ? living_process(id) : std::nullopt)
      processes.push_back(*std::move(process));
  }
  return processes;
}

bool was_started_with(pid_t id, std::string_view variable) {
  return proc_file(id, "environ").find(variable) != std::string::npos;
}

std::optional<std::string> own_program() {
  std::string path(PATH_MAX, '\0');
  const ssize_t size = ::readlink("/proc/self/exe", path.data(), path.size());
  if (size <= 0) return std::nullopt;
  return path.substr(0, static_cast<std::size_t>(size));
}

}  // namespace playproof::platform
