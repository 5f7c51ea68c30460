#pragma once

#include <playproof/result.hpp>

#include "launch/arguments.hpp"

namespace playproof::launching {

/// Refuses a `--limit @file` that names no host, which Ansible reads as "every host".
Result<Done> check_limit(const Arguments& arguments);

}  // namespace playproof::launching
