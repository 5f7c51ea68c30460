#include "importers/console/run.hpp"

#include <algorithm>
#include <utility>

#include "base/codes/imports.hpp"
#include "base/text.hpp"
#include "importers/console/prefix.hpp"
#include "importers/symptoms.hpp"

namespace playproof::importers::console {
namespace {

using reconciler::Host;
using reconciler::Setback;

reconciler::Evidence console_evidence() {
  reconciler::Evidence evidence;
  evidence.source = Source::console;
  evidence.level = EvidenceLevel::counters;
  evidence.basis = Basis::counters;
  return evidence;
}

bool fell_out(const Host& host) {
  return host.counters && (host.counters->failed > 0 || host.counters->unreachable > 0);
}

bool rules_out_failure(const Counters& row) {
  return row.failed == 0 && row.rescued.value_or(1) == 0 && row.ignored.value_or(1) == 0;
}

/// For a dialect that does not say which failures were ignored. The recap tells, unless the host had a rescue too:
/// then only the failures that ended it are kept.
void settle_unmarked_handling(Host& host, const Counters& counters) {
  std::vector<Setback>& setbacks = host.setbacks;
  const std::size_t unhandled =
      std::min<std::size_t>(setbacks.size(), std::size_t{counters.failed} + counters.unreachable);
  const auto first_unhandled = setbacks.end() - static_cast<std::ptrdiff_t>(unhandled);
  if (counters.ignored.value_or(0) == 0) return;
  if (counters.rescued.value_or(0) > 0) {
    setbacks.erase(setbacks.begin(), first_unhandled);
  } else {
    std::for_each(setbacks.begin(), first_unhandled, [](Setback& setback) { setback.handling = Handling::ignored; });
  }
}

/// The names in a play's banner, if it may be a list of hosts: Ansible shows a play that has no name by its pattern.
std::set<std::string_view> names_in_pattern(std::string_view play) {
  std::set<std::string_view> names;
  if (play.find_first_of("!&*?~[") != kNone) return names;
  const char separator = contains(play, ",") ? ',' : ':';
  for (std::size_t start = 0; start < play.size();) {
    const std::size_t end = std::min(play.find(separator, start), play.size());
    const std::string_view name = text::trim(play.substr(start, end - start));
    if (contains(name, " ")) return {};
    if (!name.empty()) names.insert(name);
    start = end + 1;
  }
  return names;
}

std::string first_and_more(const std::vector<std::string_view>& names) {
  if (names.size() == 1) return std::string(names.front());
  return text::concat({names.front(), " and ", std::to_string(names.size() - 1), " more"});
}

}  // namespace

Run::Run(Log& log, std::string_view prefix)
    : log_(log),
      ticket_before_(log.runs.begin()),
      ticket_(log.runs.begin()),
      ticket_after_(log.runs.begin()),
      first_ordinal_(log.ordinal),
      part_{log.line, log.line, std::string(time_in(prefix))},
      transcript_(log.runs),
      evidence_(console_evidence()) {
  evidence_.started_at = parse_timestamp(part_.time);
}

void Run::begin_recap(std::string_view prefix, bool ruled) {
  recap_.emplace(prefix, ruled);
  recap_line_ = log_.line;
  evidence_.finished_at = parse_timestamp(time_in(prefix));
}

void Run::expect_row(const std::string& host) {
  if (const Host* known = transcript_.host_named(host)) transcript_.seen(*known).must_have_row = true;
}

void Run::add_error(const ErrorBlock& error) {
  // One that every host outlived makes way for the next.
  if (error_ && !went_on_after(error_->position)) return;
  part_.first_line = std::min(part_.first_line, error.line());
  if (transcript_.position().task == 0 && !recap_) part_.last_line = error.line();
  error_ = Error{error, transcript_.current_task(), transcript_.position()};
}

void Run::add_stray_error(std::uint32_t line) {
  if (!stray_error_) stray_error_ = line;
}

void Run::count_lines() {
  counted_from_lines_ = true;
  Recap& recap = recap_.emplace("", true);
  for (Host& host : transcript_.hosts()) {
    Counters counters = transcript_.seen(host).counted;
    counters.skipped = counters.skipped.value_or(0);
    // A script that waits for a host tries until it answers.
    if (!host.lost_at && counters.unreachable > 0) {
      counters.unreachable = 0;
      std::erase_if(host.setbacks, [](const Setback& setback) { return setback.unreachable; });
    }
    recap.add(host.name, counters);
  }
  note(codes::no_recap,
       "Ad hoc output has no recap, so the counters are those of its lines. Nothing shows that it is whole, or that "
       "every host is in it: check that with --exit-code and --expect-hosts.");
}

bool Run::hides_failed_task() {
  return std::any_of(transcript_.hosts().begin(), transcript_.hosts().end(), [this](const Host& host) {
    const Counters& counted = transcript_.seen(host).counted;
    return counted.failed > 0 && counted.ok + counted.failed + counted.skipped.value_or(0) > 1;
  });
}

void Run::note(std::string_view code, std::string help) {
  evidence_.diagnostics.push_back({.code = std::string(code), .help = std::move(help)});
}

void Run::deliver_unaccounted_hosts(const Recap::Rows& rows) {
  reconciler::Evidence unaccounted = console_evidence();
  // Rows are sorted. Hosts that would follow the last were cut off; others are from an earlier run that died.
  bool cut_off = true;
  for (Host& host : transcript_.hosts()) {
    const Transcript::Seen& seen = transcript_.seen(host);
    const auto row = rows.find(host.name);
    const bool may_be_two = dialect_->shows_all && transcript_.play_banners() > 1 && row != rows.end();
    const bool ran_more = may_be_two && seen.counted.ok > row->second.ok;
    const bool failed_before = may_be_two && seen.counted.failed > 0 && rules_out_failure(row->second);
    if (row == rows.end() ? !seen.must_have_row : !ran_more && !failed_before) continue;
    Host& copy = unaccounted.hosts[host.name];
    if (!ran_more || failed_before) static_cast<reconciler::History&>(copy) = host;
    if (failed_before) {
      const std::string task = first_failed_task(host);
      if (!host.setbacks.empty()) copy.last_task = host.setbacks.back().task;
      omits_task_of_killed_run_ |= task.empty() || transcript_.last_task_named(task) <= seen.last_failed_task;
      static_cast<reconciler::History&>(host) = reconciler::History();
    }
    copy.target = true;
    cut_off &= host.name > rows.rbegin()->first;
  }
  if (unaccounted.hosts.size() == 0) return;
  unaccounted.plays = evidence_.plays;
  unaccounted.tasks = evidence_.tasks;
  unaccounted.log = part_;
  // Where the earlier run ended is not known, only that it was before this recap.
  if (!cut_off) unaccounted.log->last_line = recap_line_ - 1;
  log_.runs.add(cut_off ? ticket_after_ : ticket_before_, std::move(unaccounted));
}

void Run::apply_row(Host& host, const Counters& counters) {
  host.counters = counters;
  host.target = true;
  std::vector<Setback>& setbacks = host.setbacks;
  if (!dialect_->marks_ignored) settle_unmarked_handling(host, counters);
  if (counters.unreachable > 0 && counters.failed == 0 && !setbacks.empty() && !dialect_->shows_all)
    setbacks.back().unreachable = true;
  reconciler::settle_handling(host, counters);

  // The recap has the last word on whether the host was lost. A task on the controller does not bring it back.
  const auto loss =
      std::find_if(setbacks.rbegin(), setbacks.rend(), [](const Setback& each) { return each.unreachable; });
  host.lost_at.reset();
  if (counters.unreachable == 0 || loss == setbacks.rend()) return;
  host.lost_at = static_cast<std::size_t>(setbacks.rend() - loss) - 1;
  // `ok` counts such tasks too, so it shows no contact where the connection failed at its start.
  const bool failed_at_the_door = (!loss->diagnosis.began && !host.has_unclear_loss) || loss->action == "gather_facts";
  if (transcript_.seen(host).reached || counters.changed > 0) {
    host.worked = true;
  } else if (failed_at_the_door && has_play() && dialect_->marks_ignored) {
    host.worked = false;
  }
}

/// Before 2.19, a role that cannot be included fails its hosts with an error and no counter.
bool Run::went_on_after(const Transcript::Position& position) {
  reconciler::HostTable& hosts = transcript_.hosts();
  return transcript_.position().result > position.result &&
         std::none_of(hosts.begin(), hosts.end(), [&](const Host& host) {
           const Transcript::Seen& seen = transcript_.seen(host);
           const bool left_before = seen.last_task > position.play_start && seen.last_task < position.task;
           return left_before && seen.last_failure != seen.last_result;
         });
}

void Run::state_error() {
  if (error_ && went_on_after(error_->position)) add_stray_error(std::exchange(error_, std::nullopt)->block.line());
  if (stray_error_) {
    note(codes::error_in_log,
         text::concat({"Line ", std::to_string(*stray_error_),
                       " of the log has an error that is not known to have stopped Ansible. It may be "
                       "another program's, or one that a rescue handled."}));
  }
  if (!error_) return;
  const ErrorBlock& block = error_->block;
  if (log_.runs.keeps_messages() && !is_hidden(error_->task)) part_.error = block.message();
  evidence_.ending = result::Ending::failed;
  evidence_.cause = reconciler::diagnose_run(block.text());
  evidence_.not_started = evidence_.cause && !recap_ && transcript_.position().task == 0 &&
                          transcript_.hosts().size() == 0 && !log_.has_documents && !block.comes_amid_tasks();
  std::string where = evidence_.not_started ? ", before any host was touched" : "";
  if (error_->task < evidence_.tasks.size() && error_->position.result == transcript_.position().result)
    where = text::concat({", in the task `", evidence_.tasks[error_->task].name, "`"});
  note(codes::ansible_error,
       text::concat({"Ansible stopped on an error at line ", std::to_string(block.line()), " of the log", where, "."}));
}

bool Run::is_hidden(std::uint32_t task) const {
  return task < evidence_.tasks.size() && evidence_.tasks[task].name == kHiddenTaskName;
}

/// A task can show itself to be `no_log` after a result that did not.
void Run::keep_messages() {
  part_.messages = std::move(transcript_.messages());
  for (const Host& host : transcript_.hosts()) {
    for (const Setback& setback : host.setbacks) {
      if (is_hidden(setback.task)) part_.messages.erase(setback.log_line.value_or(0));
    }
  }
}

/// What the lines show and the counters hide.
void Run::note_hidden_trouble() {
  bool hides_loss = false;
  std::vector<std::string_view> ended_badly;
  std::uint32_t line = 0;
  for (const Host& host : transcript_.hosts()) {
    if (!host.counters || host.setbacks.empty() || counted_from_lines_) continue;
    const Transcript::Seen& seen = transcript_.seen(host);
    hides_loss |= seen.counted.unreachable > 0 && host.counters->unreachable == 0;
    const bool all_shown = dialect_->shows_all && seen.counted.ok == host.counters->ok;
    const bool failed_last = seen.last_failure == seen.last_result && host.setbacks.back().is_failure();
    if (fell_out(host) || !failed_last || (!all_shown && host.counters->rescued.value_or(0) < 2)) continue;
    if (ended_badly.empty()) line = host.setbacks.back().log_line.value_or(0);
    ended_badly.push_back(host.name);
  }
  if (hides_loss) {
    note(codes::unreachable_not_counted,
         "The log has UNREACHABLE for a host that the recap does not count so, as under ignore_unreachable.");
  }
  if (ended_badly.empty()) return;
  note(codes::last_task_failed,
       text::concat({"The last task of ", first_and_more(ended_badly), " failed, at line ", std::to_string(line),
                     " of the log, although the recap counts no failure. ",
                     "Some versions of Ansible count a rescue that fails as rescued."}));
}

/// From 2.20 no banner says that a play was given up.
void Run::note_abandoned_play() {
  if (aborted_) return evidence_.diagnostics.push_back(aborted_play());
  reconciler::HostTable& hosts = transcript_.hosts();
  const bool ends_in_failure = std::any_of(hosts.begin(), hosts.end(), [this](const Host& host) {
    return fell_out(host) && !host.setbacks.empty() &&
           transcript_.seen(host).last_failed_task == transcript_.last_task_with_result();
  });
  if (!ends_in_failure || counted_from_lines_) return;

  const std::set<std::string_view> named = names_in_pattern(has_play() ? evidence_.plays.back() : std::string_view());
  // A host of the play that the banner does not name shows that some of its names are groups.
  const bool names_hosts = std::all_of(hosts.begin(), hosts.end(), [&](const Host& host) {
    return transcript_.seen(host).last_task <= transcript_.position().play_start || named.contains(host.name);
  });
  std::vector<std::string_view> absent;
  for (const std::string_view name : named) {
    if (hosts.find(name) == nullptr) absent.push_back(name);
  }
  if (names_hosts && !absent.empty() && absent.size() < named.size()) {
    return note(codes::play_aborted,
                text::concat({"The play was given up: no task ran after a failure, and its banner names ",
                              first_and_more(absent), ", which never ran."}));
  }
  note(codes::play_may_be_abandoned,
       "No task ran on any host after a failure, so the play may have been abandoned, as any_errors_fatal and "
       "max_fail_percentage make it. Hosts that look healthy may be unfinished, and those of later batches are not "
       "listed. --expect-hosts or `playproof run` can tell.");
}

/// The first, since a rescue that fails does not run in a retry that succeeds. Empty when its name is not known.
std::string Run::first_failed_task(const Host& host) const {
  for (const Setback& setback : host.setbacks) {
    if (setback.handling == Handling::ignored) continue;
    if (setback.task >= evidence_.tasks.size() || is_hidden(setback.task)) break;
    return evidence_.tasks[setback.task].name;
  }
  return {};
}

/// Plays that have no name are all called `all` or `localhost`, and `--tags` runs part of a play. So the names of its
/// plays do not show that a run is a retry.
bool Run::is_other_work() {
  const bool failed = std::any_of(transcript_.hosts().begin(), transcript_.hosts().end(), fell_out);
  if (!has_play() || (!failed && !log_.failed_work.contains(evidence_.plays))) return false;
  FailedWork& earlier = log_.failed_work[evidence_.plays];
  const auto ran = [this](const std::string& task) { return transcript_.last_task_named(task) > 0; };
  std::set<std::string> tasks;
  for (const TaskLocation& task : evidence_.tasks) {
    if (!gathers_facts(task.name)) tasks.insert(task.name);
  }
  bool is_other =
      !tasks.empty() && !earlier.tasks.empty() &&
      std::none_of(tasks.begin(), tasks.end(), [&](const auto& task) { return earlier.tasks.contains(task); });
  if (earlier.tasks.empty()) earlier.tasks = std::move(tasks);
  for (const Host& host : transcript_.hosts()) {
    if (fell_out(host)) {
      const std::string task = first_failed_task(host);
      if (!task.empty()) earlier.undone[host.name].insert(task);
    } else if (const auto undone = earlier.undone.find(host.name); undone != earlier.undone.end() && host.counters) {
      std::erase_if(undone->second, ran);
      is_other |= !undone->second.empty();
      if (undone->second.empty()) earlier.undone.erase(undone);
    }
  }
  if (!failed && !is_other && earlier.undone.empty()) log_.failed_work.erase(evidence_.plays);
  return is_other;
}

void Run::note_other_tasks() {
  if (!is_other_work() && !omits_task_of_killed_run_) return;
  note(codes::other_tasks,
       "A run has the plays of an earlier one that failed, but not the task that failed, or none of its tasks. It is "
       "taken for other work, which mends nothing.");
}

void Run::deliver() {
  reconciler::HostTable& hosts = transcript_.hosts();
  const auto needs_row = [this](const Host& host) { return transcript_.seen(host).must_have_row; };
  evidence_.accounted = recap_ && (!recap_->rows().empty() || std::none_of(hosts.begin(), hosts.end(), needs_row));
  evidence_.plays = transcript_.plays();
  evidence_.tasks = transcript_.tasks();
  keep_messages();
  // Only a play's banner and the recap show where a run begins and ends.
  if (!has_play()) evidence_.started_at.reset();
  if (!evidence_.accounted || evidence_.finished_at < evidence_.started_at) evidence_.finished_at.reset();
  if (recap_ && !recap_->rows().empty()) {
    deliver_unaccounted_hosts(recap_->rows());
    for (const auto& [name, counters] : recap_->rows()) apply_row(hosts[name], counters);
  }
  for (Host& host : hosts) host.target |= !evidence_.accounted;

  state_error();
  note_abandoned_play();
  note_hidden_trouble();
  note_other_tasks();
  if (!recap_ && !has_play() && hosts.size() > 0) {
    note(codes::tasks_only,
         "The log has tasks, and neither a play nor a recap. If the community.general.tasks_only callback printed it, "
         "set ANSIBLE_STDOUT_CALLBACK=default.");
  }
  evidence_.hosts = std::move(hosts);
  evidence_.log = std::move(part_);
  ++log_.delivered;
  log_.runs.add(ticket_, std::move(evidence_));
}

}  // namespace playproof::importers::console
