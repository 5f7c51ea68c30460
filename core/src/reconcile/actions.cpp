// What an action's name tells about its reach.

#include <algorithm>
#include <iterator>

#include "reconcile/causes.hpp"

namespace playproof::reconciler {
namespace {

constexpr std::string_view kControllerActions[] = {"add_host",
                                                   "assert",
                                                   "debug",
                                                   "fail",
                                                   "group_by",
                                                   "import_playbook",
                                                   "import_role",
                                                   "import_tasks",
                                                   "include",
                                                   "include_role",
                                                   "include_tasks",
                                                   "include_vars",
                                                   "meta",
                                                   "pause",
                                                   "set_fact",
                                                   "set_stats",
                                                   "validate_argument_spec"};

constexpr std::string_view kReadingModules[] = {
    "fetch",        "find",      "gather_facts",        "getent",   "ping",     "setup",        "slurp",
    "stat",         "wait_for",  "wait_for_connection", "win_find", "win_ping", "win_reg_stat", "win_stat",
    "win_wait_for", "win_whoami"};

constexpr std::string_view kCommandModules[] = {"command", "raw", "script", "shell", "win_command", "win_shell"};

std::string_view without_prefix(std::string_view action, std::string_view prefix) {
  return action.starts_with(prefix) ? action.substr(prefix.size()) : action;
}

/// Another collection's `setup` may do anything, so it keeps its full name.
std::string_view builtin_name(std::string_view action) {
  return without_prefix(without_prefix(action, "ansible.builtin."), "ansible.legacy.");
}

}  // namespace

bool contacts_nobody(std::string_view action) {
  return std::count(std::begin(kControllerActions), std::end(kControllerActions), builtin_name(action)) > 0;
}

bool runs_a_command(std::string_view action) {
  const std::string_view name = without_prefix(builtin_name(action), "ansible.windows.");
  return std::count(std::begin(kCommandModules), std::end(kCommandModules), name) > 0;
}

bool can_change_host(std::string_view action) {
  if (action.ends_with("_facts") || action.ends_with("_info") || contacts_nobody(action)) return false;
  const std::string_view name = without_prefix(builtin_name(action), "ansible.windows.");
  return std::count(std::begin(kReadingModules), std::end(kReadingModules), name) == 0;
}

}  // namespace playproof::reconciler
