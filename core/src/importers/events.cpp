#include "importers/events.hpp"

#include "base/codes/imports.hpp"
#include "base/text.hpp"

namespace playproof::importers {
namespace {

/// Others' logs have an `event` field too.
bool is_job_event(const json::Object& document) {
  const std::string name = document["event"].string();
  if (is_ansible_event(name)) return true;
  return !name.empty() && document.has("counter") &&
         (document.has("uuid") || document.has("stdout") || document.has("event_data") || name == "verbose");
}

}  // namespace

EventReader::Jobs::iterator EventReader::job_named(Source source, std::string_view name) {
  const bool named = !name.empty() && name != "null";
  const std::string key = text::concat({name_of(source), named ? name : ""});
  auto job = jobs_.find(named ? key : last_key_);
  if (job == jobs_.end() || job->second.source() != source) job = jobs_.find(key);
  // Events that name no job belong to the one that is named next.
  if (auto unnamed = job == jobs_.end() ? jobs_.extract(std::string(name_of(source))) : Jobs::node_type()) {
    unnamed.key() = key;
    job = jobs_.insert(std::move(unnamed)).position;
  }
  if (job == jobs_.end()) job = jobs_.try_emplace(key, source, runs_.begin()).first;
  last_key_ = job->first;
  runs_.admits(jobs_.size());
  return job;
}

void EventReader::refuse_namesakes(const Job& job) {
  const Diagnostic reason{.code = codes::jobs_mixed,
                          .help =
                              "Two AWX jobs have the same id, as on two servers, so nothing tells which status is "
                              "whose. Import each by itself, and give the results."};
  runs_.refuse_run(job.ticket(), {reason});
  runs_.refuse({reason});
}

void EventReader::close(Jobs::iterator job) {
  job->second.deliver(runs_);
  jobs_.erase(job);
}

bool EventReader::read_document(const json::Object& document, bool in_page) {
  if (is_job_event(document)) {
    read_event(document, in_page);
    return true;
  }
  if (document.has("status")) return read_status(document);
  const bool is_empty_page =
      document.has("next") && document["results"].is_array() && !document["results"].has_children();
  met_empty_page_ |= is_empty_page;
  return is_empty_page;
}

void EventReader::read_event(const json::Object& event, bool in_page) {
  // A worker's keepalive has no place in any job, and may come after one has ended.
  if (event["counter"].count().value_or(0) == 0 && !is_ansible_event(event["event"].string())) return;
  const bool from_awx = in_page || event.has("host_name") || event["type"].string() == "job_event";
  const Source source = from_awx ? Source::awx : Source::runner;
  const std::string_view name = event[from_awx ? "job" : "runner_ident"].text();
  auto job = job_named(source, name);
  if (job->second.is_restarted_by(event, input_)) {
    if (job->second.has_details()) refuse_namesakes(job->second);
    if (from_awx) namesakes_.insert(job->first);
    close(job);
    last_key_.clear();
    job = job_named(source, name);
  }
  job->second.read_event(event, input_, runs_);
}

bool EventReader::read_status(const json::Object& document) {
  const std::string type = document["type"].string();
  if (type == "job" || (type.empty() && document.has("job_type"))) {
    const auto job = job_named(Source::awx, document["id"].text());
    if (namesakes_.contains(job->first)) refuse_namesakes(job->second);
    job->second.read_details(document);
    return true;
  }
  const std::string status = document["status"].string();
  // A worker that could not read or unpack its job has no name for it.
  if (!document.has("runner_ident") && !(status == "error" && document.has("job_explanation"))) return false;
  const auto job = job_named(Source::runner, document["runner_ident"].text());
  job->second.set_ending(status, std::nullopt);
  if (job->second.has_ended()) close(job);
  return true;
}

void EventReader::end_artifacts(std::string_view rc, std::string_view status) {
  const auto job = job_named(Source::runner, {});
  job->second.set_ending(text::trim(status), text::parse_count(text::trim(rc)));
  close(job);
}

void EventReader::finish() {
  for (const auto& [key, job] : jobs_) {
    // Only an empty page shows that a job has no events.
    if (job.source() != Source::awx || job.has_events() || met_empty_page_) continue;
    runs_.refuse_run(
        job.ticket(),
        {{.code = codes::events_needed,
          .help = "An AWX job does not say what happened on its hosts. Give its event pages with it, from "
                  "jobs/ID/job_events/?order_by=counter&page_size=200, or fetch both with --awx and --job."}});
  }
  while (!jobs_.empty()) close(jobs_.begin());
}

}  // namespace playproof::importers
