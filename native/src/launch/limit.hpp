#pragma once

#include <playproof/result.hpp>

#include "launch/arguments.hpp"

namespace playproof::launching {

/// Refuses an empty `--limit` or `--limit @file`, which Ansible reads as "every host".
Result<Done> check_limit(const Arguments& arguments);

}  // namespace playproof::launching
