#include <playproof/awx.hpp>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <thread>
#include <vector>

#include "base/codes/awx.hpp"
#include "base/text.hpp"
#include "http.hpp"
#include "outline.hpp"

namespace playproof {
namespace awx {
namespace {

using Json = nlohmann::json;
using Clock = std::chrono::steady_clock;

constexpr std::string_view kPageSize = "page_size=200";
constexpr std::chrono::milliseconds kPollPause{500};
constexpr int kGapRereads = 2;
constexpr int kMostNodePages = 50;

Diagnostic bad_answer(std::string_view what) {
  return {.code = codes::awx_bad_answer,
          .help = text::concat({"The server did not answer with ", what,
                                ". Check that the URL is that of AWX or Automation Platform, and not a login page."})};
}

Diagnostic slice_absent(std::string_view why) {
  return {.code = codes::awx_slice_absent,
          .help = text::concat({"A slice is absent, so the fleet would be incomplete: ", why,
                                ". To read the others anyway, import each by its own job id."})};
}

bool is_settled(const Json& job) {
  const Json& status = member_of(job, "status");
  const bool active = status == "new" || status == "pending" || status == "waiting" || status == "running";
  return !active && member_of(job, "event_processing_finished") != false;
}

/// All that the importer needs of a job. The rest of it holds the job's environment and variables.
std::string essentials_of(std::uint32_t id, const Json& job) {
  nlohmann::ordered_json essentials{{"type", "job"}, {"id", id}};
  for (const char* key : {"status", "job_type", "job_slice_number", "job_slice_count", "started", "finished"}) {
    if (job.contains(key)) essentials[key] = job[key];
  }
  return essentials.dump();
}

/// Which of a job's events have come. Their counters start at 1.
struct Arrivals {
  std::uint64_t unbroken_until = 0;
  std::set<std::uint64_t> past_gap;

  void insert(std::uint64_t counter) {
    if (counter > unbroken_until) past_gap.insert(counter);
    while (past_gap.erase(unbroken_until + 1) != 0) ++unbroken_until;
  }
};

class Client {
 public:
  Client(Session session, const AwxRequest& request, Importer& importer)
      : session_(std::move(session)), request_(request), importer_(importer), deadline_(Clock::now() + request.wait) {}

  Result<Done> fetch() {
    for (std::string& root : api_roots()) {
      root_ = std::move(root);
      for (const bool workflow : {false, true}) {
        const Result<Answer> answer = get(workflow ? "workflow_jobs/" : "jobs/", request_.job);
        if (!answer) return answer.diagnostics();
        if (answer->found) return workflow ? fetch_slices(answer->body) : fetch_job(request_.job, answer->body);
      }
    }
    return Diagnostic{.code = codes::awx_no_such_job,
                      .help = text::concat({"The server has no job or workflow job ", std::to_string(request_.job),
                                            " (HTTP 404). Check the id and the URL."})};
  }

 private:
  std::vector<std::string> api_roots() const {
    const std::string& base = session_.base_path();
    if (base.ends_with("/v2")) return {base + "/"};
    return {base + "/api/v2/", base + "/api/controller/v2/"};
  }

  Result<Answer> get(std::string_view kind, std::uint32_t id, std::string_view rest = {}) {
    Result<Answer> answer = session_.get(text::concat({root_, kind, std::to_string(id), "/", rest}));
    if (answer) answer->body = std::string(text::trim(answer->body));
    return answer;
  }

  void show(const AwxProgress& progress) const {
    if (request_.on_progress) request_.on_progress(progress);
  }

  /// The flag can stay false for good, so the wait has an end.
  Result<std::string> await(std::string_view kind, std::uint32_t id, std::string details) {
    while (!is_settled(outline_of(details)) && Clock::now() < deadline_) {
      show({.job = id, .waiting = true});
      std::this_thread::sleep_for(kPollPause);
      Result<Answer> answer = get(kind, id);
      if (!answer) return answer.diagnostics();
      details = std::move(answer->body);
    }
    if (!outline_of(details).contains("status")) return bad_answer("a job");
    return details;
  }

  Result<Done> fetch_job(std::uint32_t id, const std::string& first_details) {
    const Result<std::string> details = await("jobs/", id, first_details);
    if (!details) return details.diagnostics();
    importer_.feed(essentials_of(id, outline_of(*details)));
    importer_.end_input();
    Arrivals counters;
    for (int reread = 0;; ++reread) {
      Result<Done> fetched = fetch_events(id, counters);
      // Events are stored in parallel, so a gap may only be late. One that stays is the importer's to report.
      if (!fetched || counters.past_gap.empty() || reread == kGapRereads) return fetched;
      std::this_thread::sleep_for(kPollPause);
    }
  }

  /// Each page starts after the last counter seen. So `next` is never followed, and late rows cannot shift a page.
  Result<Done> fetch_events(std::uint32_t id, Arrivals& counters) {
    for (std::uint64_t after = counters.unbroken_until;;) {
      const Result<Answer> answer =
          get("jobs/", id,
              text::concat({"job_events/?order_by=counter&", kPageSize, "&counter__gt=", std::to_string(after)}));
      if (!answer) return answer.diagnostics();
      const Json page = outline_of(answer->body);
      const Json& rows = member_of(page, "results");
      if (!answer->found || !rows.is_array()) return bad_answer("a page of events");
      const std::uint64_t before = after;
      for (const Json& row : rows) {
        const std::uint32_t counter = count_in(row, "counter").value_or(0);
        counters.insert(counter);
        after = std::max<std::uint64_t>(after, counter);
      }
      // An empty page is fed too, as it shows that the job has no more events.
      const bool wanted = importer_.feed(answer->body);
      importer_.end_input(text::concat({"AWX job ", std::to_string(id)}));
      show({.job = id, .events = after});
      if (!wanted || rows.empty() || (page.contains("next") && page["next"].is_null())) return Done{};
      if (after == before) return bad_answer("the next page of events, but with one that it gave before");
    }
  }

  Result<std::vector<std::uint32_t>> jobs_of_workflow() {
    std::vector<std::uint32_t> jobs;
    for (int number = 1; number <= kMostNodePages; ++number) {
      const Result<Answer> answer =
          get("workflow_jobs/", request_.job,
              text::concat({"workflow_nodes/?", kPageSize, "&page=", std::to_string(number)}));
      if (!answer) return answer.diagnostics();
      const Json page = outline_of(answer->body);
      const Json& rows = member_of(page, "results");
      if (!answer->found || !rows.is_array()) break;
      for (const Json& row : rows) {
        const std::optional<std::uint32_t> job = count_in(row, "job");
        if (!job) return slice_absent("one was never started, or its job was deleted");
        if (std::find(jobs.begin(), jobs.end(), *job) == jobs.end()) jobs.push_back(*job);
      }
      if (!member_of(page, "next").is_string()) return jobs;
    }
    return bad_answer("the nodes of the workflow job");
  }

  Result<Done> fetch_slices(const std::string& first_details) {
    if (const Json job = outline_of(first_details); member_of(job, "is_sliced_job") == false) {
      return Diagnostic{.code = codes::awx_no_such_job,
                        .help =
                            "This workflow job is not a sliced launch, so its jobs are not one run. Give the id "
                            "of one of its jobs."};
    }
    if (const auto details = await("workflow_jobs/", request_.job, first_details); !details)
      return details.diagnostics();
    const Result<std::vector<std::uint32_t>> jobs = jobs_of_workflow();
    if (!jobs) return jobs.diagnostics();

    std::map<std::uint32_t, std::pair<std::uint32_t, std::string>> slices;
    auto expected = std::max<std::size_t>(jobs->size(), 1);
    for (const std::uint32_t id : *jobs) {
      const Result<Answer> answer = get("jobs/", id);
      if (!answer) return answer.diagnostics();
      if (!answer->found) return slice_absent(text::concat({"the server has no job ", std::to_string(id)}));
      const Json job = outline_of(answer->body);
      expected = std::max<std::size_t>(expected, count_in(job, "job_slice_count").value_or(0));
      slices[count_in(job, "job_slice_number").value_or(id)] = {id, answer->body};
    }
    if (slices.size() < expected)
      return slice_absent(
          text::concat({"there are ", std::to_string(slices.size()), " of ", std::to_string(expected)}));
    for (const auto& [number, slice] : slices) {
      Result<Done> fetched = fetch_job(slice.first, slice.second);
      if (!fetched) return fetched;
    }
    return Done{};
  }

  Session session_;
  const AwxRequest& request_;
  Importer& importer_;
  Clock::time_point deadline_;
  std::string root_;
};

}  // namespace
}  // namespace awx

Result<Done> fetch_awx_job(const AwxServer& server, const AwxRequest& request, Importer& importer) {
  Result<awx::Session> session = awx::Session::open(server);
  if (!session) return session.diagnostics();
  return awx::Client(std::move(*session), request, importer).fetch();
}

}  // namespace playproof
