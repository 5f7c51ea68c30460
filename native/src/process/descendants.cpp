#include "process/descendants.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <csignal>
#include <cstring>
#include <string_view>

#include "posix/descriptor.hpp"

namespace playproof::process {
namespace {

constexpr int kMaxGenerations = 4'096;

pid_t leading_number(std::string_view text) {
  pid_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// 0 for a process that is gone.
pid_t parent_of(int proc_folder, pid_t id) {
  constexpr std::string_view kFile = "/stat";
  std::array<char, 32> path{};
  kFile.copy(std::to_chars(path.data(), path.data() + 16, id).ptr, kFile.size());
  const posix::Descriptor file(::openat(proc_folder, path.data(), O_RDONLY | O_CLOEXEC));
  std::array<char, 256> buffer;
  const ssize_t count = file ? ::read(file.get(), buffer.data(), buffer.size()) : 0;
  if (count <= 0) return 0;

  // "ID (NAME) STATE PARENT ...", where the name may hold anything.
  constexpr std::size_t kToParent = std::string_view(") S ").size();
  const std::string_view line(buffer.data(), static_cast<std::size_t>(count));
  const std::size_t name_end = line.rfind(')');
  if (name_end == std::string_view::npos || name_end + kToParent >= line.size()) return 0;
  return leading_number(line.substr(name_end + kToParent));
}

bool descends_from(int proc_folder, pid_t id, pid_t ancestor) {
  for (int generation = 0; id > 1 && generation < kMaxGenerations; ++generation) {
    id = parent_of(proc_folder, id);
    if (id == ancestor) return true;
  }
  return false;
}

}  // namespace

void signal_descendants(int signal, std::optional<pid_t> spared_group) {
  const posix::Descriptor proc(::open("/proc", O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  const pid_t self = ::getpid();
  alignas(dirent64) std::array<char, 8'192> entries;
  ssize_t size = 0;
  while ((size = ::getdents64(proc.get(), entries.data(), entries.size())) > 0) {
    for (ssize_t at = 0; at < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(entries.data() + at);
      at += entry->d_reclen;
      const pid_t id = leading_number(entry->d_name);
      if (descends_from(proc.get(), id, self) && ::getpgid(id) != spared_group) ::kill(id, signal);
    }
  }
}

}  // namespace playproof::process
