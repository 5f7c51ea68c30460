#include <playproof/cancellation.hpp>

#include <fcntl.h>
#include <unistd.h>

#include "keeper/platform.hpp"

namespace playproof {

Cancellation::Cancellation() {
  if (platform::make_pipe(pipe_)) ::fcntl(pipe_[1], F_SETFL, O_NONBLOCK);
}

Cancellation::~Cancellation() {
  for (const int end : pipe_) ::close(end);
}

void Cancellation::request(Origin origin) noexcept {
  origin_ = origin;
  requested_ = true;
  [[maybe_unused]] const ssize_t sent = ::write(pipe_[1], "", 1);
}

}  // namespace playproof
