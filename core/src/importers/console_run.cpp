#include "importers/console_run.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "json/lexer.hpp"

namespace playproof::importers {
namespace {

constexpr std::size_t kHostColumn = 27;  ///< Ansible pads a host's name so that its colon stands here.
constexpr std::size_t kLongestTaskName = 4096;

reconciler::Evidence console_evidence() {
  reconciler::Evidence evidence;
  evidence.source = Source::console;
  evidence.level = EvidenceLevel::counters;
  evidence.basis = Basis::counters;
  return evidence;
}

/// A skipped meta task is printed but not counted, so a host that only skipped may rightly have no row.
bool must_have_row(const reconciler::Host& host) {
  const auto is_failure = [](const reconciler::Setback& setback) { return setback.is_failure(); };
  return host.contacted || host.lost_at || std::any_of(host.setbacks.begin(), host.setbacks.end(), is_failure);
}

}  // namespace

ConsoleRun::ConsoleRun(Runs& runs)
    : runs_(runs),
      ticket_before_(runs.begin()),
      ticket_(runs.begin()),
      ticket_after_(runs.begin()),
      evidence_(console_evidence()) {}

void ConsoleRun::begin_task(std::string_view name) {
  task_name_ = name;
  task_path_.clear();
  failed_in_task_.clear();
}

void ConsoleRun::extend_task_name(std::string_view words) {
  if (task_name_.size() < kLongestTaskName) task_name_ += text::concat({" ", words});
}

void ConsoleRun::add_result(const ConsoleLine& line) {
  const std::string_view name = line.subject;
  const TaskStatus status = line.status;
  reconciler::Host* known = evidence_.hosts.find(name);
  if (known == nullptr && !runs_.admits(evidence_.hosts.size())) return;
  reconciler::Host& host = known != nullptr ? *known : evidence_.hosts[as_utf8(name)];
  if (!host.counters) host.counters.emplace();
  if (status == TaskStatus::ok && !line.is_item) ++host.counters->ok;
  const bool trouble = status == TaskStatus::failed || status == TaskStatus::unreachable;
  const std::uint32_t task = trouble ? tasks_.index_of(as_utf8(task_name_), as_utf8(task_path_)) : 0;
  host.counters->unreachable += status == TaskStatus::unreachable;
  if (trouble && !line.is_item) failed_in_task_.clear();
  if (status == TaskStatus::failed) {
    // A loop prints a line for each item that failed, and fails once.
    if (!host.setbacks.empty() && host.setbacks.back().is_failure() && host.setbacks.back().task == task) return;
    failed_in_task_.push_back(&host);
  }
  reconciler::add_result(host, {.status = status, .task = task});
}

void ConsoleRun::ignore_failures() {
  for (reconciler::Host* host : std::exchange(failed_in_task_, {})) reconciler::ignore_last_setback(*host);
}

void ConsoleRun::begin_recap(std::string_view banner_prefix) {
  in_recap_ = true;
  banner_prefix_ = banner_prefix;
}

void ConsoleRun::retract_recap() {
  in_recap_ = false;
  rows_.clear();
}

std::string ConsoleRun::host_in(std::string_view label) {
  // A log that was kept as one string has its line ends written out.
  if (const std::size_t escaped = label.rfind("\\n"); escaped != std::string_view::npos) {
    label.remove_prefix(escaped + 2);
  } else {
    label = after_like_prefix(label, banner_prefix_).value_or(label);
  }
  std::string_view name = text::trim(label);
  if (label.ends_with("  ") && text::count_characters(label) == kHostColumn) return as_utf8(name);
  // Only a name that the tasks have shown can hold a space. Anything else before the last word is a prefix.
  while (evidence_.hosts.find(name) == nullptr) {
    const std::size_t space = name.find_first_of(" \t");
    if (space == std::string_view::npos) break;
    name.remove_prefix(space + 1);
  }
  return as_utf8(name);
}

void ConsoleRun::expect_row(const std::string& host) {
  if (runs_.admits(evidence_.hosts.size())) evidence_.hosts[host].contacted = true;
}

void ConsoleRun::deliver_unaccounted_hosts() {
  reconciler::Evidence unaccounted = console_evidence();
  // Rows are sorted. Hosts that would follow the last were cut off; others are from an earlier run that died.
  bool cut_off = true;
  for (const reconciler::Host& host : evidence_.hosts) {
    const auto row = rows_.find(host.name);
    const bool ran_more = plays_ > 1 && row != rows_.end() && host.counters && host.counters->ok > row->second.ok;
    if (row == rows_.end() ? !must_have_row(host) : !ran_more) continue;
    unaccounted.hosts[host.name].target = true;
    cut_off &= host.name > rows_.rbegin()->first;
  }
  if (unaccounted.hosts.size() > 0) runs_.add(cut_off ? ticket_after_ : ticket_before_, std::move(unaccounted));
}

void ConsoleRun::deliver() {
  evidence_.accounted =
      in_recap_ && (!rows_.empty() || std::none_of(evidence_.hosts.begin(), evidence_.hosts.end(), must_have_row));
  evidence_.tasks = tasks_.list();
  if (aborted_) evidence_.diagnostics.push_back(aborted_play());
  if (!rows_.empty()) deliver_unaccounted_hosts();
  bool hides_loss = false;
  for (const auto& [name, counters] : rows_) {
    reconciler::Host& host = evidence_.hosts[name];
    hides_loss |= host.counters && host.counters->unreachable > 0 && counters.unreachable == 0;
    host.counters = counters;
    host.target = true;
  }
  for (reconciler::Host& host : evidence_.hosts) {
    if (!host.target) host.counters.reset();
    host.target |= !evidence_.accounted;
  }
  if (hides_loss) {
    evidence_.diagnostics.push_back(
        {.code = "unreachable_not_counted",
         .help = "The log has UNREACHABLE for a host that the recap does not count so, as under ignore_unreachable."});
  }
  runs_.add(ticket_, std::move(evidence_));
}

}  // namespace playproof::importers
