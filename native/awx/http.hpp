#pragma once

#include <playproof/awx.hpp>

#include <curl/curl.h>

#include <memory>
#include <string>
#include <string_view>

namespace playproof::awx {

struct Answer {
  bool found = false;  ///< False for 404.
  std::string body;
};

/// One connection to one origin. It can only GET.
class Session {
 public:
  static Result<Session> open(const AwxServer& server);

  /// The path of the server's URL, without a last slash.
  const std::string& base_path() const { return base_path_; }

  /// Follows redirects within the origin, and tries again after 429, 5xx and broken transfers.
  Result<Answer> get(std::string_view path);

 private:
  struct Reply {
    CURLcode transfer = CURLE_OK;
    long status = 0;
    std::string body;
    std::string redirect;
    curl_off_t retry_after = 0;
  };

  Session() = default;
  Reply send(const std::string& url);
  Reply send_patiently(const std::string& url);
  Diagnostic explain(const Reply& reply) const;

  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl_{nullptr, curl_easy_cleanup};
  std::string origin_;
  std::string base_path_;
};

}  // namespace playproof::awx
