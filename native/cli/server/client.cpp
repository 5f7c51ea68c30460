#include "server/client.hpp"

#include <nlohmann/json.hpp>
#include <thread>

#include "base/codes/general.hpp"
#include "base/codes/history.hpp"
#include "base/text.hpp"
#include "history/results.hpp"
#include "server/upload.hpp"

namespace playproof::server {
namespace {

constexpr int kPushAttempts = 6;
constexpr std::chrono::milliseconds kFirstPause{250};
constexpr curl_off_t kLongestPauseSeconds = 60;
constexpr long kConnectSeconds = 20;
constexpr long kSilentSeconds = 120;

using Url = std::unique_ptr<CURLU, decltype(&curl_url_cleanup)>;

std::string part_of(const Url& url, CURLUPart which) {
  char* value = nullptr;
  curl_url_get(url.get(), which, &value, 0);
  const std::unique_ptr<char, decltype(&curl_free)> owned(value, curl_free);
  return value != nullptr ? value : "";
}

std::size_t keep_reply(char* bytes, std::size_t /*item_size*/, std::size_t count, void* destination) {
  auto& body = *static_cast<std::string*>(destination);
  if (body.size() + count > limits::kDocumentBytes) return 0;
  body.append(bytes, count);
  return count;
}

bool is_tls_fault(CURLcode transfer) {
  return transfer == CURLE_PEER_FAILED_VERIFICATION || transfer == CURLE_SSL_CACERT_BADFILE ||
         transfer == CURLE_SSL_CONNECT_ERROR;
}

std::optional<std::string> text_at(const nlohmann::json& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? std::optional(found->get<std::string>()) : std::nullopt;
}

Diagnostics diagnostics_in(const std::string& body) {
  const nlohmann::json reply = nlohmann::json::parse(body, nullptr, false);
  Diagnostics reasons;
  if (!reply.contains("diagnostics")) return reasons;
  for (const nlohmann::json& each : reply.at("diagnostics")) {
    reasons.push_back({.code = text_at(each, "code").value_or(codes::push_failed),
                       .help = text_at(each, "help").value_or(""),
                       .path = text_at(each, "path"),
                       .schema_path = text_at(each, "schema_path"),
                       .host = text_at(each, "host")});
  }
  return reasons;
}

Diagnostic push_failed(std::initializer_list<std::string_view> help) {
  return {.code = codes::push_failed, .help = text::concat(help)};
}

}  // namespace

Result<Client> Client::open(const std::string& url, const std::string& token) {
  const Url parsed(curl_url(), curl_url_cleanup);
  const bool is_url = curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0) == CURLUE_OK;
  const std::string scheme = part_of(parsed, CURLUPART_SCHEME);
  if (!is_url || (scheme != "http" && scheme != "https"))
    return Diagnostic{.code = codes::usage, .help = "--to takes a URL, such as https://ops.example.com/playproof/."};
  for (const CURLUPart part : {CURLUPART_USER, CURLUPART_PASSWORD, CURLUPART_QUERY, CURLUPART_FRAGMENT}) {
    if (!part_of(parsed, part).empty()) {
      return Diagnostic{.code = codes::usage,
                        .help = "--to takes a URL with no user, `?` or `#`. The token belongs in PLAYPROOF_TOKEN."};
    }
  }
  const std::string host = part_of(parsed, CURLUPART_HOST);
  const std::string base = url.substr(0, url.find_last_not_of("/?#") + 1);

  Client client;
  client.url_ = base + "/api/v1/runs";
  client.token_ = token;
  client.is_exposed_ = scheme == "http" && host != "localhost" && host != "[::1]" && !host.starts_with("127.");
  client.curl_.reset(curl_easy_init());
  CURL* curl = client.curl_.get();
  if (curl == nullptr) return push_failed({"The HTTP library could not start."});
  curl_easy_setopt(curl, CURLOPT_USERAGENT, text::concat({"playproof/", version()}).c_str());
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, kConnectSeconds);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, kSilentSeconds);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, keep_reply);
  if (const std::string authorities = os::environment("SSL_CERT_FILE").value_or(""); !authorities.empty())
    curl_easy_setopt(curl, CURLOPT_CAINFO, authorities.c_str());
  return client;
}

Client::Reply Client::send(const history::Record& record) {
  std::vector<std::string> lines = {"Content-Type: application/json", "Authorization: Bearer " + token_};
  if (record.signature) lines.push_back(text::concat({kSignatureHeader, ": ", to_header(*record.signature)}));
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(nullptr, curl_slist_free_all);
  for (const std::string& line : lines) headers.reset(curl_slist_append(headers.release(), line.c_str()));

  Reply reply;
  CURL* curl = curl_.get();
  const bool has_given_time = record.run.time_source == history::TimeSource::given;
  curl_easy_setopt(curl, CURLOPT_URL,
                   (has_given_time ? url_ + "?time=" + format_timestamp(record.run.time) : url_).c_str());
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(record.bytes.size()));
  curl_easy_setopt(curl, CURLOPT_POSTFIELDS, record.bytes.data());
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply.body);
  reply.transfer = curl_easy_perform(curl);
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
  curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &reply.retry_after);
  // What the server says is shown, and a proxy's page may repeat the request.
  if (reply.body.find(token_) != std::string::npos) reply.body.clear();
  return reply;
}

Result<cli::Receipt> Client::push(const history::Record& record) {
  Reply reply = send(record);
  std::chrono::milliseconds pause = kFirstPause;
  for (int attempt = 1; attempt < kPushAttempts; ++attempt, pause *= 2) {
    const bool may_pass =
        reply.transfer == CURLE_OK ? reply.status == 429 || reply.status >= 500 : !is_tls_fault(reply.transfer);
    if (!may_pass || reply.retry_after > kLongestPauseSeconds) break;
    std::this_thread::sleep_for(reply.retry_after > 0 ? std::chrono::seconds(reply.retry_after) : pause);
    reply = send(record);
  }
  // A login page answers 200 too. Only an id shows that the run was stored.
  const std::string id = text_at(nlohmann::json::parse(reply.body, nullptr, false), "id").value_or("");
  if ((reply.status == 200 || reply.status == 201) && store::looks_like_id(id))
    return cli::Receipt{.id = id, .is_new = reply.status == 201};
  if (reply.status == 422 && !diagnostics_in(reply.body).empty())
    return cli::Receipt{.refusals = diagnostics_in(reply.body)};
  return explain(reply);
}

Diagnostics Client::explain(const Reply& reply) {
  if (is_tls_fault(reply.transfer))
    return {push_failed({"TLS failed. Check the URL, or name the server's authority in SSL_CERT_FILE."})};
  if (reply.transfer != CURLE_OK)
    return {push_failed({"Cannot connect to the server, or the connection broke. It is safe to push again."})};
  if (Diagnostics reasons = diagnostics_in(reply.body); !reasons.empty() && reply.status != 404) return reasons;
  std::string_view advice = "Check that --to is the address of its dashboard.";
  if (reply.status / 100 == 3) advice = "A redirect is not followed. Give the server's own address.";
  if (reply.status == 413) advice = "Let the proxy take larger bodies.";
  if (reply.status == 429 || reply.status >= 500) advice = "Push again later.";
  return {push_failed(
      {"The server answered with HTTP ", std::to_string(reply.status), ", and did not confirm the run. ", advice})};
}

}  // namespace playproof::server
