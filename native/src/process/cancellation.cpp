#include <playproof/cancellation.hpp>

#include <sys/eventfd.h>
#include <unistd.h>

namespace playproof {

Cancellation::Cancellation() : event_(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

Cancellation::~Cancellation() { ::close(event_); }

void Cancellation::request(Origin origin) noexcept {
  origin_ = origin;
  requested_ = true;
  ::eventfd_write(event_, 1);
}

}  // namespace playproof
