#pragma once

#include <playproof/run_result.hpp>
#include <playproof/secrets.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

/// Keeps supplied secrets out of the text around the reports: names, paths and labels.
namespace playproof::reconciler {

/// `text`, or `[REDACTED]` when a secret occurs in it.
std::string_view without_secrets(std::string_view text, const Secrets& secrets);

/// The same for an action's name. That of one of Ansible's controller actions is no secret, and verdicts depend on it.
std::string_view safe_action(std::string_view action, const Secrets& secrets);

/// The same for each name and value of `meta`.
std::map<std::string, std::string> without_secrets(const std::map<std::string, std::string>& meta,
                                                   const Secrets& secrets);

/// The same for each of the names.
std::vector<std::string> without_secrets(std::vector<std::string> names, const Secrets& secrets);

}  // namespace playproof::reconciler
