#include "server/listener.hpp"

#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <memory>

#include "base/codes/general.hpp"
#include "base/codes/history.hpp"
#include "base/text.hpp"

namespace playproof::server {
namespace {

constexpr std::uint32_t kHighestPort = 65'535;

Diagnostic cannot_listen(std::string_view address, std::string_view cause) {
  return {.code = codes::cannot_listen,
          .help = text::concat({"Cannot listen at ", address, ": ", cause, ". Choose another with --listen."})};
}

std::string_view cause_of(int error) {
  switch (error) {
    case EADDRINUSE: return "another program does";
    case EACCES: return "this user may not use that port";
    default: return "it is no address of this machine";
  }
}

Listener described(posix::Descriptor socket) {
  sockaddr_storage bound{};
  socklen_t size = sizeof bound;
  ::getsockname(socket.get(), reinterpret_cast<sockaddr*>(&bound), &size);
  std::array<char, NI_MAXHOST> host{};
  std::array<char, NI_MAXSERV> port{};
  ::getnameinfo(reinterpret_cast<sockaddr*>(&bound), size, host.data(), host.size(), port.data(), port.size(),
                NI_NUMERICHOST | NI_NUMERICSERV);
  const std::string_view name = host.data();
  const bool is_v6 = bound.ss_family == AF_INET6;
  return {std::move(socket), text::concat({"http://", is_v6 ? "[" : "", name, is_v6 ? "]:" : ":", port.data(), "/"}),
          name.starts_with("127.") || name == "::1"};
}

}  // namespace

Result<Listener> listen_at(std::string_view address) {
  const std::size_t colon = address.rfind(':');
  std::string host(colon == std::string_view::npos ? "127.0.0.1" : address.substr(0, colon));
  const std::string port(address.substr(colon + 1));
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (host.empty() || host.ends_with(':') || text::parse_count(port).value_or(kHighestPort + 1) > kHighestPort)
    return Diagnostic{.code = codes::usage, .help = "--listen takes an address and a port, as in 127.0.0.1:8790."};

  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (::getaddrinfo(host.c_str(), port.c_str(), &wanted, &found) != 0)
    return cannot_listen(address, "the name is not known");
  const std::unique_ptr<addrinfo, decltype(&::freeaddrinfo)> owned(found, ::freeaddrinfo);
  posix::Descriptor socket(::socket(found->ai_family, found->ai_socktype, found->ai_protocol));
  const int yes = 1;
  if (::setsockopt(socket.get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
      ::bind(socket.get(), found->ai_addr, found->ai_addrlen) != 0 || ::listen(socket.get(), SOMAXCONN) != 0)
    return cannot_listen(address, cause_of(errno));
  return described(std::move(socket));
}

}  // namespace playproof::server
