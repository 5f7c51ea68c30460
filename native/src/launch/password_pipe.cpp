#include "launch/password_pipe.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "posix/blocked_signals.hpp"
#include "posix/descriptor.hpp"

namespace playproof::launching {
namespace {

void feed_first_reader(const std::string& path, const std::string& password) {
  const posix::Descriptor pipe(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
  ::unlink(path.c_str());
  if (pipe) posix::write_all(pipe.get(), password);
}

}  // namespace

PasswordPipe::PasswordPipe(std::string path, std::string password) : path_(std::move(path)) {
  ::mkfifo(path_.c_str(), 0600);
  const posix::BlockedSignals blocked;
  feeder_ = std::thread(feed_first_reader, path_, std::move(password));
}

PasswordPipe::~PasswordPipe() {
  // Where nobody has read it, a reader of our own releases the feeder.
  const posix::Descriptor reader(::open(path_.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  feeder_.join();
}

}  // namespace playproof::launching
