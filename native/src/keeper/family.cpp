#include "keeper/family.hpp"

#include <poll.h>
#include <unistd.h>

#include <map>

namespace playproof::keeper {
namespace {

constexpr int kMillisecondsBetweenLooks = 25;
constexpr std::chrono::milliseconds kTimeToTerminate{500};
constexpr std::chrono::milliseconds kTimeToDie{100};
constexpr int kKillRounds = 20;  // Another user's process, as under sudo, never dies.

}  // namespace

std::vector<platform::Process> Family::members() {
  const std::vector<platform::Process> all = platform::list_processes();
  std::multimap<pid_t, const platform::Process*> by_parent;
  std::vector<const platform::Process*> waiting;
  for (const platform::Process& process : all) {
    by_parent.emplace(process.parent, &process);
    if (known_.contains(process.id) || (belongs_ && belongs_(process))) waiting.push_back(&process);
  }
  // The id of a process that has ended may go to a stranger.
  known_.clear();
  std::vector<platform::Process> found;
  while (!waiting.empty()) {
    const platform::Process& process = *waiting.back();
    waiting.pop_back();
    if (!known_.insert(process.id).second) continue;
    if (process.id != ::getpid()) found.push_back(process);
    for (auto [child, end] = by_parent.equal_range(process.id); child != end; ++child) waiting.push_back(child->second);
  }
  return found;
}

Family Family::branches(const Test& test) {
  std::set<pid_t> tops;
  for (const platform::Process& member : members()) {
    const bool is_top = member.parent == ::getpid() || !known_.contains(member.parent);
    if (is_top && test(member)) tops.insert(member.id);
  }
  return Family(std::move(tops));
}

void Family::interrupt(std::optional<pid_t> spared_group) {
  for (const platform::Process& member : members()) {
    if (member.group != spared_group) ::kill(member.id, SIGINT);
  }
}

void Family::end() {
  bool ended = signal_and_wait(SIGTERM, kTimeToTerminate);
  for (int round = 0; round < kKillRounds && !ended; ++round) ended = signal_and_wait(SIGKILL, kTimeToDie);
}

bool Family::signal_and_wait(int signal, std::chrono::milliseconds patience) {
  std::vector<platform::Process> left = members();
  for (const platform::Process& member : left) ::kill(member.id, signal);
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!left.empty() && std::chrono::steady_clock::now() < deadline) {
    ::poll(nullptr, 0, kMillisecondsBetweenLooks);
    left = members();
  }
  return left.empty();
}

bool is_ssh_master_in(const platform::Process& process, const std::string& folder) {
  const std::string& command = process.command;
  return !folder.empty() && command.starts_with("ssh") && command.find(folder + "/") != std::string::npos;
}

}  // namespace playproof::keeper
