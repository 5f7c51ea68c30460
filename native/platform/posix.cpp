#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <sstream>

#include "keeper/platform.hpp"

namespace playproof::platform {
namespace {

/// The limit on open files may be in the billions.
constexpr long kMostDescriptors = 65'536;

/// The id of `ps` itself, and then a line for each process. `state` and `-ww` are in every `ps` of today.
std::string process_table() {
  std::string table;
  FILE* ps = ::popen("PATH=/bin:/usr/bin; echo $$; exec ps -A -ww -o pid= -o ppid= -o pgid= -o state= -o args=", "r");
  if (ps == nullptr) return table;
  std::array<char, 4'096> block{};
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), ps)) table.append(block.data(), size);
  ::pclose(ps);
  return table;
}

}  // namespace

bool adopt_orphans() { return false; }

void die_with_parent() {}

bool make_pipe(std::array<int, 2>& ends) {
  if (::pipe(ends.data()) != 0) return false;
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  return true;
}

void close_descriptors_from(int first) {
  const long limit = ::sysconf(_SC_OPEN_MAX);
  const long end = limit < 0 ? kMostDescriptors : std::min(limit, kMostDescriptors);
  for (int descriptor = first; descriptor < end; ++descriptor) ::close(descriptor);
}

bool was_typed(const siginfo_t& details) { return details.si_pid == 0; }

std::vector<Process> list_processes() {
  std::istringstream table(process_table());
  table.imbue(std::locale::classic());
  pid_t ps = 0;
  table >> ps;
  std::vector<Process> processes;
  Process process;
  for (std::string state; table >> process.id >> process.parent >> process.group >> state;) {
    std::getline(table, process.command);
    process.command.erase(0, process.command.find_first_not_of(' '));
    if (process.id != ps && !state.starts_with('Z')) processes.push_back(process);
  }
  return processes;
}

bool was_started_with(pid_t /*id*/, std::string_view /*variable*/) { return false; }

std::optional<std::string> own_program() { return std::nullopt; }

}  // namespace playproof::platform
