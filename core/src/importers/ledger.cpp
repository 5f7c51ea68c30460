#include "importers/ledger.hpp"

#include <algorithm>
#include <utility>

#include "json/tree.hpp"

namespace playproof::importers {
namespace {

/// Two publications make a report invalid, so a few are enough to say why.
constexpr std::size_t kPublicationsKept = 4;

enum class Doubt : std::uint8_t { emptied, lost, censored, unproven };

Diagnostics doubt_reasons() {
  return {{.code = "result_emptied",
           .help = "ansible-runner emptied a task result that was longer than MAX_EVENT_RES, and it may have held the "
                   "report. Raise MAX_EVENT_RES, or publish less."},
          {.code = "result_lost",
           .help = "A set_stats task began, but its result is not among the events. ansible-runner drops a result that "
                   "JSON cannot hold, such as bytes or a set."},
          {.code = "censored_after_publication",
           .help = "A no_log task succeeded after the publication and may have replaced it, which this source cannot "
                   "show. Publish last, or use the playproof callback."},
          {.code = "publisher_unproven",
           .help = "This source does not show whether the publisher was the builtin set_stats or a plugin of that "
                   "name. Write it as ansible.builtin.set_stats."}};
}

/// Asks the reconciler, whose rule it is.
bool is_contact(const Observation& seen) {
  reconciler::Host probe;
  // A loop that ends unreachable may have run its first items.
  const bool lost = seen.status == TaskStatus::unreachable;
  reconciler::add_result(probe, {.status = lost ? TaskStatus::failed : seen.status,
                                 .action = seen.action,
                                 .partial = true,
                                 .delegated = seen.delegated,
                                 .answered = seen.answered});
  return probe.contacted;
}

bool same_value(const std::string& left, const std::string& right) {
  if (left == right) return true;
  const Result<Json> one = json::parse(left);
  const Result<Json> other = json::parse(right);
  return one && other && json::canonical(*one) == json::canonical(*other);
}

}  // namespace

void Ledger::Clues::merge(const Clues& other) {
  published = std::max(published, other.published);
  censored = std::max(censored, other.censored);
  emptied = std::max(emptied, other.emptied);
  publisher_emptied |= other.publisher_emptied;
  publisher_resolved |= other.publisher_resolved;
  publisher_unproven |= other.publisher_unproven;
  publisher_lost |= other.publisher_lost;
}

Ledger::Record& Ledger::record_of(std::string_view host) {
  const auto found = hosts_.find(host);
  return found != hosts_.end() ? found->second : hosts_[std::string(host)];
}

void Ledger::expect(const Observation& task) { record_of(task.host).unanswered_publishers += task.named_set_stats; }

void Ledger::add(Moment moment, Observation seen, const std::string& task_name, const std::string& task_path) {
  Record& record = record_of(seen.host);
  if (seen.censored && seen.status == TaskStatus::ok) {
    record.possible_loss = {moment, tasks_.index_of(task_name, task_path), TaskStatus::unreachable};
    record.contact_before_loss = seen.answered ? moment : record.last_contact;
  }
  if (moment > record.last_contact && is_contact(seen)) record.last_contact = moment;
  if (seen.partial) return;
  record.unanswered_publishers -= seen.named_set_stats;
  if (seen.status == TaskStatus::ok) note_success(record, moment, seen);
  if (seen.status == TaskStatus::failed || seen.status == TaskStatus::unreachable)
    record.troubles.push_back({moment, tasks_.index_of(task_name, task_path), seen.status});
}

void Ledger::note_success(Record& record, Moment moment, Observation& seen) {
  const Moment publication = seen.publications.empty() ? 0 : moment;
  record.sensitive |= seen.censored && (seen.named_set_stats || publication != 0);
  record.clues.merge({.published = publication,
                      .censored = seen.censored ? moment : 0,
                      .emptied = seen.emptied ? moment : 0,
                      .publisher_emptied = seen.emptied && seen.named_set_stats,
                      .publisher_resolved = publication != 0 && seen.identity == Identity::resolved,
                      .publisher_unproven = publication != 0 && seen.identity == Identity::unproven});
  for (reconciler::Publication& published : seen.publications) {
    if (record.publications.size() < kPublicationsKept) record.publications.push_back(std::move(published));
  }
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

void Ledger::replay_results(const Record& record, reconciler::Host& host, bool may_hide_loss) {
  std::map<Moment, reconciler::TaskResult> in_order;
  // Within one result, the contact comes before the trouble.
  const auto add = [&in_order](const Trouble& trouble) {
    in_order[2 * trouble.moment + 1] = {.status = trouble.status, .task = trouble.task};
  };
  bool loss_hidden =
      may_hide_loss && host.counters && host.counters->unreachable > 0 && record.possible_loss.moment != 0;
  for (const Trouble& trouble : record.troubles) {
    add(trouble);
    loss_hidden &= trouble.status != TaskStatus::unreachable || trouble.moment < record.last_contact;
  }
  Moment contact = record.last_contact;
  if (loss_hidden && contact <= record.possible_loss.moment) {
    add(record.possible_loss);
    contact = record.contact_before_loss;
  }
  if (contact != 0) in_order[2 * contact] = {.status = TaskStatus::ok};
  for (const auto& [moment, result] : in_order) reconciler::add_result(host, result);
}

void Ledger::settle(reconciler::Slot& slot, std::string_view name, const Clues& clues, EvidenceLevel level) const {
  using reconciler::Final;
  const bool reconciled = level == EvidenceLevel::reconciled;
  if (const auto kept = final_envelopes_.find(name); reconciled && kept == final_envelopes_.end()) {
    slot.final = Final::absent;
  } else if (reconciled) {
    slot.final = same_value(slot.envelope, kept->second) ? Final::same : Final::different;
  }

  // A report that is already withheld or invalid stays so, whatever else happened to it.
  const bool clean = slot.publications == 1 && !slot.sensitive && !slot.foreign && !slot.looped && !slot.aggregated &&
                     !slot.wrong_scope && slot.final != Final::different;
  const auto doubt = [&slot](Doubt reason) { slot.doubt = static_cast<std::uint8_t>(reason); };
  if (clues.publisher_emptied || (!reconciled && clues.emptied > clues.published)) return doubt(Doubt::emptied);
  if (clues.publisher_lost) return doubt(Doubt::lost);
  if (clean && !reconciled && clues.censored > clues.published) return doubt(Doubt::censored);
  if (clean && (clues.publisher_unproven || (clues.publisher_resolved && !trusts_resolution_))) doubt(Doubt::unproven);
}

void Ledger::state(reconciler::Evidence& evidence) const {
  evidence.tasks = tasks_.list();
  evidence.doubts = doubt_reasons();
  Clues all;
  for (const auto& [name, record] : hosts_) {
    reconciler::Host& host = evidence.hosts[name];
    host.target = true;
    if (evidence.accounted) host.counters = record.counters;
    replay_results(record, host, evidence.source == Source::posix_json);
    if (record.sensitive) reconciler::add_publication(evidence, host, {.sensitive = true});
    for (const auto& publication : record.publications) reconciler::add_publication(evidence, host, publication);
    Clues clues = record.clues;
    clues.publisher_lost = evidence.accounted && record.unanswered_publishers > 0;
    settle(host.slot, name, clues,
           std::max(evidence.level, result::strongest_evidence(evidence.source, Scope::per_host)));
    all.merge(clues);
  }
  settle(evidence.global, reconciler::kGlobalSlotName, all, evidence.level);
}

}  // namespace playproof::importers
