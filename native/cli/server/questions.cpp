#include "server/questions.hpp"

#include <playproof/history.hpp>

#include "base/codes/fleets.hpp"
#include "base/codes/general.hpp"
#include "base/codes/history.hpp"
#include "base/text.hpp"
#include "frame/times.hpp"
#include "history/results.hpp"
#include "history/snapshot.hpp"

namespace playproof::server {
namespace {

constexpr std::size_t kMostRuns = 1'000;
constexpr std::size_t kMostRunsWithHosts = 100;
constexpr std::size_t kMostRunsOfHost = 10'000;
constexpr std::size_t kMostColumns = 50;

Result<std::size_t> count_in(const Request& request, const std::string& name, std::size_t usual, std::size_t most) {
  const std::optional<std::string> digits = request.parameter(name);
  const std::size_t count = digits ? text::parse_count(*digits).value_or(0) : usual;
  if (count >= 1 && count <= most) return count;
  return Diagnostic{.code = codes::invalid_argument,
                    .help = text::concat({"`", name, "` takes a number from 1 to ", std::to_string(most), "."})};
}

Response refusal_of(const Diagnostics& reasons) {
  const std::string& code = reasons.front().code;
  const bool is_absent = code == codes::unknown_run || code == codes::unknown_host || code == codes::unknown_operation;
  return refusal(is_absent ? 404 : 400, reasons);
}

template <class Answer>
Response as_json(const Result<Answer>& answer) {
  return answer ? Response{.body = to_json(*answer) + '\n'} : refusal_of(answer.diagnostics());
}

}  // namespace

Response get_runs(sql::Connection& database, const Request& request, std::string_view /*name*/) {
  if (request.parameter("with").value_or("hosts") != "hosts")
    return refusal(400, codes::invalid_argument, "`with` takes only `hosts`.");
  history::RunsQuestion question{.operation = request.parameter("operation"),
                                 .before = request.parameter("before"),
                                 .with_hosts = request.parameter("with") == "hosts",
                                 .through = request.parameter("through")};
  const auto limit = count_in(request, "limit", question.limit, question.with_hosts ? kMostRunsWithHosts : kMostRuns);
  if (!limit) return refusal_of(limit.diagnostics());
  question.limit = *limit;
  return as_json(history::runs(store::Snapshot(database), question));
}

Response get_result(sql::Connection& database, const Request& /*request*/, std::string_view name) {
  Result<store::StoredResult> found = store::find(database, name);
  return found ? Response{.body = std::move(found->bytes)} : refusal_of(found.diagnostics());
}

Response get_signature(sql::Connection& database, const Request& /*request*/, std::string_view name) {
  const Result<store::StoredResult> found = store::find(database, name);
  if (!found) return refusal_of(found.diagnostics());
  if (!found->signature) return refusal(404, codes::unknown_route, "This run came without a signature.");
  return {.body = *found->signature, .type = "text/plain; charset=utf-8"};
}

Response get_contract(sql::Connection& database, const Request& /*request*/, std::string_view name) {
  const Result<store::StoredResult> found = store::find(database, name);
  if (!found) return refusal_of(found.diagnostics());
  if (!found->contract) return refusal(404, codes::unknown_route, "This run was checked against no contract.");
  return {.body = *found->contract + '\n'};
}

Response get_host(sql::Connection& database, const Request& request, std::string_view name) {
  history::HostQuestion question{.host = std::string(name), .operation = request.parameter("operation")};
  const Result<std::size_t> limit = count_in(request, "limit", question.limit, kMostRunsOfHost);
  if (!limit) return refusal_of(limit.diagnostics());
  question.limit = *limit;
  for (auto [each, end] = request.query.equal_range("select"); each != end; ++each)
    question.select.push_back(each->second);
  if (question.select.size() > kMostColumns)
    return refusal(400, codes::invalid_argument, "`select` may be given at most 50 times.");
  return as_json(history::host(store::Snapshot(database), question));
}

Response get_failing(sql::Connection& database, const Request& request, std::string_view /*name*/) {
  history::FailingQuestion question{.operation = request.parameter("operation")};
  const Result<std::size_t> runs = count_in(request, "runs", question.runs, kMostRunsOfHost);
  if (!runs) return refusal_of(runs.diagnostics());
  question.runs = *runs;
  return as_json(history::failing(store::Snapshot(database), question));
}

Response get_silent(sql::Connection& database, const Request& request, std::string_view /*name*/) {
  history::SilentQuestion question{.operation = request.parameter("operation")};
  const auto span = cli::read_duration("`for`", request.parameter("for"));
  if (!span) return refusal_of(span.diagnostics());
  const auto now = cli::read_time("`now`", request.parameter("now"));
  if (!now) return refusal_of(now.diagnostics());
  question.span = span->value_or(question.span);
  question.now = now->value_or(cli::current_time());
  return as_json(history::silent(store::Snapshot(database), question));
}

Response get_metrics(sql::Connection& database, const Request& /*request*/, std::string_view /*name*/) {
  return {.body = history::metrics(store::Snapshot(database)), .type = "text/plain; version=0.0.4; charset=utf-8"};
}

}  // namespace playproof::server
