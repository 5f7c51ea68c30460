#pragma once

#include <playproof/cancellation.hpp>
#include <playproof/result.hpp>

#include <chrono>
#include <functional>

#include "server/listener.hpp"
#include "server/messages.hpp"

/// HTTP, by GNU libmicrohttpd, within the limits that docs/server.md states.
namespace playproof::server {

inline constexpr std::size_t kBodyBytes = 64 << 20;
inline constexpr std::size_t kAllBodiesBytes = 256 << 20;
inline constexpr std::size_t kHeaderBytes = 32 << 10;
inline constexpr std::size_t kConnections = 128;
inline constexpr std::chrono::seconds kPatience{10};  ///< For the headers, and then for a body beyond its rate.
inline constexpr std::size_t kSlowestBytesPerSecond = 64 << 10;

/// Serves until `stop` is requested. `started` is called once it does, and may end it by failing.
Result<Done> serve(Listener listener, Service& service, const Cancellation& stop,
                   const std::function<Result<Done>()>& started);

}  // namespace playproof::server
