#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace playproof::server {

/// Ends the connections that are past their deadline. An idle timeout would not do: a byte now and then defeats it.
class Watchdog {
 public:
  using Clock = std::chrono::steady_clock;

  /// With more than `room` connections, a new one ends that which has waited longest for a request.
  Watchdog(std::size_t room, Clock::duration patience);
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog();

  /// The socket is new, or has been answered.
  void await_request(int socket);
  void set_deadline(int socket, Clock::time_point deadline);
  /// Call it before the socket is closed.
  void forget(int socket);

  /// Reads what the client still sends, for a moment. Closing on unread bytes could destroy the answer to them.
  void linger(int socket);

 private:
  struct Watch {
    Clock::time_point deadline;
    bool is_idle = false;
  };

  void make_room();
  void patrol();

  const std::size_t room_;
  const Clock::duration patience_;
  std::mutex mutex_;
  std::condition_variable woken_;
  std::map<int, Watch> watches_;
  std::map<int, Clock::time_point> lingering_;  ///< Sockets of its own.
  bool is_stopping_ = false;
  std::thread thread_;
};

}  // namespace playproof::server
