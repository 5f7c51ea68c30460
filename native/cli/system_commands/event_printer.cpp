#include "system_commands/event_printer.hpp"

#include <utility>

namespace playproof::cli {

void EventPrinter::print(const std::string& line) {
  const std::lock_guard lock(mutex_);
  waiting_.append(line).push_back('\n');
  changed_.notify_one();
}

os::Fault EventPrinter::finish() {
  {
    const std::lock_guard lock(mutex_);
    finished_ = true;
    changed_.notify_one();
  }
  if (thread_.joinable()) thread_.join();
  return fault_;
}

void EventPrinter::drain() {
  while (true) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return finished_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    const std::string lines = std::exchange(waiting_, {});
    lock.unlock();
    if (fault_ == os::Fault::none) fault_ = os::write(os::Stream::output, lines);
  }
}

}  // namespace playproof::cli
