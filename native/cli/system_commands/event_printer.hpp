#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include "files/os.hpp"

namespace playproof::cli {

/// Writes lines to standard output from a thread of its own, so that a reader who stalls holds up neither Ansible nor
/// a timeout.
class EventPrinter {
 public:
  EventPrinter() : thread_([this] { drain(); }) {}
  EventPrinter(const EventPrinter&) = delete;
  EventPrinter& operator=(const EventPrinter&) = delete;
  ~EventPrinter() { finish(); }

  void print(const std::string& line);

  /// Waits until every line is written, and gives the first fault.
  os::Fault finish();

 private:
  void drain();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::string waiting_;
  bool finished_ = false;
  os::Fault fault_ = os::Fault::none;
  std::thread thread_;
};

}  // namespace playproof::cli
