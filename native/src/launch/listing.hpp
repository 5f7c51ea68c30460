#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Targets come from `ansible-playbook --list-hosts`. A probe, a playbook of ours that is listed after the user's, has
/// the same process tell the inventory's hosts and those of a target pattern too.
namespace playproof::launching {

struct Listing {
  std::vector<std::vector<std::string>> plays;  ///< The hosts of each of the user's plays.
  std::vector<std::string> inventory_hosts;     ///< Under the limit.
  std::vector<std::string> pattern_hosts;

  /// Nothing when the output does not end with the probe's plays.
  static std::optional<Listing> parse(std::string_view output);
};

std::string probe_playbook(const std::optional<std::string>& pattern);

}  // namespace playproof::launching
