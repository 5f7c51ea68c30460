#include "process/outbox.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>

#include "posix/blocked_signals.hpp"

namespace playproof::process {
namespace {

/// A reader keeps up while it takes a piece in this time.
constexpr std::size_t kPieceBytes = 1 << 16;
constexpr std::chrono::seconds kTimeForPiece{1};

}  // namespace

struct Outbox::Shared {
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<std::string> pieces;
  std::size_t writes = 0;
  bool writing = false;
  bool closed = false;
  os::Fault fault = os::Fault::none;

  void write_all(os::Stream stream) {
    std::unique_lock lock(mutex);
    while (changed.wait(lock, [this] { return closed || !pieces.empty(); }), !closed && fault == os::Fault::none) {
      const std::string piece = std::move(pieces.front());
      pieces.pop_front();
      writing = true;
      lock.unlock();
      const os::Fault written = os::write(stream, piece);
      lock.lock();
      writing = false;
      ++writes;
      if (fault == os::Fault::none) fault = written;
      changed.notify_all();
    }
  }
};

Outbox::Outbox(os::Stream stream) : shared_(std::make_shared<Shared>()) {
  const posix::BlockedSignals blocked;
  thread_ = std::thread(&Shared::write_all, shared_, stream);
}

Outbox::~Outbox() {
  std::unique_lock lock(shared_->mutex);
  shared_->closed = true;
  shared_->changed.notify_all();
  if (shared_->writing) thread_.detach();
  lock.unlock();
  if (thread_.joinable()) thread_.join();
}

void Outbox::post(std::string_view bytes) {
  const std::lock_guard lock(shared_->mutex);
  std::deque<std::string>& pieces = shared_->pieces;
  while (!bytes.empty() && shared_->fault == os::Fault::none) {
    if (pieces.empty() || pieces.back().size() == kPieceBytes) pieces.emplace_back();
    const std::string_view part = bytes.substr(0, kPieceBytes - pieces.back().size());
    pieces.back() += part;
    bytes.remove_prefix(part.size());
  }
  shared_->changed.notify_all();
}

os::Fault Outbox::flush(const Patience& patience) {
  Shared& shared = *shared_;
  std::unique_lock lock(shared.mutex);
  while (shared.fault == os::Fault::none && (shared.writing || !shared.pieces.empty())) {
    const std::size_t before = shared.writes;
    const bool kept_up = shared.changed.wait_for(lock, kTimeForPiece, [&] { return shared.writes != before; });
    if (!kept_up && shared.writing && patience.exhausted()) shared.fault = os::Fault::stalled;
  }
  return shared.fault;
}

}  // namespace playproof::process
