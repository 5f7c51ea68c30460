#include "importers/ledger.hpp"

#include <utility>

namespace playproof::importers {
namespace {

/// Two publications make a report invalid, so a few are enough to say why.
constexpr std::size_t kPublicationsKept = 4;

}  // namespace

Ledger::Record& Ledger::record_of(std::string_view host) {
  const auto found = hosts_.find(host);
  return found != hosts_.end() ? found->second : hosts_[std::string(host)];
}

void Ledger::begin_play(std::string_view id, std::string name) {
  if (id.empty() || play_ids_.emplace(id).second) plays_.push_back(std::move(name));
}

void Ledger::add(Observation seen) {
  Record& record = record_of(seen.host);
  record.report.add(seen);
  global_report_.add(seen);
  if (seen.phase == Phase::result && seen.status == TaskStatus::ok)
    record.published_under_no_log |= seen.censored && (seen.named_set_stats || !seen.publications.empty());
  for (reconciler::Publication& published : std::exchange(seen.publications, {})) {
    if (record.publications.size() < kPublicationsKept) record.publications.push_back(std::move(published));
  }
  record.work.add(seen, source_);
}

void Ledger::clear_recap() {
  for (auto& [name, record] : hosts_) record.counters.reset();
  final_envelopes_.clear();
}

Counters& Ledger::recap_row(std::string_view host) {
  std::optional<Counters>& row = record_of(host).counters;
  return row ? *row : row.emplace();
}

void Ledger::set_final_statistics(std::string_view name, json::View statistics) {
  const json::View envelope = statistics[kPublisherKey];
  if (envelope.exists()) final_envelopes_[std::string(name)] = envelope.minified();
}

ReportTrail::Ending Ledger::ending_of(std::string_view slot_name, Scope scope,
                                      const reconciler::Evidence& evidence) const {
  const auto kept = final_envelopes_.find(slot_name);
  const bool shows_final =
      std::max(evidence.level, result::strongest_evidence(source_, scope)) == EvidenceLevel::reconciled;
  return {evidence.accounted, shows_final, kept != final_envelopes_.end() ? &kept->second : nullptr,
          trusts_resolution_};
}

void Ledger::state(reconciler::Evidence& evidence) const {
  evidence.source = source_;
  evidence.plays = plays_;
  evidence.tasks = tasks_.list();
  evidence.doubts = ReportTrail::doubts();
  for (const auto& [name, record] : hosts_) {
    reconciler::Host& host = evidence.hosts[name];
    host.target = true;
    if (evidence.accounted) host.counters = record.counters;
    record.work.state(host, evidence);
    evidence.watched_to_the_end &= !record.work.has_blind_spot();
    if (record.published_under_no_log) reconciler::add_publication(evidence, host, {.sensitive = true});
    for (const auto& publication : record.publications) reconciler::add_publication(evidence, host, publication);
    record.report.settle(host.slot, ending_of(name, Scope::per_host, evidence));
  }
  global_report_.settle(evidence.global, ending_of(reconciler::kGlobalSlotName, Scope::global, evidence));
}

}  // namespace playproof::importers
