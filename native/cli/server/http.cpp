#include "server/http.hpp"

#include <microhttpd.h>
#include <poll.h>

#include <atomic>
#include <memory>

#include "base/codes/general.hpp"
#include "base/codes/history.hpp"
#include "base/text.hpp"
#include "server/watchdog.hpp"

namespace playproof::server {
namespace {

using Clock = Watchdog::Clock;

/// Connections that the watchdog has ended count until their threads have.
constexpr unsigned kConnectionsWhileClosing = kConnections + 64;

struct Shared {
  Service& service;
  Watchdog watchdog{kConnections, kPatience};
  std::atomic<std::size_t> bytes_held = 0;
};

/// One request, from its headers to the end of its answer.
struct Exchange {
  Request request;
  Clock::time_point began = Clock::now();
  std::size_t bytes_received = 0;
  std::optional<Response> refused;  ///< The library cannot answer in the middle of a body, so the rest is dropped.
  bool left_body_unread = false;
};

int socket_of(MHD_Connection* connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

Clock::time_point deadline_for(std::size_t bytes, Clock::time_point start) {
  return start + kPatience + std::chrono::seconds(bytes / kSlowestBytesPerSecond);
}

MHD_Result note_value(void* destination, MHD_ValueKind kind, const char* key, const char* value) {
  Request& request = *static_cast<Request*>(destination);
  if (kind == MHD_HEADER_KIND) request.headers.emplace(text::ascii_lower(key), value != nullptr ? value : "");
  if (kind == MHD_GET_ARGUMENT_KIND) request.query.emplace(key, value != nullptr ? value : "");
  return MHD_YES;
}

MHD_Result send(Shared& shared, MHD_Connection* connection, Response response) {
  shared.watchdog.set_deadline(socket_of(connection), deadline_for(response.body.size(), Clock::now()));
  const std::unique_ptr<MHD_Response, decltype(&MHD_destroy_response)> reply(
      MHD_create_response_from_buffer(response.body.size(), response.body.data(), MHD_RESPMEM_MUST_COPY),
      MHD_destroy_response);
  if (!reply) return MHD_NO;
  response.headers.insert(response.headers.end(), {{"Content-Type", response.type},
                                                   {"Cache-Control", "no-store"},
                                                   {"Content-Security-Policy", "frame-ancestors 'none'"},
                                                   {"Cross-Origin-Resource-Policy", "same-origin"},
                                                   {"Referrer-Policy", "no-referrer"},
                                                   {"X-Content-Type-Options", "nosniff"}});
  for (const auto& [name, value] : response.headers) MHD_add_response_header(reply.get(), name.c_str(), value.c_str());
  return MHD_queue_response(connection, response.status, reply.get());
}

Response too_large() {
  return refusal(MHD_HTTP_CONTENT_TOO_LARGE, codes::input_too_large,
                 text::concat({"A body may have at most ", text::byte_size(kBodyBytes), "."}));
}

Response too_busy() {
  Response busy = refusal(MHD_HTTP_SERVICE_UNAVAILABLE, codes::server_busy, "Too much is being sent at once.");
  busy.headers = {{"Retry-After", "2"}};
  return busy;
}

std::optional<Response> screen_body(Service& service, const Request& request) {
  const auto length = request.headers.find("content-length");
  const std::size_t declared =
      length == request.headers.end() ? 0 : text::parse_count(length->second).value_or(kBodyBytes + 1);
  if (declared == 0 && !request.headers.contains("transfer-encoding")) return std::nullopt;
  if (std::optional<Response> refused = service.screen(request)) return refused;
  return declared > kBodyBytes ? std::optional(too_large()) : std::nullopt;
}

MHD_Result begin(Shared& shared, MHD_Connection* connection, Exchange& exchange) {
  shared.watchdog.set_deadline(socket_of(connection), deadline_for(0, exchange.began));
  for (const MHD_ValueKind kind : {MHD_HEADER_KIND, MHD_GET_ARGUMENT_KIND})
    MHD_get_connection_values(connection, kind, note_value, &exchange.request);
  std::optional<Response> refused = screen_body(shared.service, exchange.request);
  exchange.left_body_unread = refused.has_value();
  return refused ? send(shared, connection, *std::move(refused)) : MHD_YES;
}

void release_body(Shared& shared, Exchange& exchange) {
  shared.bytes_held -= std::exchange(exchange.request.body, {}).size();
}

MHD_Result take(Shared& shared, MHD_Connection* connection, Exchange& exchange, std::string_view piece) {
  exchange.bytes_received += piece.size();
  if (exchange.refused) return exchange.bytes_received > 2 * kBodyBytes ? MHD_NO : MHD_YES;
  shared.watchdog.set_deadline(socket_of(connection), deadline_for(exchange.bytes_received, exchange.began));
  exchange.request.body += piece;
  if ((shared.bytes_held += piece.size()) > kAllBodiesBytes) exchange.refused = too_busy();
  if (exchange.bytes_received > kBodyBytes) exchange.refused = too_large();
  if (!exchange.refused) return MHD_YES;
  release_body(shared, exchange);
  shared.watchdog.set_deadline(socket_of(connection), deadline_for(0, Clock::now()));
  return MHD_YES;
}

MHD_Result finish(Shared& shared, MHD_Connection* connection, Exchange& exchange) {
  shared.watchdog.set_deadline(socket_of(connection), Clock::time_point::max());
  Response response = exchange.refused ? *exchange.refused : shared.service.answer(exchange.request);
  release_body(shared, exchange);
  return send(shared, connection, std::move(response));
}

/// The library calls it for the headers, for each piece of the body, and once more.
MHD_Result on_request(void* context, MHD_Connection* connection, const char* path, const char* method,
                      const char* /*version*/, const char* piece, std::size_t* piece_size, void** state) {
  Shared& shared = *static_cast<Shared*>(context);
  try {
    auto* exchange = static_cast<Exchange*>(*state);
    if (exchange == nullptr) {
      *state = exchange = new Exchange{.request = {.method = method, .path = path}};
      return begin(shared, connection, *exchange);
    }
    if (*piece_size > 0) return take(shared, connection, *exchange, {piece, std::exchange(*piece_size, 0)});
    return finish(shared, connection, *exchange);
  } catch (const std::exception&) {
    // Most likely there is no memory. That ends this connection, and no other.
    return MHD_NO;
  }
}

void on_completed(void* context, MHD_Connection* connection, void** state, MHD_RequestTerminationCode /*how*/) {
  Shared& shared = *static_cast<Shared*>(context);
  const std::unique_ptr<Exchange> exchange(static_cast<Exchange*>(std::exchange(*state, nullptr)));
  if (!exchange) return;
  release_body(shared, *exchange);
  if (exchange->left_body_unread) shared.watchdog.linger(socket_of(connection));
  shared.watchdog.await_request(socket_of(connection));
}

void on_connection(void* context, MHD_Connection* connection, void** /*state*/, MHD_ConnectionNotificationCode event) {
  Watchdog& watchdog = static_cast<Shared*>(context)->watchdog;
  if (event == MHD_CONNECTION_NOTIFY_STARTED) return watchdog.await_request(socket_of(connection));
  watchdog.forget(socket_of(connection));
}

}  // namespace

Result<Done> serve(Listener listener, Service& service, const Cancellation& stop,
                   const std::function<Result<Done>()>& started) {
  constexpr std::size_t kStackBytes = 8 << 20;
  Shared shared{service};
  // clang-format off
  const std::unique_ptr<MHD_Daemon, decltype(&MHD_stop_daemon)> daemon(
      MHD_start_daemon(MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC, 0, nullptr, nullptr,
                       on_request, &shared,
                       MHD_OPTION_LISTEN_SOCKET, listener.socket.release(),
                       MHD_OPTION_CONNECTION_LIMIT, kConnectionsWhileClosing,
                       MHD_OPTION_CONNECTION_MEMORY_LIMIT, kHeaderBytes,
                       MHD_OPTION_THREAD_STACK_SIZE, kStackBytes,
                       MHD_OPTION_NOTIFY_COMPLETED, on_completed, &shared,
                       MHD_OPTION_NOTIFY_CONNECTION, on_connection, &shared,
                       MHD_OPTION_END),
      MHD_stop_daemon);
  // clang-format on
  if (!daemon) return Diagnostic{.code = codes::cannot_listen, .help = "The HTTP library could not start."};
  if (Result<Done> announced = started(); !announced) return announced;
  pollfd signalled{.fd = stop.descriptor(), .events = POLLIN};
  while (!stop.requested()) ::poll(&signalled, 1, -1);
  return Done{};
}

}  // namespace playproof::server
