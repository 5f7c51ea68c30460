#include "importers/job.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace playproof::importers {
namespace {

constexpr std::uint32_t kHighestExitCode = 255;

struct ResultEvent {
  std::string_view name;
  TaskStatus status;
  bool partial;
};

constexpr ResultEvent kResultEvents[] = {
    {"runner_on_ok", TaskStatus::ok, false},           {"runner_on_failed", TaskStatus::failed, false},
    {"runner_on_skipped", TaskStatus::skipped, false}, {"runner_on_unreachable", TaskStatus::unreachable, false},
    {"runner_item_on_ok", TaskStatus::ok, true},       {"runner_item_on_failed", TaskStatus::failed, true},
    {"runner_retry", TaskStatus::failed, true},        {"runner_on_async_poll", TaskStatus::ok, true},
};

const ResultEvent* find_result_event(std::string_view name) {
  for (const ResultEvent& event : kResultEvents) {
    if (event.name == name) return &event;
  }
  return nullptr;
}

/// In the order of the members of Counters, after the map that only names the hosts.
constexpr std::array<std::string_view, 8> kStatisticMaps = {"processed", "ok",      "changed", "dark",
                                                            "failures",  "skipped", "rescued", "ignored"};

Diagnostic lost_events(bool lacks_data) {
  if (lacks_data) {
    return {.code = "event_data_omitted",
            .help =
                "Some events have no event_data, so reports are indeterminate and outcomes can only be inferred. "
                "Run without --omit-event-data and --only-failed-event-data, or import the job's stdout."};
  }
  return {.code = "events_missing",
          .help =
              "The events' counters have a gap, so reports are indeterminate and outcomes can only be inferred. "
              "Give every page of events, unfiltered and with order_by=counter."};
}

}  // namespace

bool Job::is_restarted_by(const json::Object& event, std::size_t input) const {
  if (!first_ || !first_->counter || event["counter"].count() != first_->counter) return false;
  // Pages of one AWX job may overlap, so there another file is not another job.
  return event["uuid"].string() != first_->uuid || (source_ == Source::runner && input != first_->input);
}

void Job::read_event(const json::Object& event, std::size_t input, Runs& runs) {
  const std::string name = event["event"].string();
  const bool from_ansible = name.starts_with("runner_") || name.starts_with("playbook_on_");
  const std::uint32_t counter = event["counter"].count().value_or(0);
  if (counter == 0 && !from_ansible) return;
  const Ledger::Moment moment = counter != 0 ? counter : counters_.highest() + 1;
  if (!first_) first_ = FirstEvent{event["counter"].count(), event["uuid"].string(), input};
  if (!counters_.insert(moment) || !from_ansible) return;

  const json::Object data(event["event_data"]);
  if (name == "playbook_on_stats") return read_statistics(data, moment, runs);
  last_work_ = std::max(last_work_, moment);
  aborted_ |= name == "playbook_on_no_hosts_remaining";
  read_task_event(name, data, moment);
  runs.admits(ledger_.host_count());
}

void Job::read_task_event(std::string_view name, const json::Object& data, Ledger::Moment moment) {
  const ResultEvent* kind = find_result_event(name);
  if (kind == nullptr && name != "runner_on_start") return;
  Observation seen =
      observe_task(data["host"].string(), data["task_action"].string(), data["resolved_action"].string());
  if (seen.host.empty()) {
    lacks_data_ |= kind != nullptr;
    return;
  }
  if (kind == nullptr) return ledger_.expect(seen);
  // ansible-core 2.14 resolves actions as it parses, so it misses a plugin that a role brings at run time. Unlike
  // later versions, it leaves include_role itself unresolved.
  if (name == "runner_on_ok" && seen.action.ends_with("include_role") && data["resolved_action"].string().empty())
    ledger_.distrust_resolution();
  // A role's own tasks are parsed when it is included.
  if (seen.identity == Identity::resolved && !data["role"].string().empty()) seen.identity = Identity::builtin;
  const bool ignored = kind->status == TaskStatus::failed && data["ignore_errors"].is_true();
  seen.status = ignored ? TaskStatus::ignored : kind->status;
  seen.partial = kind->partial;
  observe_result(seen, json::Object(data["res"]));
  ledger_.add(moment, std::move(seen), data["task"].string(), data["task_path"].string());
}

void Job::read_statistics(const json::Object& data, Ledger::Moment moment, Runs& runs) {
  if (!data["ok"].is_object()) {
    lacks_data_ = true;
    return;
  }
  if (moment < statistics_at_) return;
  // A map leaves out the hosts whose count is zero. Old versions of Ansible have no map for the last counters.
  using Row = std::array<std::uint32_t, kStatisticMaps.size()>;
  std::map<std::string, Row> rows;
  bool readable = true;
  for (std::size_t column = 0; column < kStatisticMaps.size(); ++column) {
    for (const auto& [host, value] : data[kStatisticMaps[column]].members()) {
      const std::optional<std::uint32_t> number = value.count();
      readable &= number.has_value();
      if (number && runs.admits(rows.size())) rows[std::string(host)][column] = *number;
    }
  }
  // A count that cannot be read may be that of a failure.
  if (!readable) return;
  statistics_at_ = moment;
  const auto counted = [&data](const Row& row, std::size_t column) {
    return data[kStatisticMaps[column]].is_object() ? std::optional(row[column]) : std::nullopt;
  };
  ledger_.clear_recap();
  for (const auto& [host, row] : rows)
    ledger_.recap_row(host) = {row[1], row[2], row[3], row[4], counted(row, 5), counted(row, 6), counted(row, 7)};
  has_global_finals_ = data["artifact_data"].is_object();
  ledger_.set_final_statistics(reconciler::kGlobalSlotName, data["artifact_data"]);
}

void Job::read_details(const json::Object& details) {
  set_ending(details["status"].string(), std::nullopt);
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

void Job::deliver(Runs& runs) const {
  reconciler::Evidence evidence;
  evidence.source = source_;
  evidence.meta = meta_;
  evidence.level = has_global_finals_ ? EvidenceLevel::reconciled : EvidenceLevel::observed;
  evidence.check_mode = check_mode_;
  evidence.ending = ending_;
  evidence.exit_code = exit_code_;
  evidence.accounted = statistics_at_ > last_work_;
  const Ledger::Moment last = std::max(statistics_at_, last_work_);
  evidence.intact = !lacks_data_ && counters_.unbroken_until() >= last;
  if (!evidence.intact) {
    evidence.basis = Basis::counters;
    evidence.diagnostics.push_back(lost_events(lacks_data_));
  }
  if (aborted_) evidence.diagnostics.push_back(aborted_play());
  ledger_.state(evidence);
  runs.add(ticket_, std::move(evidence));
}

}  // namespace playproof::importers
