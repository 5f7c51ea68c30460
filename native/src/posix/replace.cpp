#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <random>

#include "files/files.hpp"
#include "posix/descriptor.hpp"

namespace playproof {
namespace {

constexpr int kMaxLinks = 40;
constexpr std::size_t kTrialBytes = 4'096;

/// Where a chain of symbolic links ends, whether or not a file is there yet.
std::string end_of_links(std::string path) {
  std::error_code error;
  for (int followed = 0; followed < kMaxLinks; ++followed) {
    const std::filesystem::path next = std::filesystem::read_symlink(path, error);
    if (error) break;
    path = files::join(files::folder_of(path), next.string());
  }
  return path;
}

/// Renaming over `/dev/stdout` would cut off whoever redirected it to a file.
bool is_written_in_place(const std::string& path) {
  return os::kind_of(path) == os::Kind::other || path.starts_with("/dev/std") || path.starts_with("/dev/fd/");
}

/// A new file beside `target`, which is removed unless it takes the target's place.
class Draft {
 public:
  explicit Draft(std::string target)
      : target_(std::move(target)),
        path_(files::join(files::folder_of(target_), ".playproof-" + std::to_string(std::random_device{}()))),
        file_(::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)),
        fault_(file_ ? os::Fault::none : posix::last_fault()) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    if (file_) ::unlink(path_.c_str());
  }

  /// An empty file can be made on a full disk, so this writes a block.
  os::Fault try_out() const {
    if (fault_ != os::Fault::none) return fault_;
    os::Fault fault = posix::write_all(file_.get(), std::string(kTrialBytes, ' '));
    if (fault == os::Fault::none && ::fsync(file_.get()) != 0) fault = posix::last_fault();
    return fault == os::Fault::no_space ? fault : os::Fault::none;
  }

  os::Fault commit(std::string_view bytes) {
    if (fault_ != os::Fault::none) return fault_;
    struct stat earlier {};
    if (::stat(target_.c_str(), &earlier) == 0) ::fchmod(file_.get(), earlier.st_mode & 0777);
    if (const os::Fault fault = posix::write_all(file_.get(), bytes); fault != os::Fault::none) return fault;
    if (::fsync(file_.get()) != 0 || ::rename(path_.c_str(), target_.c_str()) != 0) return posix::last_fault();
    file_.close();
    return os::Fault::none;
  }

 private:
  std::string target_;
  std::string path_;
  posix::Descriptor file_;
  os::Fault fault_;
};

/// A rename would replace a read-only file too, which its owner did not mean to allow.
os::Fault check_existing(const std::string& path) {
  if (path.empty()) return os::Fault::not_found;
  if (os::kind_of(path) == os::Kind::folder) return os::Fault::is_folder;
  return ::access(path.c_str(), W_OK) == 0 || errno == ENOENT ? os::Fault::none : posix::last_fault();
}

}  // namespace

os::Fault posix::check_replaceable(const std::string& path) {
  const os::Fault fault = check_existing(path);
  if (fault != os::Fault::none || is_written_in_place(path)) return fault;
  return Draft(end_of_links(path)).try_out();
}

os::Fault os::replace(const std::string& path, std::string_view bytes) {
  if (const Fault fault = check_existing(path); fault != Fault::none) return fault;
  if (!is_written_in_place(path)) return Draft(end_of_links(path)).commit(bytes);
  const posix::Descriptor file(::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  return file ? posix::write_all(file.get(), bytes) : posix::last_fault();
}

}  // namespace playproof
