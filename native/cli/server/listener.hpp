#pragma once

#include <playproof/result.hpp>

#include <string>
#include <string_view>

#include "posix/descriptor.hpp"

namespace playproof::server {

struct Listener {
  posix::Descriptor socket;
  std::string url;  ///< With the port that it got, and a last slash.
  bool is_loopback = false;
};

/// `address` is `HOST:PORT`, `[IPV6]:PORT`, or a port alone for 127.0.0.1. Port 0 takes any free one.
Result<Listener> listen_at(std::string_view address);

}  // namespace playproof::server
