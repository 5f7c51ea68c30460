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

void PosixReader::read_result(std::string_view host, const json::Object& result) {
  if (host.empty() || !runs_.admits(results_.size() + 1)) return;
  Observation& seen = results_.emplace_back(observe_task(std::string(host), result["action"].string(), {}));
  seen.status = status_of(result);
  observe_result(seen, result);
}

void PosixReader::read_task(const json::Object& task) {
  if (results_.empty()) return;
  // A document repeats everything that its process has done, so it owes nothing to what came before.
  if (!task.has("_event") && !std::exchange(in_document_, true)) {
    if (ticket_) deliver(false, false);
    ledger_ = Ledger();
  }
  touch();
  const json::Object header(task["task"]);
  const std::string name = header["name"].string();
  const std::string path = header["path"].string();
  for (Observation& seen : results_) ledger_.add(++moment_, std::move(seen), name, path);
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
  read_statistics(document);
  end_input();
  return true;
}

void PosixReader::read_event(const std::string& name, const json::Object& event) {
  if (name == "v2_playbook_on_stats") return read_statistics(event);
  if (name == "v2_playbook_on_play_start") return begin_play(event["play"]["id"].string());
  if (!ticket_) ledger_ = Ledger();
  touch();
  for (const auto& [host, result] : event["hosts"].members()) read_result(host, json::Object(result));
  // A censored result does not say so itself.
  if (name.ends_with("_unreachable") && !results_.empty()) results_.back().status = TaskStatus::unreachable;
  read_task(event);
}

void PosixReader::begin_play(const std::string& id) {
  // The statistics of a later playbook include the earlier ones, whose events `jsonl` does not repeat.
  const bool same_process = process_of(id) == process_of(last_play_);
  const bool next_playbook = !process_of(id).empty() && id > last_play_ && playbooks_ < kPlaybooksCarried;
  if (!same_process || (!ticket_ && !next_playbook)) end_input();
  last_play_ = id;
  touch();
}

void PosixReader::read_statistics(const json::Object& document) {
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
  deliver(whole, has_finals);
  ++playbooks_;
}

void PosixReader::deliver(bool accounted, bool has_finals) {
  reconciler::Evidence evidence;
  evidence.source = Source::posix_json;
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
  ledger_ = Ledger();
  in_document_ = false;
  last_play_.clear();
  playbooks_ = 0;
}

}  // namespace playproof::importers
