#include "importers/posix.hpp"

#include <utility>

namespace playproof::importers {
namespace {

/// Each playbook's result repeats the hosts of those before it, so their number needs a bound.
constexpr std::size_t kPlaybooksCarried = 64;

/// Ansible's ids are a prefix drawn once by each process, and a counter.
std::string_view process_of(std::string_view id) { return id.substr(0, id.rfind('-') + 1); }

TaskStatus status_of(const json::Object& result) {
  if (result["unreachable"].is_true()) return TaskStatus::unreachable;
  if (result["failed"].is_true()) return TaskStatus::failed;
  return result["skipped"].is_true() ? TaskStatus::skipped : TaskStatus::ok;
}

std::optional<Counters> counters_of(const json::Object& row) {
  const auto ok = row["ok"].count();
  const auto changed = row["changed"].count();
  const auto unreachable = row["unreachable"].count();
  const auto failed = row["failures"].count();
  if (!ok || !changed || !unreachable || !failed) return std::nullopt;
  return Counters{
      *ok, *changed, *unreachable, *failed, row["skipped"].count(), row["rescued"].count(), row["ignored"].count()};
}

}  // namespace

void PosixReader::touch() {
  if (!ticket_) ticket_ = runs_.begin();
}

void PosixReader::forget() {
  ledger_ = Ledger(Source::posix_json);
  started_at_.reset();
}

void PosixReader::read_result(std::string_view host, const json::Object& result) {
  observe(host, result, status_of(result));
}

void PosixReader::observe(std::string_view host, const json::Object& result, TaskStatus status) {
  if (host.empty() || !runs_.admits(results_.size() + 1)) return;
  Observation& seen = results_.emplace_back(observe_task(std::string(host), result["action"].string(), {}));
  seen.status = status;
  observe_result(seen, result);
}

void PosixReader::read_task(const json::Object& task) {
  if (results_.empty()) return;
  // A document repeats everything that its process has done, so it owes nothing to what came before.
  if (!task.has("_event") && !std::exchange(in_document_, true)) {
    if (ticket_) deliver(false, false);
    forget();
  }
  touch();
  const json::Object header(task["task"]);
  const std::string name = header["name"].string();
  const std::string path = header["path"].string();
  const std::string id = header["id"].string();
  for (Observation& seen : results_) {
    seen.task = ledger_.tasks().index_of(name, path, id, seen.censored);
    ledger_.add(std::move(seen));
  }
  results_.clear();
  runs_.admits(ledger_.host_count());
}

bool PosixReader::read_document(const json::Object& document) {
  if (const std::string name = document["_event"].string(); name.starts_with("v2_")) {
    read_event(name, document);
    return true;
  }
  if (!document["plays"].is_array() || !document["stats"].is_object()) return false;
  if (!in_document_) end_input();
  json::View last_result_time;
  for (const json::View entry : document["plays"].items()) {
    read_play(entry["play"]);
    if (const json::View end = entry["play"]["duration"]["end"]; end.exists()) last_result_time = end;
  }
  read_statistics(document, last_result_time);
  end_input();
  return true;
}

void PosixReader::read_event(const std::string& name, const json::Object& event) {
  if (name == "v2_playbook_on_stats") return read_statistics(event, event["_timestamp"]);
  if (name == "v2_playbook_on_play_start") return begin_play(event["play"]);
  if (!ticket_) forget();
  touch();
  for (const auto& [host, view] : event["hosts"].members()) {
    const json::Object result(view);
    // A censored result does not say so itself.
    observe(host, result, name.ends_with("_unreachable") ? TaskStatus::unreachable : status_of(result));
  }
  read_task(event);
}

void PosixReader::begin_play(json::View play) {
  const std::string id = play["id"].string();
  // The statistics of a later playbook include the earlier ones, whose events `jsonl` does not repeat.
  const bool same_process = process_of(id) == process_of(last_play_);
  const bool next_playbook = !process_of(id).empty() && id > last_play_ && playbooks_ < kPlaybooksCarried;
  if (!same_process || (!ticket_ && !next_playbook)) end_input();
  last_play_ = id;
  touch();
  read_play(play);
}

void PosixReader::read_play(json::View play) {
  if (play["name"].is_string()) ledger_.begin_play(play["id"].string(), play["name"].string());
  if (!started_at_) started_at_ = parse_timestamp(play["duration"]["start"].string());
}

void PosixReader::read_statistics(const json::Object& document, json::View time) {
  touch();
  ledger_.clear_recap();
  bool whole = document["stats"].is_object();
  for (const auto& [host, row] : document["stats"].members()) {
    const std::optional<Counters> counters = counters_of(json::Object(row));
    whole &= counters.has_value();
    if (runs_.admits(ledger_.host_count())) ledger_.recap_row(host) = counters.value_or(Counters{});
  }
  // Both are empty when show_custom_stats is off, which says nothing about what Ansible kept.
  const json::View global = document["global_custom_stats"];
  bool has_finals = global.is_object() && global.has_children();
  ledger_.set_final_statistics(reconciler::kGlobalSlotName, global);
  for (const auto& [host, statistics] : document["custom_stats"].members()) {
    has_finals = true;
    ledger_.set_final_statistics(host, statistics);
  }
  deliver(whole, has_finals, parse_timestamp(time.string()));
  ++playbooks_;
}

void PosixReader::deliver(bool accounted, bool has_finals, std::optional<Timestamp> finished_at) {
  reconciler::Evidence evidence;
  evidence.started_at = started_at_;
  evidence.finished_at = finished_at;
  evidence.level = has_finals ? EvidenceLevel::reconciled : EvidenceLevel::observed;
  evidence.accounted = accounted;
  ledger_.state(evidence);
  runs_.add(ticket_.value_or(0), std::move(evidence));
  ticket_.reset();
}

void PosixReader::abandon_document() {
  read_task({});
  if (in_document_) end_input();
}

void PosixReader::end_input() {
  if (ticket_) deliver(false, false);
  forget();
  in_document_ = false;
  last_play_.clear();
  playbooks_ = 0;
}

}  // namespace playproof::importers
