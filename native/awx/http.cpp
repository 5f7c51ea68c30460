#include "http.hpp"

#include <playproof/api.hpp>

#include <algorithm>
#include <optional>
#include <thread>

#include "base/codes/awx.hpp"
#include "base/text.hpp"

namespace playproof::awx {
namespace {

constexpr int kAttempts = 6;
constexpr int kRedirects = 5;
constexpr std::chrono::milliseconds kFirstPause{250};
constexpr curl_off_t kLongestRetryAfter = 120;
constexpr long kConnectSeconds = 20;
constexpr long kSilentSeconds = 60;
constexpr long kTransferSeconds = 600;

struct Address {
  std::string origin;
  std::string path;
  bool has_credentials = false;
};

std::optional<Address> parse_address(const std::string& url) {
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> parsed(curl_url(), curl_url_cleanup);
  if (curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), CURLU_DEFAULT_SCHEME) != CURLUE_OK) return std::nullopt;
  const auto part = [&parsed](CURLUPart which) {
    char* value = nullptr;
    curl_url_get(parsed.get(), which, &value, CURLU_DEFAULT_PORT);
    const std::unique_ptr<char, decltype(&curl_free)> owned(value, curl_free);
    return std::string(value != nullptr ? value : "");
  };
  const std::string scheme = part(CURLUPART_SCHEME);
  if (scheme != "https" && scheme != "http") return std::nullopt;
  return Address{text::concat({scheme, "://", text::ascii_lower(part(CURLUPART_HOST)), ":", part(CURLUPART_PORT)}),
                 part(CURLUPART_PATH), !part(CURLUPART_USER).empty() || !part(CURLUPART_PASSWORD).empty()};
}

Diagnostic problem(std::string_view code, std::initializer_list<std::string_view> help) {
  return {.code = std::string(code), .help = text::concat(help)};
}

std::size_t keep_body(char* bytes, std::size_t /*item_size*/, std::size_t count, void* destination) {
  auto& body = *static_cast<std::string*>(destination);
  if (body.size() + count > limits::kInputBytes) return 0;
  body.append(bytes, count);
  return count;
}

void log_in(CURL* curl, const AwxServer& server) {
  if (!server.token.empty()) {
    curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
    curl_easy_setopt(curl, CURLOPT_XOAUTH2_BEARER, server.token.c_str());
  } else if (!server.username.empty()) {
    curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BASIC);
    curl_easy_setopt(curl, CURLOPT_USERNAME, server.username.c_str());
    curl_easy_setopt(curl, CURLOPT_PASSWORD, server.password.c_str());
  }
}

void configure(CURL* curl, const AwxServer& server) {
  curl_easy_setopt(curl, CURLOPT_USERAGENT, text::concat({"playproof/", version()}).c_str());
  curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, kConnectSeconds);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT, kTransferSeconds);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, kSilentSeconds);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, keep_body);
  curl_easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, server.verify_tls ? 1L : 0L);
  curl_easy_setopt(curl, CURLOPT_SSL_VERIFYHOST, server.verify_tls ? 2L : 0L);
  if (!server.ca_file.empty()) {
    curl_easy_setopt(curl, CURLOPT_CAINFO, server.ca_file.c_str());
    curl_easy_setopt(curl, CURLOPT_CAPATH, nullptr);
  }
  log_in(curl, server);
}

bool broke_off(CURLcode transfer) {
  return transfer == CURLE_PARTIAL_FILE || transfer == CURLE_GOT_NOTHING || transfer == CURLE_RECV_ERROR ||
         transfer == CURLE_SEND_ERROR || transfer == CURLE_HTTP2_STREAM;
}

bool is_busy(long status) { return status == 429 || status >= 500; }

}  // namespace

Result<Session> Session::open(const AwxServer& server) {
  static const CURLcode kStarted = curl_global_init(CURL_GLOBAL_DEFAULT);
  const std::optional<Address> address = parse_address(server.url);
  if (!address)
    return problem(codes::awx_settings, {"The server's address is not a URL such as https://awx.example.com."});
  if (address->has_credentials) {
    return problem(codes::awx_settings, {"The URL holds credentials, which other users can see in a command line. Use "
                                         "CONTROLLER_OAUTH_TOKEN, or CONTROLLER_USERNAME and CONTROLLER_PASSWORD."});
  }
  if (text::printable(server.token) != server.token)
    return problem(codes::awx_settings, {"The token holds a line break or another control character."});
  Session session;
  if (kStarted == CURLE_OK) session.curl_.reset(curl_easy_init());
  if (!session.curl_) return problem(codes::awx_unreachable, {"The HTTP library could not start."});
  configure(session.curl_.get(), server);
  session.origin_ = address->origin;
  session.base_path_ = address->path.substr(0, address->path.find_last_not_of('/') + 1);
  return session;
}

Session::Reply Session::send(const std::string& url) {
  Reply reply;
  CURL* curl = curl_.get();
  curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply.body);
  reply.transfer = curl_easy_perform(curl);
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
  curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &reply.retry_after);
  const char* redirect = nullptr;
  curl_easy_getinfo(curl, CURLINFO_REDIRECT_URL, &redirect);
  if (redirect != nullptr) reply.redirect = redirect;
  return reply;
}

Session::Reply Session::send_patiently(const std::string& url) {
  std::chrono::milliseconds pause = kFirstPause;
  for (int attempt = 1;; ++attempt, pause *= 2) {
    Reply reply = send(url);
    const bool may_pass = broke_off(reply.transfer) || is_busy(reply.status);
    if (!may_pass || attempt == kAttempts || reply.retry_after > kLongestRetryAfter) return reply;
    std::this_thread::sleep_for(reply.retry_after > 0 ? std::chrono::seconds(reply.retry_after) : pause);
  }
}

Result<Answer> Session::get(std::string_view path) {
  std::string url = text::concat({origin_, path});
  for (int redirects = 0; redirects <= kRedirects; ++redirects) {
    Reply reply = send_patiently(url);
    if (reply.transfer != CURLE_OK) return explain(reply);
    if (reply.status == 200 || reply.status == 404) return Answer{reply.status == 200, std::move(reply.body)};
    if (reply.redirect.empty()) return explain(reply);
    const std::optional<Address> next = parse_address(reply.redirect);
    if (!next || next->origin != origin_ || next->has_credentials) {
      return problem(codes::awx_redirect, {origin_,
                                           " redirects to another origin, where your credentials will not be sent. "
                                           "Give the server's own address, with https if it uses that."});
    }
    url = reply.redirect;
  }
  return problem(codes::awx_redirect, {origin_, " keeps redirecting. Check the URL, and any proxy before the server."});
}

Diagnostic Session::explain(const Reply& reply) const {
  switch (reply.transfer) {
    case CURLE_OK: break;
    case CURLE_PEER_FAILED_VERIFICATION:
      return problem(codes::awx_tls, {"The TLS certificate of ", origin_,
                                      " cannot be verified. Check the host name, or give its CA with --ca-file."});
    case CURLE_SSL_CACERT_BADFILE: return problem(codes::awx_tls, {"The CA file cannot be read as PEM certificates."});
    case CURLE_SSL_CONNECT_ERROR:
      return problem(codes::awx_tls, {"The TLS handshake with ", origin_, " failed. Check the scheme and the port."});
    case CURLE_WRITE_ERROR:
      return problem(codes::awx_bad_answer, {"An answer is larger than ", text::byte_size(limits::kInputBytes), "."});
    case CURLE_OPERATION_TIMEDOUT: return problem(codes::awx_unreachable, {origin_, " did not answer in time."});
    default:
      return problem(codes::awx_unreachable,
                     {"Cannot connect to ", origin_, ", or the connection broke. Check the URL and the network."});
  }
  const std::string answered = text::concat({origin_, " answered with HTTP ", std::to_string(reply.status), ". "});
  if (reply.status == 401 || reply.status == 403) {
    return problem(codes::awx_denied, {answered,
                                       "Set CONTROLLER_OAUTH_TOKEN, or CONTROLLER_USERNAME and "
                                       "CONTROLLER_PASSWORD, for a user who may read the job."});
  }
  if (reply.retry_after > kLongestRetryAfter)
    return problem(codes::awx_unavailable,
                   {answered, "It asks to try again in ", std::to_string(reply.retry_after), " s."});
  if (is_busy(reply.status))
    return problem(codes::awx_unavailable,
                   {answered, "It was tried ", std::to_string(kAttempts), " times. Try later."});
  return problem(codes::awx_bad_answer, {answered, "Check that the URL is that of AWX or Automation Platform."});
}

}  // namespace playproof::awx
