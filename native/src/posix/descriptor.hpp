#pragma once

#include <unistd.h>

#include <string_view>
#include <utility>

#include "files/os.hpp"

namespace playproof::posix {

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    other.close();
    return *this;
  }
  ~Descriptor() { close(); }

  explicit operator bool() const { return number_ >= 0; }
  int get() const { return number_; }
  int release() { return std::exchange(number_, -1); }
  void close() {
    if (number_ >= 0) ::close(release());
  }

 private:
  int number_ = -1;
};

/// What `errno` says.
os::Fault last_fault();

/// Writes everything, waiting where the descriptor does not block.
os::Fault write_all(int descriptor, std::string_view bytes);

/// The fault that os::replace would meet now with a small file. It changes nothing.
os::Fault check_replaceable(const std::string& path);

}  // namespace playproof::posix
