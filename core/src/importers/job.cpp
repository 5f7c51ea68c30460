#include "importers/job.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/codes/imports.hpp"
#include "base/text.hpp"

namespace playproof::importers {
namespace {

constexpr std::uint32_t kHighestExitCode = 255;

struct TaskEvent {
  std::string_view name;
  Phase phase;
  TaskStatus status;
};

constexpr TaskEvent kTaskEvents[] = {
    {"runner_on_start", Phase::start, TaskStatus::ok},
    {"runner_on_ok", Phase::result, TaskStatus::ok},
    {"runner_on_failed", Phase::result, TaskStatus::failed},
    {"runner_on_skipped", Phase::result, TaskStatus::skipped},
    {"runner_on_unreachable", Phase::result, TaskStatus::unreachable},
    {"runner_item_on_ok", Phase::item, TaskStatus::ok},
    {"runner_item_on_failed", Phase::item, TaskStatus::failed},
    {"runner_retry", Phase::retry, TaskStatus::failed},
    {"runner_on_async_poll", Phase::poll, TaskStatus::ok},
};

/// In the order of the members of Counters, after the map that only names the hosts.
constexpr std::array<std::string_view, 8> kStatisticMaps = {"processed", "ok",      "changed", "dark",
                                                            "failures",  "skipped", "rescued", "ignored"};

Diagnostic lost_events(bool lacks_data) {
  if (lacks_data) {
    return {.code = codes::event_data_omitted,
            .help =
                "Some events have no event_data, so reports are indeterminate and outcomes can only be inferred. "
                "Run without --omit-event-data and --only-failed-event-data, or import the job's stdout."};
  }
  return {.code = codes::events_missing,
          .help =
              "The events' counters have a gap, so reports are indeterminate and outcomes can only be inferred. "
              "Give every page of events, unfiltered and with order_by=counter."};
}

/// Runner appends `_N` to the uuid of a play or task that begins again, as in each later batch of `serial`.
std::string first_uuid(json::View uuid) {
  const std::string text = uuid.string();
  return text.substr(0, text.find('_'));
}

/// Runner's clock is UTC, although older versions do not say so.
std::optional<Timestamp> event_time(const json::Object& event) {
  const std::string created = event["created"].string();
  const std::optional<Timestamp> zoned = parse_timestamp(created);
  return zoned ? zoned : parse_timestamp(created + "Z");
}

}  // namespace

bool Job::is_restarted_by(const json::Object& event, std::size_t input) const {
  if (!first_ || !first_->counter || event["counter"].count() != first_->counter) return false;
  // Pages of one AWX job may overlap, so there another file is not another job.
  return event["uuid"].string() != first_->uuid || (source_ == Source::runner && input != first_->input);
}

void Job::read_event(const json::Object& event, std::size_t input, Runs& runs) {
  const std::string name = event["event"].string();
  const std::optional<std::uint32_t> given = event["counter"].count();
  const Counter counter = given.value_or(0) != 0 ? *given : counters_.highest() + 1;
  if (!first_) first_ = FirstEvent{given, event["uuid"].string(), input};
  if (!counters_.insert(counter)) return;
  if (is_ansible_event(name)) {
    read_ansible_event(name, event, counter, runs);
  } else {
    read_output(event, counter);
  }
  release(counters_.unbroken_until());
  runs.admits(ledger_.host_count());
}

void Job::read_output(const json::Object& event, Counter counter) {
  if (counter < error_at_) return;
  const std::string printed = event["stdout"].string();
  std::string_view line = text::trim(printed);
  if (line.starts_with("\x1B[")) line.remove_prefix(line.find('m') + 1);  // Its colour.
  if (!line.starts_with("ERROR!") && !line.starts_with("[ERROR]:")) return;
  error_at_ = counter;
  error_ = reconciler::diagnose_run(line);
}

void Job::read_ansible_event(std::string_view name, const json::Object& event, Counter counter, Runs& runs) {
  const json::Object data(event["event_data"]);
  if (name == "playbook_on_stats") {
    if (counter < statistics_at_ || !read_statistics(data, runs)) return;
    statistics_at_ = counter;
    statistics_time_ = event_time(event);
    return;
  }
  if (first_work_ == 0 || counter < first_work_) {
    first_work_ = counter;
    first_time_ = event_time(event);
  }
  last_work_ = std::max(last_work_, counter);
  aborted_ |= name == "playbook_on_no_hosts_remaining";
  if (name == "playbook_on_play_start" && data["play"].is_string())
    waiting_.emplace(counter, PlayStart{first_uuid(data["play_uuid"]), data["play"].string()});
  read_task_event(name, data, event["stdout"], counter);
}

void Job::read_task_event(std::string_view name, const json::Object& data, json::View printed, Counter counter) {
  const TaskEvent* kind = std::find_if(std::begin(kTaskEvents), std::end(kTaskEvents),
                                       [name](const TaskEvent& event) { return event.name == name; });
  if (kind == std::end(kTaskEvents)) return;
  const std::string resolved_action = data["resolved_action"].string();
  Observation seen = observe_task(data["host"].string(), data["task_action"].string(), resolved_action);
  if (seen.host.empty()) {
    lacks_data_ |= kind->phase != Phase::start;
    return;
  }
  // ansible-core 2.14 resolves actions as it parses, so it misses a plugin that a role brings at run time. Unlike
  // later versions, it leaves include_role itself unresolved.
  if (name == "runner_on_ok" && seen.action.ends_with("include_role") && resolved_action.empty())
    ledger_.distrust_resolution();
  // A role's own tasks are parsed when it is included.
  if (seen.identity == Identity::resolved && !data["role"].string().empty()) seen.identity = Identity::builtin;
  seen.phase = kind->phase;
  seen.status =
      kind->status == TaskStatus::failed && data["ignore_errors"].is_true() ? TaskStatus::ignored : kind->status;
  if (seen.phase != Phase::start) observe_result(seen, json::Object(data["res"]), printed.text());
  // With display_args_to_stdout, this marks a task before it has a result.
  const bool no_log = seen.censored || data["task_args"].text().starts_with("\"the output has been hidden");
  seen.task = ledger_.tasks().index_of(data["task"].string(), data["task_path"].string(), first_uuid(data["task_uuid"]),
                                       no_log);
  waiting_.emplace(counter, std::move(seen));
}

void Job::release(Counter last) {
  while (!waiting_.empty() && waiting_.begin()->first <= last) {
    auto event = std::move(waiting_.extract(waiting_.begin()).mapped());
    if (auto* play = std::get_if<PlayStart>(&event)) ledger_.begin_play(play->id, std::move(play->name));
    if (auto* seen = std::get_if<Observation>(&event)) ledger_.add(std::move(*seen));
  }
}

bool Job::read_statistics(const json::Object& data, Runs& runs) {
  if (!data["ok"].is_object()) {
    lacks_data_ = true;
    return false;
  }
  // A map leaves out the hosts whose count is zero. Old versions of Ansible have no map for the last counters.
  using Row = std::array<std::uint32_t, kStatisticMaps.size()>;
  std::map<std::string, Row> rows;
  for (std::size_t column = 0; column < kStatisticMaps.size(); ++column) {
    for (const auto& [host, count] : data[kStatisticMaps[column]].members()) {
      const std::optional<std::uint32_t> number = count.count();
      // A count that cannot be read may be that of a failure.
      if (!number || !runs.admits(rows.size())) return false;
      rows[std::string(host)][column] = *number;
    }
  }
  const auto counted = [&data](const Row& row, std::size_t column) {
    return data[kStatisticMaps[column]].is_object() ? std::optional(row[column]) : std::nullopt;
  };
  ledger_.clear_recap();
  for (const auto& [host, row] : rows)
    ledger_.recap_row(host) = {row[1], row[2], row[3], row[4], counted(row, 5), counted(row, 6), counted(row, 7)};
  has_global_finals_ = data["artifact_data"].is_object();
  ledger_.set_final_statistics(reconciler::kGlobalSlotName, data["artifact_data"]);
  return true;
}

void Job::read_details(const json::Object& details) {
  set_ending(details["status"].string(), std::nullopt);
  started_ = parse_timestamp(details["started"].string());
  finished_ = parse_timestamp(details["finished"].string());
  const std::string type = details["job_type"].string();
  if (type == "run" || type == "check") check_mode_ = type == "check";
  if (const auto id = details["id"].count()) meta_["awx_job"] = std::to_string(*id);
  const std::uint32_t slices = details["job_slice_count"].count().value_or(1);
  const std::uint32_t slice = details["job_slice_number"].count().value_or(0);
  if (slices > 1) meta_["awx_slice"] = text::concat({std::to_string(slice), "/", std::to_string(slices)});
}

void Job::set_ending(std::string_view status, std::optional<std::uint32_t> exit_code) {
  using result::Ending;
  if (status == "successful") ending_ = Ending::clean;
  if (status == "failed" || status == "error") ending_ = Ending::failed;
  if (status == "canceled" || status == "timeout") ending_ = Ending::cancelled;
  // The code of a cancelled job is ansible-runner's own. Where the two disagree, the failure counts.
  if (!exit_code || *exit_code > kHighestExitCode || ending_ == Ending::cancelled) return;
  if (*exit_code == 0 && ending_ == Ending::failed) return;
  exit_code_ = static_cast<int>(*exit_code);
  ending_ = *exit_code == 0 ? Ending::clean : Ending::failed;
}

void Job::deliver(Runs& runs) {
  release(counters_.highest());
  reconciler::Evidence evidence;
  evidence.meta = meta_;
  evidence.level = has_global_finals_ ? EvidenceLevel::reconciled : EvidenceLevel::observed;
  evidence.check_mode = check_mode_;
  evidence.ending = ending_;
  evidence.exit_code = exit_code_;
  evidence.accounted = statistics_at_ > last_work_;
  evidence.started_at = first_time_ ? first_time_ : started_;
  evidence.finished_at = evidence.accounted && statistics_time_ ? statistics_time_ : finished_;
  evidence.intact = !lacks_data_ && counters_.unbroken_until() >= std::max(statistics_at_, last_work_);
  if (!evidence.intact) {
    evidence.basis = Basis::counters;
    evidence.diagnostics.push_back(lost_events(lacks_data_));
  }
  if (aborted_) evidence.diagnostics.push_back(aborted_play());

  // An error that more work follows belongs to a task.
  const bool ended_by_error = error_ && error_at_ > last_work_ && counters_.unbroken_until() >= error_at_;
  if (ended_by_error && ending_ != result::Ending::clean) evidence.cause = error_;
  evidence.not_started = evidence.cause && last_work_ == 0;
  // AWX may lack the last events of a job that has ended, and no gap would show that.
  const bool has_last_event = ended_by_error || (source_ == Source::runner && has_ended());
  evidence.watched_to_the_end = evidence.intact && has_last_event;
  ledger_.state(evidence);
  runs.add(ticket_, std::move(evidence));
}

}  // namespace playproof::importers
