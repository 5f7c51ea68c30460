#include <playproof/awx.hpp>

#include "base/text.hpp"
#include "frame/inputs.hpp"

namespace playproof::cli {
namespace {

/// The value of the first of these variables that is set.
std::string first_setting(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    if (const auto value = os::environment(name); value && !value->empty()) return *value;
  }
  return {};
}

AwxServer server_from_environment() {
  const std::string verify = text::ascii_lower(first_setting({"CONTROLLER_VERIFY_SSL"}));
  return {.token = std::string(text::trim(first_setting({"CONTROLLER_OAUTH_TOKEN", "CONTROLLER_TOKEN"}))),
          .username = first_setting({"CONTROLLER_USERNAME"}),
          .password = first_setting({"CONTROLLER_PASSWORD"}),
          .ca_file = first_setting({"REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE"}),
          .verify_tls = verify != "false" && verify != "no" && verify != "off" && verify != "0"};
}

constexpr std::string_view kClearLine = "\r\x1b[K";

void show_awx_progress(const AwxProgress& progress) {
  tell(text::concat({kClearLine, "Job ", std::to_string(progress.job), ": ",
                     progress.waiting ? "waiting for its last events" : text::count_of(progress.events, "event")}));
}

class AwxSource final : public RemoteSource {
 public:
  void declare(CLI::App& app) override {
    CLI::Option* url =
        app.add_option("--awx", url_, "Read a job from AWX or AAP, with credentials from CONTROLLER_* variables")
            ->type_name("URL");
    url->needs(app.add_option("--job", request_.job, "The job, or the workflow job of a sliced launch")
                   ->type_name("ID")
                   ->needs(url));
    app.add_option("--ca-file", ca_file_, "The server's certificate authority, in PEM")->type_name("FILE")->needs(url);
    app.add_option("--wait", wait_seconds_, "Wait so long for the job's last events (default: 20)")
        ->type_name("SECONDS")
        ->needs(url);
  }

  bool given() const override { return url_.has_value(); }

  std::vector<std::string> credentials() const override {
    const AwxServer server = server_from_environment();
    return {server.token, server.password};
  }

  Result<Done> feed(Importer& importer) const override {
    AwxServer server = server_from_environment();
    server.url = url_.value_or("");
    if (ca_file_) server.ca_file = *ca_file_;
    if (!server.verify_tls) tell("playproof: CONTROLLER_VERIFY_SSL is off, so the server's identity is not checked.\n");
    AwxRequest request = request_;
    if (wait_seconds_) request.wait = std::chrono::seconds(*wait_seconds_);
    if (os::is_terminal(os::Stream::error)) request.on_progress = show_awx_progress;
    Result<Done> fetched = fetch_awx_job(server, request, importer);
    if (request.on_progress) tell(kClearLine);
    return fetched;
  }

 private:
  std::optional<std::string> url_;
  std::optional<std::string> ca_file_;
  std::optional<std::uint32_t> wait_seconds_;
  AwxRequest request_;
};

const RemoteSource::Registration kAwx([]() -> std::unique_ptr<RemoteSource> { return std::make_unique<AwxSource>(); });

}  // namespace
}  // namespace playproof::cli
