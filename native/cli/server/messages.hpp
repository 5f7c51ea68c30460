#pragma once

#include <playproof/diagnostic.hpp>

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace playproof::server {

struct Request {
  std::string method;
  std::string path;                               ///< Decoded.
  std::multimap<std::string, std::string> query;  ///< Likewise.
  std::map<std::string, std::string> headers;     ///< By their names in lower case.
  std::string body;

  /// An empty one is absent.
  std::optional<std::string> parameter(const std::string& name) const {
    const auto found = query.find(name);
    return found == query.end() || found->second.empty() ? std::nullopt : std::optional(found->second);
  }
};

struct Response {
  unsigned status = 200;
  std::string body;
  std::string type = "application/json";
  std::vector<std::pair<std::string, std::string>> headers;
};

inline Response refusal(unsigned status, const Diagnostics& reasons) {
  return {.status = status, .body = "{\"diagnostics\":" + to_json(reasons) + "}\n"};
}

inline Response refusal(unsigned status, std::string code, std::string help) {
  return refusal(status, {{.code = std::move(code), .help = std::move(help)}});
}

/// What is served. It is called from many threads at once.
class Service {
 public:
  virtual ~Service() = default;

  /// The answer to a request whose body, which has not come yet, is not worth reading.
  virtual std::optional<Response> screen(const Request& request) = 0;
  virtual Response answer(const Request& request) = 0;
};

}  // namespace playproof::server
