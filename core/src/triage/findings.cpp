#include "triage/findings.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "json/simd.hpp"
#include "triage/hosts.hpp"
#include "triage/phrases.hpp"
#include "triage/reports.hpp"

namespace playproof::triaging {
namespace {

using Hosts = std::vector<const FleetHost*>;

std::string key_of(const TaskLocation* task) {
  if (task == nullptr) return "";
  return text::concat({std::to_string(task->line.value_or(0)), "\n", task->file.value_or(""), "\n", task->name});
}

template <class Enum>
std::string_view key_of(const std::optional<Enum>& value) {
  return value ? name_of(*value) : "-";
}

std::optional<TaskLocation> copy_of(const TaskLocation* task) {
  return task != nullptr ? std::optional(*task) : std::nullopt;
}

std::string message_in_log(const Failure* failure, const RunCheck& check) {
  if (failure == nullptr || !check.log) return "";
  const auto message = check.log->messages.find(failure->log_line.value_or(0));
  return message != check.log->messages.end() ? message->second : "";
}

/// Gathers hosts into entries that have a member `hosts`.
template <class Entry>
class Tally {
 public:
  /// `make` gives the entry of a key that is new. A host that is added to one entry twice running counts once.
  template <class Make>
  void add(std::string key, std::string_view host, Make make) {
    const auto [index, is_new] = indexes_.try_emplace(std::move(key), entries_.size());
    if (is_new) entries_.push_back(make());
    last_ = index->second;
    std::vector<std::string>& hosts = entries_[last_].hosts;
    if (hosts.empty() || hosts.back() != host) hosts.emplace_back(host);
  }

  /// The entry that was last added to, or null.
  Entry* last() { return entries_.empty() ? nullptr : &entries_[last_]; }

  std::vector<Entry> largest_first() {
    sort_largest_first(entries_);
    return std::move(entries_);
  }

 private:
  std::map<std::string, std::size_t> indexes_;
  std::vector<Entry> entries_;
  std::size_t last_ = 0;
};

std::vector<Triage::Finding> findings_of(const Fleet& fleet, const Hosts& hosts) {
  Tally<Triage::Finding> findings;
  for (const FleetHost* host : hosts) {
    const Target& target = *host->target;
    const TaskLocation* task = deciding_task(target);
    const Failure* failure = deciding_failure(target);
    const std::optional<Cause> cause = deciding_cause(target);
    const Advice advice = advice_for(target, fleet.runs()[host->run]);
    // Most hosts of a group had no trouble, and are like the one before.
    Triage::Finding* last = findings.last();
    if (last != nullptr && task == nullptr && !last->task && last->outcome == target.outcome && last->cause == cause &&
        last->impact == target.impact && json::simd::equal_text(last->advice.known, advice.known) &&
        json::simd::equal_text(last->advice.action, advice.action)) {
      last->hosts.emplace_back(host->name);
      continue;
    }
    findings.add(text::concat({name_of(target.outcome), key_of(cause), key_of(target.impact), advice.known,
                               advice.action, key_of(task)}),
                 host->name, [&] {
                   return Triage::Finding{
                       .outcome = target.outcome,
                       .task = copy_of(task),
                       .cause = cause,
                       .impact = target.impact,
                       .advice = advice,
                       .log = failure != nullptr ? place_in_log(*failure, fleet.checks()[host->run]) : std::nullopt,
                       .message = message_in_log(failure, fleet.checks()[host->run])};
                 });
  }
  return findings.largest_first();
}

std::vector<Triage::OtherFailure> other_failures_of(const Fleet& fleet, const Hosts& hosts) {
  Tally<Triage::OtherFailure> others;
  for (const FleetHost* host : hosts) {
    const Failure* deciding = deciding_failure(*host->target);
    for (const Failure& failure : host->target->failures) {
      if (&failure == deciding) continue;
      const std::string task = key_of(failure.task ? &*failure.task : nullptr);
      others.add(text::concat({name_of(failure.handling), name_of(failure.cause), task}), host->name, [&] {
        return Triage::OtherFailure{failure.task,
                                    failure.handling,
                                    failure.cause,
                                    place_in_log(failure, fleet.checks()[host->run]),
                                    {},
                                    message_in_log(&failure, fleet.checks()[host->run])};
      });
    }
  }
  return others.largest_first();
}

/// Only what is true of every host of the group.
Advice common_advice(const std::vector<Triage::Finding>& findings) {
  Advice common = findings.front().advice;
  for (const Triage::Finding& finding : findings) {
    if (finding.advice.known != common.known) common.known = "These hosts are not all in the same state.";
    if (finding.advice.action != common.action) common.action = "Follow the advice for each task and cause.";
  }
  return common;
}

Triage::Group group_of(const Fleet& fleet, Outcome outcome, const Hosts& hosts) {
  Triage::Group group{
      .outcome = outcome, .findings = findings_of(fleet, hosts), .other_failures = other_failures_of(fleet, hosts)};
  group.advice = common_advice(group.findings);
  Tally<Triage::TaskGroup> tasks;
  group.hosts.reserve(hosts.size());
  for (const FleetHost* host : hosts) {
    group.hosts.emplace_back(host->name);
    if (const TaskLocation* task = deciding_task(*host->target))
      tasks.add(key_of(task), host->name, [task] { return Triage::TaskGroup{.task = *task}; });
  }
  group.tasks = tasks.largest_first();
  return group;
}

std::vector<std::string> headings_of(const FleetHost& host, Grouping by) {
  const Target& target = *host.target;
  if (by == Grouping::cause) {
    if (const std::optional<Cause> cause = deciding_cause(target)) return {std::string(name_of(*cause))};
  } else if (by == Grouping::task) {
    if (const TaskLocation* task = deciding_task(target)) return {describe_task(*task)};
  } else if (const std::vector<std::string>* groups = groups_of(host)) {
    return *groups;
  }
  return {};
}

Triage::Section section_of(const Fleet& fleet, std::optional<std::string> name, const Hosts& hosts) {
  Triage::Section section{.name = std::move(name)};
  for (const FleetHost* host : hosts) section.hosts.emplace_back(host->name);
  section.findings = findings_of(fleet, hosts);
  std::stable_sort(section.findings.begin(), section.findings.end(),
                   [](const auto& left, const auto& right) { return rank_of(left.outcome) < rank_of(right.outcome); });
  return section;
}

}  // namespace

std::vector<Triage::Group> group_by_outcome(const Fleet& fleet) {
  std::array<Hosts, kWorstFirst.size()> by_rank;
  for (const FleetHost& host : fleet.hosts()) by_rank[rank_of(host.target->outcome)].push_back(&host);
  std::vector<Triage::Group> groups;
  for (std::size_t rank = 0; rank < by_rank.size(); ++rank) {
    if (!by_rank[rank].empty()) groups.push_back(group_of(fleet, kWorstFirst[rank], by_rank[rank]));
  }
  return groups;
}

std::vector<Triage::Section> regroup(const Fleet& fleet, Grouping by) {
  std::map<std::string, Hosts> by_heading;
  Hosts rest;
  for (const FleetHost& host : fleet.hosts()) {
    const std::vector<std::string> headings = headings_of(host, by);
    for (const std::string& heading : headings) by_heading[heading].push_back(&host);
    if (headings.empty()) rest.push_back(&host);
  }
  std::vector<Triage::Section> sections;
  sections.reserve(by_heading.size() + 1);
  for (const auto& [heading, hosts] : by_heading) sections.push_back(section_of(fleet, heading, hosts));
  sort_largest_first(sections);
  if (!rest.empty()) sections.push_back(section_of(fleet, std::nullopt, rest));
  return sections;
}

}  // namespace playproof::triaging
