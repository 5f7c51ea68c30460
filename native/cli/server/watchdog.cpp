#include "server/watchdog.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <tuple>

namespace playproof::server {
namespace {

using namespace std::chrono_literals;

constexpr auto kLingering = 2s;

/// False when nothing more will come.
bool discard_arrived(int socket) {
  constexpr int kMostPieces = 64;
  std::array<char, 1 << 16> piece{};
  for (int pieces = 0; pieces < kMostPieces; ++pieces) {
    const ssize_t size = ::recv(socket, piece.data(), piece.size(), MSG_DONTWAIT);
    if (size <= 0) return size < 0 && (errno == EAGAIN || errno == EINTR);
  }
  return true;
}

}  // namespace

Watchdog::Watchdog(std::size_t room, Clock::duration patience)
    : room_(room), patience_(patience), thread_([this] { patrol(); }) {}

Watchdog::~Watchdog() {
  {
    const std::lock_guard lock(mutex_);
    is_stopping_ = true;
  }
  woken_.notify_one();
  thread_.join();
  for (const auto& [socket, deadline] : lingering_) ::close(socket);
}

void Watchdog::await_request(int socket) {
  const std::lock_guard lock(mutex_);
  if (!watches_.contains(socket) && watches_.size() >= room_) make_room();
  watches_[socket] = {Clock::now() + patience_, true};
}

void Watchdog::make_room() {
  const auto oldest = std::min_element(watches_.begin(), watches_.end(), [](const auto& left, const auto& right) {
    return std::tie(right.second.is_idle, left.second.deadline) < std::tie(left.second.is_idle, right.second.deadline);
  });
  if (!oldest->second.is_idle) return;
  ::shutdown(oldest->first, SHUT_RDWR);
  oldest->second.is_idle = false;
}

void Watchdog::set_deadline(int socket, Clock::time_point deadline) {
  const std::lock_guard lock(mutex_);
  watches_[socket] = {deadline, false};
}

void Watchdog::forget(int socket) {
  const std::lock_guard lock(mutex_);
  watches_.erase(socket);
}

void Watchdog::linger(int socket) {
  const std::lock_guard lock(mutex_);
  if (lingering_.size() >= room_) return;
  if (const int copy = ::fcntl(socket, F_DUPFD_CLOEXEC, 0); copy >= 0) lingering_[copy] = Clock::now() + kLingering;
  woken_.notify_one();
}

void Watchdog::patrol() {
  std::unique_lock lock(mutex_);
  while (!is_stopping_) {
    const Clock::time_point now = Clock::now();
    for (const auto& [socket, watch] : watches_) {
      if (watch.deadline <= now) ::shutdown(socket, SHUT_RDWR);
    }
    std::erase_if(lingering_, [now](const auto& each) {
      if (each.second > now && discard_arrived(each.first)) return false;
      ::close(each.first);
      return true;
    });
    woken_.wait_for(lock, lingering_.empty() ? 250ms : 5ms);
  }
}

}  // namespace playproof::server
