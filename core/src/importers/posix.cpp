#include "importers/posix.hpp"

#include <utility>

namespace playproof::importers {
namespace {

/// Each playbook's result repeats the hosts of those before it, so their number needs a bound.
constexpr std::size_t kPlaybooksCarried = 64;

/// Ansible's ids are a prefix drawn once by each process, and a counter.
std::string_view process_of(std::string_view id) { return id.substr(0, id.rfind('-') + 1); }

TaskStatus status_of(const Members& result) {
  if (result.is_true("unreachable")) return TaskStatus::unreachable;
  if (result.is_true("failed")) return TaskStatus::failed;
  return result.is_true("skipped") ? TaskStatus::skipped : TaskStatus::ok;
}

std::optional<Counters> counters_of(const Members& row) {
  const auto ok = row.count("ok");
  const auto changed = row.count("changed");
  const auto unreachable = row.count("unreachable");
  const auto failed = row.count("failures");
  if (!ok || !changed || !unreachable || !failed) return std::nullopt;
  return Counters{
      *ok, *changed, *unreachable, *failed, row.count("skipped"), row.count("rescued"), row.count("ignored")};
}

}  // namespace

void PosixReader::touch() {
  if (!ticket_) ticket_ = runs_.begin();
}

void PosixReader::read_result(std::string_view host, const Members& result) {
  if (host.empty() || !runs_.admits(results_.size() + 1)) return;
  Observation& seen = results_.emplace_back(observe_task(std::string(host), result.string("action"), {}));
  seen.status = status_of(result);
  observe_result(seen, result, runs_.options().contract.has_value());
}

void PosixReader::read_task(const Members& task) {
  if (results_.empty()) return;
  // A document repeats everything that its process has done, so it owes nothing to what came before.
  if (!task.has("_event") && !std::exchange(in_document_, true)) {
    if (ticket_) deliver(false, false);
    ledger_ = Ledger();
  }
  touch();
  const Members header(task["task"]);
  const std::string name = header.string("name");
  const std::string path = header.string("path");
  for (Observation& seen : results_) ledger_.add(++moment_, std::move(seen), name, path);
  results_.clear();
  runs_.admits(ledger_.host_count());
}

bool PosixReader::read_document(const Members& document) {
  if (const std::string name = document.string("_event"); name.starts_with("v2_")) {
    read_event(name, document);
    return true;
  }
  if (!document["plays"].starts_with('[') || !document["stats"].starts_with('{')) return false;
  if (!in_document_) end_input();
  read_statistics(document);
  end_input();
  return true;
}

void PosixReader::read_event(const std::string& name, const Members& event) {
  if (name == "v2_playbook_on_stats") return read_statistics(event);
  if (name == "v2_playbook_on_play_start") return begin_play(Members(event["play"]).string("id"));
  if (!ticket_) ledger_ = Ledger();
  touch();
  for_each_member(event["hosts"],
                  [this](std::string_view host, std::string_view result) { read_result(host, Members(result)); });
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

void PosixReader::read_statistics(const Members& document) {
  touch();
  ledger_.clear_recap();
  bool whole = document["stats"].starts_with('{');
  for_each_member(document["stats"], [&](std::string_view host, std::string_view row) {
    const std::optional<Counters> counters = counters_of(Members(row));
    whole &= counters.has_value();
    if (runs_.admits(ledger_.host_count())) ledger_.recap_row(host) = counters.value_or(Counters{});
  });
  // Both are empty when show_custom_stats is off, which says nothing about what Ansible kept.
  const std::string_view global = document["global_custom_stats"];
  bool has_finals = !Members(global).empty();
  ledger_.set_final_statistics(reconciler::kGlobalSlotName, global);
  for_each_member(document["custom_stats"], [&](std::string_view host, std::string_view statistics) {
    has_finals = true;
    ledger_.set_final_statistics(host, statistics);
  });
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
  read_task(Members({}));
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
