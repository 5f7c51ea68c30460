#include "server/routes.hpp"

#include <algorithm>
#include <array>

#include "base/codes/general.hpp"
#include "base/codes/history.hpp"
#include "base/text.hpp"
#include "files/files.hpp"
#include "frame/options.hpp"
#include "history/database.hpp"
#include "history/tokens.hpp"
#include "server/questions.hpp"
#include "server/upload.hpp"

namespace playproof::server {
namespace {

constexpr std::string_view kRunsPath = "/api/v1/runs";

using Parameters = std::array<std::string_view, 5>;

struct Question {
  std::string_view path;  ///< `*` stands for a name.
  Response (*answer)(sql::Connection&, const Request&, std::string_view name);
  Parameters parameters;
};

constexpr std::array<Question, 8> kQuestions = {
    {{kRunsPath, get_runs, {"operation", "before", "through", "limit", "with"}},
     {"/api/v1/runs/*/signature", get_signature},
     {"/api/v1/runs/*/contract", get_contract},
     {"/api/v1/runs/*", get_result},
     {"/api/v1/hosts/*", get_host, {"operation", "select", "limit"}},
     {"/api/v1/failing", get_failing, {"operation", "runs"}},
     {"/api/v1/silent", get_silent, {"operation", "for", "now"}},
     {"/metrics", get_metrics}}};

/// A misspelt parameter would otherwise get the answer to another question.
std::optional<Response> why_misspelt(const Request& request, const Parameters& known) {
  for (const auto& [name, value] : request.query) {
    if (std::find(known.begin(), known.end(), name) != known.end()) continue;
    return refusal(400, codes::invalid_argument,
                   "This path has no such parameter." + text::suggestion(name, {known.begin(), known.end()}));
  }
  return std::nullopt;
}

/// What stands for the `*`, if the path fits.
std::optional<std::string_view> name_in(std::string_view path, std::string_view pattern) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) return path == pattern ? std::optional(std::string_view()) : std::nullopt;
  if (path.size() < pattern.size() || !path.starts_with(pattern.substr(0, star)) ||
      !path.ends_with(pattern.substr(star + 1)))
    return std::nullopt;
  return path.substr(star, path.size() - pattern.size() + 1);
}

Response dashboard_page() {
  Result<std::string> page = files::read(files::join(os::bundled_folder(), "dist/served.html"), limits::kInputBytes);
  if (page) return {.body = *std::move(page), .type = "text/html; charset=utf-8"};
  return refusal(404, codes::html_unavailable, "This playproof was built without the dashboard. Run `scripts/build`.");
}

Response no_route() { return refusal(404, codes::unknown_route, "There is nothing at this path."); }

Response wrong_method(std::string_view path) {
  Response response = refusal(405, codes::unknown_route, "This path does not take that method.");
  response.headers = {{"Allow", path == kRunsPath ? "GET, HEAD, POST" : "GET, HEAD"}};
  return response;
}

/// A browser adds this header to no request by itself, so another site's page cannot borrow it as it could a cookie.
std::optional<store::Token> token_of(const Request& request, const sql::Connection& database) {
  constexpr std::string_view kScheme = "bearer ";
  const auto header = request.headers.find("authorization");
  if (header == request.headers.end() || !text::ascii_lower(header->second).starts_with(kScheme)) return std::nullopt;
  return store::find_token(database, text::trim(std::string_view(header->second).substr(kScheme.size())));
}

std::optional<Response> why_forbidden(const std::optional<store::Token>& token, store::Role needed) {
  if (token && token->role == needed) return std::nullopt;
  if (token) return refusal(403, codes::token_refused, text::concat({"This needs a ", name_of(needed), " token."}));
  Response response =
      refusal(401, codes::token_refused, "Send a token that is known and not revoked, as `Authorization: Bearer`.");
  response.headers = {{"WWW-Authenticate", "Bearer"}};
  return response;
}

}  // namespace

std::optional<Response> Routes::dispatch(const Request& request, bool has_body) {
  const bool is_upload = request.method == "POST" && request.path == kRunsPath;
  const bool is_open = request.path == "/" || request.path == "/healthz";
  if (!is_open && !request.path.starts_with("/api/") && request.path != "/metrics") return no_route();
  if (!is_upload && request.method != "GET" && request.method != "HEAD") return wrong_method(request.path);
  if (!is_upload && !has_body) return refusal(400, codes::invalid_argument, "This request takes no body.");
  if (is_open) return request.path == "/" ? dashboard_page() : Response{.body = "ok\n", .type = "text/plain"};

  sql::Connection database = store::open_database(database_path_, store::IfAbsent::refuse);
  const std::optional<store::Token> token = token_of(request, database);
  if (auto forbidden = why_forbidden(token, is_upload ? store::Role::write : store::Role::read)) return forbidden;
  if (is_upload) {
    if (!has_body) return why_misspelt(request, {"time"});
    const std::lock_guard lock(uploading_);
    return post_run(database, request, intake_, token.value_or(store::Token()).name);
  }
  for (const Question& question : kQuestions) {
    const std::optional<std::string_view> name = name_in(request.path, question.path);
    if (!name) continue;
    if (auto misspelt = why_misspelt(request, question.parameters)) return misspelt;
    const std::lock_guard lock(asking_[questions_asked_++ % asking_.size()]);
    return question.answer(database, request, *name);
  }
  return no_route();
}

std::optional<Response> Routes::dispatch_safely(const Request& request, bool has_body) {
  try {
    return dispatch(request, has_body);
  } catch (sql::Fault& fault) {
    cli::tell(Diagnostics{fault.reason});
    fault.reason.file.reset();
    return refusal(fault.reason.code == codes::altered_run ? 500 : 503, {fault.reason});
  }
}

std::optional<Response> Routes::screen(const Request& request) { return dispatch_safely(request, false); }

Response Routes::answer(const Request& request) { return dispatch_safely(request, true).value_or(no_route()); }

}  // namespace playproof::server
