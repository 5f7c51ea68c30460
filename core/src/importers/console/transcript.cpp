#include "importers/console/transcript.hpp"

#include <utility>

#include "base/text.hpp"
#include "importers/console/prefix.hpp"

namespace playproof::importers::console {
namespace {

constexpr std::size_t kLongestName = 4096;

}  // namespace

bool gathers_facts(std::string_view task) {
  // display_args_to_stdout adds the arguments.
  return task == "Gathering Facts" || task.starts_with("Gathering Facts gather_");
}

void Transcript::begin_play(std::string_view name) {
  begin_task({});
  position_.play_start = position_.task;
  ++play_banners_;
  // Each batch of a play prints its banner again.
  const std::string play = as_utf8(name.substr(0, kLongestName));
  naming_play_ = plays_.empty() || plays_.back() != play;
  if (naming_play_) plays_.push_back(play);
}

void Transcript::begin_task(std::string_view name) {
  earlier_tasks_[task_.name] = position_.task;
  task_ = {.name = as_utf8(name)};
  naming_play_ = false;
  ++position_.task;
}

std::uint64_t Transcript::last_task_named(const std::string& name) const {
  if (name == task_.name) return position_.task;
  const auto found = earlier_tasks_.find(name);
  return found == earlier_tasks_.end() ? 0 : found->second;
}

void Transcript::extend_name(std::string_view words) {
  std::string& name = naming_play_ ? plays_.back() : task_.name;
  if (!name.empty() && name.size() < kLongestName) name += text::concat({" ", as_utf8(words)});
}

void Transcript::set_task_path(std::string_view path) {
  task_.path = as_utf8(path);
  task_.index.reset();
}

void Transcript::add_error(const ErrorBlock& error) {
  task_.error = error.text();
  if (!error.origin().empty() && !task_.has_failure) origins_[task_.name] = as_utf8(error.origin());
}

void Transcript::add_retry(std::string_view words) {
  if (task_.retries != Retries::used_up)
    task_.retries = contains(words, "(1 retries left)") ? Retries::used_up : Retries::some_left;
}

void Transcript::hide_task() {
  if (!std::exchange(task_.hidden, true)) task_.index = names_.index_of(task_.name, task_.path, {}, true);
}

std::uint32_t Transcript::current_task() {
  if (!task_.index) task_.index = names_.index_of(task_.name, task_.path, {}, task_.hidden);
  return *task_.index;
}

std::uint32_t Transcript::failed_task() {
  const auto origin = origins_.find(task_.name);
  if (!task_.path.empty() || origin == origins_.end()) return current_task();
  return names_.index_of(task_.name, origin->second, {}, task_.hidden);
}

/// Ansible shows a task that has no name by its action.
std::string_view Transcript::action() const {
  if (gathers_facts(task_.name)) return "gather_facts";
  std::string_view name = task_.name;
  if (const std::size_t role_end = name.rfind(" : "); role_end != kNone) name.remove_prefix(role_end + 3);
  const bool qualified = name.starts_with("ansible.builtin.") && !contains(name, " ");
  return qualified || reconciler::contacts_nobody(name) ? name : std::string_view();
}

reconciler::Host* Transcript::host_named(std::string_view name) {
  if (reconciler::Host* known = hosts_.find(name)) return known;
  return runs_.admits(hosts_.size()) ? &hosts_[as_utf8(name)] : nullptr;
}

Transcript::Seen& Transcript::note_result(reconciler::Host& host) {
  Seen& noted = seen(host);
  noted.last_task = last_task_with_result_ = position_.task;
  noted.last_result = ++position_.result;
  return noted;
}

void Transcript::add_success(reconciler::Host& host, const Line& line) {
  if (says_censored(line.content)) hide_task();
  Seen& noted = note_result(host);
  noted.in_failed_loop &= line.is_item;
  if (line.status == TaskStatus::skipped) {
    noted.counted.skipped = noted.counted.skipped.value_or(0) + 1;
    return;
  }
  const bool changed = line.status == TaskStatus::changed;
  noted.must_have_row = true;
  noted.reached |= !line.delegated && (changed || gathers_facts(task_.name));
  noted.counted.ok += !line.is_item;
  noted.counted.changed += !line.is_item && changed;
  reconciler::add_result(host, {.status = line.status, .task = current_task(), .delegated = line.delegated});
}

void Transcript::add_failure(reconciler::Host& host, const Line& line, std::string_view text, std::uint32_t log_line) {
  Content content = read_content(text, {.action = action(),
                                        .error = task_.error,
                                        .retries = task_.retries,
                                        .unreachable = line.status == TaskStatus::unreachable,
                                        .silence_is_no_log = line.dialect->silence_is_no_log});
  if (content.censored) hide_task();
  const std::uint32_t task = failed_task();
  task_.has_failure = true;
  Seen& noted = note_result(host);
  noted.must_have_row = true;
  noted.reached |= content.answered && !line.delegated && !content.unreachable;
  noted.last_failure = position_.result;
  // Neither the task's module nor the reason is known, so nothing speaks for or against a change.
  if (content.unreachable && content.action.empty() && content.diagnosis.cause == Cause::other &&
      content.diagnosis.began) {
    content.diagnosis.began = false;
    host.has_unclear_loss = true;
  }

  // A loop prints a line for each item that failed, and fails once. The free strategy repeats its banner in between.
  const bool same_banner = std::exchange(noted.last_failed_task, position_.task) == position_.task;
  const bool same_loop =
      std::exchange(noted.in_failed_loop, line.is_item) && !host.setbacks.empty() &&
      (same_banner || (host.setbacks.back().task == task && host.setbacks.back().handling != Handling::ignored));
  if (!line.is_item) task_.not_yet_ignored.clear();
  if (!line.is_item || !same_loop || !same_banner) task_.not_yet_ignored.push_back(&host);
  if (same_loop) {
    // Its first item gives the cause, unless the connection was lost later.
    if (!content.unreachable || host.setbacks.back().unreachable) {
      if (line.is_item && content.diagnosis.began && reconciler::can_change_host(content.action))
        host.effects.raise(Impact::possible, std::nullopt);
      return;
    }
    host.setbacks.pop_back();
    --noted.counted.failed;
  }
  if (runs_.keeps_messages()) messages_[log_line] = std::move(content.message);
  ++(content.unreachable ? noted.counted.unreachable : noted.counted.failed);
  reconciler::add_result(host, {.status = content.unreachable ? TaskStatus::unreachable : TaskStatus::failed,
                                .task = task,
                                .action = content.action,
                                .delegated = line.delegated,
                                .answered = content.answered,
                                .diagnosis = content.diagnosis,
                                .log_line = log_line});
}

void Transcript::ignore_failures() {
  for (reconciler::Host* host : std::exchange(task_.not_yet_ignored, {})) reconciler::ignore_last_setback(*host);
}

}  // namespace playproof::importers::console
