#pragma once

#include <playproof/history.hpp>

#include <curl/curl.h>

#include <memory>
#include <string>

#include "history/delivery.hpp"

namespace playproof::server {

/// Sends results to a server. It follows no redirect, so the token goes nowhere else.
class Client {
 public:
  /// `url` is where the server's dashboard is.
  static Result<Client> open(const std::string& url, const std::string& token);

  /// Whether the token would cross a network in the clear.
  bool is_exposed() const { return is_exposed_; }

  /// A run is stored once however often it is sent, so this tries again after any failure that may pass.
  Result<cli::Receipt> push(const history::Record& record);

 private:
  struct Reply {
    CURLcode transfer = CURLE_OK;
    long status = 0;
    curl_off_t retry_after = 0;
    std::string body;
  };

  Client() = default;
  Reply send(const history::Record& record);
  static Diagnostics explain(const Reply& reply);

  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl_{nullptr, curl_easy_cleanup};
  std::string url_;
  std::string token_;
  bool is_exposed_ = false;
};

}  // namespace playproof::server
