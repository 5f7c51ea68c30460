#pragma once

#include <playproof/collector.hpp>

#include "launch/arguments.hpp"

namespace playproof::launching {

/// Refuses an empty `--limit` or `--limit @file`, which Ansible reads as "every host".
Result<Done> check_limit(const Arguments& arguments);

struct Narrowed {
  std::vector<std::string> hosts;
  std::vector<std::string> absent;  ///< Wanted, but neither in the inventory nor in a play.
};

/// Leaves only the `wanted` hosts among the targets of `setup`.
Narrowed narrow(RunSetup& setup, const std::vector<std::string>& inventory, const std::vector<std::string>& wanted);

Diagnostic hosts_not_listed(std::vector<std::string> hosts);

}  // namespace playproof::launching
