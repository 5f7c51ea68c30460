// An HTTP service around one catalog and one inventory. docs/cpp.md lists its routes.
#include "supervisor.hpp"

#include <httplib.h>
#include <playproof/native.hpp>

#include <cstdlib>
#include <iostream>
#include <map>
#include <mutex>
#include <string>

namespace pp = playproof;
using httplib::Request;
using httplib::Response;

namespace {

constexpr std::size_t kMaxBodyBytes = 32 << 20;
constexpr std::size_t kThreads = 32;

void answer(Response& response, const std::string& json) { response.set_content(json, "application/json"); }

void refuse(Response& response, int status, const pp::Diagnostics& diagnostics) {
  response.status = status;
  answer(response, "{\"diagnostics\":" + pp::to_json(diagnostics) + "}");
}

void refuse(Response& response, int status, const char* code, const char* help) {
  refuse(response, status, {{.code = code, .help = help}});
}

/// Takes as long wherever the first difference is.
bool same_secret(const std::string& given, const std::string& expected) {
  std::size_t difference = given.size() ^ expected.size();
  for (std::size_t i = 0; i < given.size(); ++i) difference |= given[i] ^ expected[i % expected.size()];
  return difference == 0;
}

/// Runs before a body is read. cpp-httplib caps only a plain body that declares its length.
bool admit(const Request& request, Response& response, const std::string& token) {
  if (!same_secret(request.get_header_value("Authorization"), "Bearer " + token)) {
    response.set_header("WWW-Authenticate", "Bearer");
    refuse(response, 401, "unauthorized", "Send the token that the server was started with.");
    return false;
  }
  if (request.method != "GET" && (!request.has_header("Content-Length") || request.has_header("Transfer-Encoding") ||
                                  request.has_header("Content-Encoding"))) {
    refuse(response, 411, "length_required", "Send an uncompressed body with a Content-Length, even if it is 0.");
    return false;
  }
  return true;
}

/// Every thread shares the catalog and its compiled contracts, which never change.
class Service {
 public:
  Service(pp::CatalogFile catalog, std::string inventory)
      : catalog_(std::move(catalog)), inventory_(std::move(inventory)) {}

  void add_routes(httplib::Server& server) {
    server.Get("/operations", [this](const Request&, Response& out) { answer(out, pp::to_json(catalog_.catalog)); });
    server.Get("/operations/([^/]+)", route(&Service::prepare));
    server.Post("/operations/([^/]+)/execute", route(&Service::execute));
    server.Get("/operations/([^/]+)/result", route(&Service::latest_result));
    server.Post("/operations/([^/]+)/verify", route(&Service::verify));
    server.Post("/operations/([^/]+)/reconcile", route(&Service::reconcile));
  }

 private:
  httplib::Server::Handler route(void (Service::*handle)(const pp::Operation&, const Request&, Response&)) {
    return [this, handle](const Request& request, Response& response) {
      const pp::Result<pp::Operation> operation = catalog_.catalog.find(request.matches[1].str());
      if (!operation) return refuse(response, 404, operation.diagnostics());
      (this->*handle)(*operation, request, response);
    };
  }

  void prepare(const pp::Operation& operation, const Request&, Response& response) {
    const auto prepared = pp::prepare(catalog_, operation.name);
    if (!prepared) return refuse(response, 500, prepared.diagnostics());
    answer(response, pp::to_json(*prepared));
  }

  void execute(const pp::Operation& operation, const Request& request, Response& response) {
    const bool check_mode = request.get_param_value("check") == "true";
    const bool names_mode = check_mode || request.get_param_value("check") == "false";
    if (!request.has_param("revision") || request.params.size() != (names_mode ? 2 : 1) || !request.body.empty()) {
      return refuse(response, 400, "bad_request", "Give revision=REVISION, perhaps check=true, and nothing else.");
    }
    const auto prepared = pp::prepare(catalog_, operation.name);
    if (!prepared) return refuse(response, 500, prepared.diagnostics());
    const auto reviewed = pp::check_revision(prepared->run, request.get_param_value("revision"));
    if (!reviewed) return refuse(response, 409, reviewed.diagnostics());

    pp::LaunchOptions options{.ansible_arguments = {"-i", inventory_}, .bundled_folder = PLAYPROOF_DATA_DIR};
    if (check_mode) options.ansible_arguments.emplace_back("--check");
    const auto plan = pp::plan_launch(*prepared, options);
    if (!plan) return refuse(response, 500, plan.diagnostics());
    response.set_chunked_content_provider("application/x-ndjson", [this, plan](std::size_t, httplib::DataSink& sink) {
      stream_run(*plan, sink);
      return true;
    });
  }

  /// A client that hangs up does not stop the run, which would leave hosts half changed. Its result is kept.
  void stream_run(const pp::LaunchPlan& plan, httplib::DataSink& sink) {
    const auto send = [&](const std::string& json) { sink.write((json + "\n").data(), json.size() + 1); };
    const pp::RunResult result = supervise(plan, [&](const pp::ProgressEvent& event) { send(pp::to_json(event)); });
    {
      const std::lock_guard lock(mutex_);
      latest_results_[plan.setup.prepared.operation] = pp::to_json(result);
    }
    send(pp::to_final_event(result));
    sink.done();
  }

  void latest_result(const pp::Operation& operation, const Request&, Response& response) {
    const std::lock_guard lock(mutex_);
    const auto found = latest_results_.find(operation.name);
    if (found == latest_results_.end()) return refuse(response, 404, "no_result", "No run of it has finished yet.");
    answer(response, found->second);
  }

  void verify(const pp::Operation& operation, const Request& request, Response& response) {
    answer(response, pp::to_json(pp::verify(operation, request.body)));
  }

  void reconcile(const pp::Operation& operation, const Request& request, Response& response) {
    const pp::Result<pp::RunResult> result = pp::reconcile(operation, request.body);
    if (!result) return refuse(response, 422, result.diagnostics());
    answer(response, pp::to_json(*result));
  }

  const pp::CatalogFile catalog_;
  const std::string inventory_;
  std::mutex mutex_;
  std::map<std::string, std::string> latest_results_;
};

int fail(const std::string& message) {
  std::cerr << message;
  return 2;
}

}  // namespace

int main(int argc, char** argv) {
  // Any user can read a command line, and a playbook can read the environment.
  const char* variable = std::getenv("PLAYPROOF_TOKEN");
  const std::string token = variable ? variable : "";
  unsetenv("PLAYPROOF_TOKEN");

  char* rest = nullptr;
  long port = argc == 4 ? std::strtol(argv[3], &rest, 10) : -1;
  if (token.empty() || port < 0 || port > 65535 || *rest != '\0') {
    return fail("usage: PLAYPROOF_TOKEN=TOKEN playproof-server CATALOG INVENTORY PORT (0 picks a free one)\n");
  }
  pp::Result<pp::CatalogFile> catalog = pp::CatalogFile::load(argv[1]);
  if (!catalog) return fail(pp::to_text(catalog.diagnostics()));

  Service service(*std::move(catalog), argv[2]);
  httplib::Server server;
  service.add_routes(server);
  server.new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
  server.set_payload_max_length(kMaxBodyBytes);
  // The unread body of a refused request must not pass for the next request.
  server.set_keep_alive_max_count(1);
  // By default a second server could share the port, and take some of the requests.
  server.set_socket_options([](int socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  server.set_pre_routing_handler([&](const Request& request, Response& response) {
    using enum httplib::Server::HandlerResponse;
    return admit(request, response, token) ? Unhandled : Handled;
  });

  if (port == 0) {
    port = server.bind_to_any_port("127.0.0.1");
  } else if (!server.bind_to_port("127.0.0.1", static_cast<int>(port))) {
    port = -1;
  }
  if (port < 0) return fail("cannot listen on that port: choose another\n");
  std::cout << "http://127.0.0.1:" << port << std::endl;
  return server.listen_after_bind() ? 0 : 1;
}
