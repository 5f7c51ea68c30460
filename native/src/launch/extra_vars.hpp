#pragma once

#include <playproof/secrets.hpp>

#include <string>
#include <vector>

#include "launch/arguments.hpp"

namespace playproof::launching {

struct ExtraVarsSecrets {
  std::vector<std::string> values;
  Diagnostics unread;  ///< One for each `-e` that could not be searched.
};

/// The values of `-e` variables with secret names, in all three forms: `name=value`, YAML or JSON, and `@file`.
ExtraVarsSecrets secrets_in_extra_vars(const Arguments& arguments, const VaultReader& decrypt);

}  // namespace playproof::launching
