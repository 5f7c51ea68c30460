#include "files/os.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <filesystem>

#include "posix/descriptor.hpp"

namespace playproof {
namespace {

/// Whether a call that has just failed should be made again. Waits until the descriptor is ready for it.
bool may_retry(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd waiting{descriptor, event, 0};
  return ::poll(&waiting, 1, -1) >= 0 || errno == EINTR;
}

os::Fault read_all(int descriptor, const std::function<bool(std::string_view)>& take) {
  std::array<char, 1 << 16> block;
  while (true) {
    const ssize_t count = ::read(descriptor, block.data(), block.size());
    if (count < 0 && may_retry(descriptor, POLLIN)) continue;
    if (count < 0) return posix::last_fault();
    if (count == 0 || !take({block.data(), static_cast<std::size_t>(count)})) return os::Fault::none;
  }
}

/// 0 for a pipe or a device.
std::size_t known_size(const std::string& path) {
  struct stat status {};
  const int failed = path == "-" ? ::fstat(STDIN_FILENO, &status) : ::stat(path.c_str(), &status);
  return failed == 0 && S_ISREG(status.st_mode) ? static_cast<std::size_t>(status.st_size) : 0;
}

int descriptor_of(os::Stream stream) { return stream == os::Stream::output ? STDOUT_FILENO : STDERR_FILENO; }

os::Fault fault_of(int error) {
  switch (error) {
    case 0: return os::Fault::none;
    case ENOENT:
    case ENOTDIR: return os::Fault::not_found;
    case EACCES:
    case EPERM: return os::Fault::denied;
    case EROFS: return os::Fault::read_only;
    case EISDIR: return os::Fault::is_folder;
    case EFBIG: return os::Fault::too_large;
    case ENOSPC:
    case EDQUOT: return os::Fault::no_space;
    case EPIPE:
    case EBADF: return os::Fault::closed;
    default: return os::Fault::other;
  }
}

}  // namespace

os::Fault posix::last_fault() { return fault_of(errno); }

os::Fault posix::write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && may_retry(descriptor, POLLOUT)) continue;
    if (count < 0) return last_fault();
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return os::Fault::none;
}

os::Fault os::read_pieces(const std::string& path, const std::function<bool(std::string_view)>& take) {
  if (path == "-") return read_all(STDIN_FILENO, take);
  const posix::Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return file ? read_all(file.get(), take) : posix::last_fault();
}

os::Fault os::read(const std::string& path, std::size_t max_bytes, std::string& bytes) {
  const std::size_t size = known_size(path);
  if (size > max_bytes) return Fault::too_large;
  bytes.reserve(size);
  bool fits = true;
  const Fault fault = read_pieces(path, [&](std::string_view piece) {
    fits = bytes.size() + piece.size() <= max_bytes;
    if (fits) bytes += piece;
    return fits;
  });
  return fits ? fault : Fault::too_large;
}

os::Fault os::write(Stream stream, std::string_view bytes) { return posix::write_all(descriptor_of(stream), bytes); }

os::Fault os::remove(const std::string& path) {
  return ::unlink(path.c_str()) == 0 ? Fault::none : posix::last_fault();
}

bool os::is_terminal(Stream stream) { return ::isatty(descriptor_of(stream)) == 1; }

os::Kind os::kind_of(const std::string& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return Kind::absent;
  if (S_ISDIR(status.st_mode)) return Kind::folder;
  return S_ISREG(status.st_mode) ? Kind::file : Kind::other;
}

os::Fault os::make_folders(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  return fault_of(error.value());
}

os::Fault os::list(const std::string& folder, std::vector<std::string>& names) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    names.push_back(entry->path().filename().string());
  }
  return fault_of(error.value());
}

std::optional<std::string> os::real_path(const std::string& path) {
  std::error_code error;
  const std::filesystem::path real = std::filesystem::canonical(path, error);
  if (error) return std::nullopt;
  return real.string();
}

std::optional<std::string> os::environment(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  if (value == nullptr) return std::nullopt;
  return value;
}

}  // namespace playproof
