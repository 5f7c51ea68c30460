#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "keeper/platform.hpp"

namespace playproof::keeper {

/// Some processes and all that they start, whatever its group or session. One that was seen once stays a member when
/// its parent ends. This process may be a founder, but is never a member.
class Family {
 public:
  using Test = std::function<bool(const platform::Process&)>;

  /// `belongs` finds those members that nobody in the family is the parent of.
  explicit Family(std::set<pid_t> founders, Test belongs = {})
      : known_(std::move(founders)), belongs_(std::move(belongs)) {}

  /// Those that are alive now.
  std::vector<platform::Process> members();

  /// The branches whose topmost process passes the test.
  Family branches(const Test& test);

  void interrupt(std::optional<pid_t> spared_group);

  /// Terminates every member, kills those that stay, and returns when they are gone.
  void end();

 private:
  bool signal_and_wait(int signal, std::chrono::milliseconds patience);

  std::set<pid_t> known_;
  Test belongs_;
};

/// Whether this is an ssh master whose socket is in `folder`. Masters leave the process that started them at once.
bool is_ssh_master_in(const platform::Process& process, const std::string& folder);

}  // namespace playproof::keeper
