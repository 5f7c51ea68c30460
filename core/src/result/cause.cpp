#include <playproof/cause.hpp>

#include <iterator>

namespace playproof {
namespace {

struct Explanation {
  std::string_view message;
  std::string_view remedy;
};

/// In the order of Cause.
constexpr Explanation kCauseExplanations[] = {
    {"The host's name could not be resolved.", "Check the name, `ansible_host` and DNS."},
    {"The host refused the connection.", "Check that its SSH or WinRM service runs, and `ansible_port`."},
    {"The connection timed out.", "Check that the host is up, and that no firewall drops the connection."},
    {"There is no route to the host.", "Check its address, that it is up, and the network or VPN."},
    {"The host's key is unknown or has changed.", "Confirm the key, then correct `known_hosts`."},
    {"The host refused the login.", "Check the user, and the key or password."},
    {"The connection was lost.", "Look for a reboot, a restarted SSH service or a network fault."},
    {"Privilege escalation failed.", "Check the become password (`-K`), and what the user may do with sudo."},
    {"Python, or a library that the module needs, is missing.", "Install it, or set `ansible_python_interpreter`."},
    {"A variable or attribute is undefined.", "Define it for this host, or give it a `default`."},
    {"A template or expression could not be evaluated.", "Correct its syntax, filters and lookups."},
    {"The module refused its arguments.", "Compare them with `ansible-doc` for the installed version."},
    {"A check in the playbook did not hold.", "Read the task's `assert`, `fail` or `failed_when`."},
    {"A command ended with an error.", "Read its output in Ansible's log."},
    {"The task used up its retries.", "Find out why its `until` never held, or allow more `retries`."},
    {"The task ran out of time.", "Find out what it waited for, or allow more time."},
    {"A file or folder is missing.", "Check the path, on the host or on the controller."},
    {"Permission was denied.", "Check the owner and mode, or use `become`."},
    {"A disk is full, or a quota is used up.", "Free some space."},
    {"A package or version is not available.", "Check its name and the repositories, and refresh the package cache."},
    {"Another process holds the package manager's lock.", "Wait for it to end, or set `lock_timeout`."},
    {"A download or HTTP request failed.", "Check the URL, the proxy, certificates and credentials."},
    {"A service is unknown, or could not be started or stopped.", "Read its status and its log on the host."},
    {"The task is under `no_log`, which hides the reason.", "Run it without `no_log` where its output is safe."},
    {"The reason is not one that playproof knows.", "Read the task's message in Ansible's log."},
};
static_assert(std::size(kCauseExplanations) == kNames<Cause>.size());

/// In the order of RunCause.
constexpr Explanation kRunCauseExplanations[] = {
    {"Ansible stopped on an error in the playbook, or in something that it needs.",
     "Correct what Ansible's message names. `ansible-playbook --syntax-check` finds most such errors."},
    {"Ansible could not read the inventory, or found no host to run on.",
     "Check `-i` and `--limit`. `ansible-inventory --graph` shows what Ansible sees."},
    {"The vault password is wrong or missing.", "Give it with `--ask-vault-pass` or `--vault-password-file`."},
};
static_assert(std::size(kRunCauseExplanations) == kNames<RunCause>.size());

}  // namespace

std::string_view message_of(Cause cause) { return kCauseExplanations[static_cast<std::size_t>(cause)].message; }
std::string_view remedy_of(Cause cause) { return kCauseExplanations[static_cast<std::size_t>(cause)].remedy; }
std::string_view message_of(RunCause cause) { return kRunCauseExplanations[static_cast<std::size_t>(cause)].message; }
std::string_view remedy_of(RunCause cause) { return kRunCauseExplanations[static_cast<std::size_t>(cause)].remedy; }

std::string_view message_of(Impact impact) {
  switch (impact) {
    case Impact::none: return "Nothing was changed, so a retry is safe.";
    case Impact::possible: return "A task may have left a change half made. Inspect before you retry.";
    case Impact::changed: break;
  }
  return "Changes were made, so the work is partly done. Inspect before you retry.";
}

}  // namespace playproof
