#pragma once

#include <playproof/diagnostic.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "launch/arguments.hpp"

namespace playproof::launching {

struct ExtraVarsSecrets {
  std::vector<std::string> values;
  Diagnostics unread;  ///< One for each `-e` that could not be searched.
};

/// Gives the text of a file that Ansible Vault encrypted, if it can.
using Decrypt = std::function<std::optional<std::string>(const std::string& path)>;

/// The values of `-e` variables with secret names, in all three forms: `name=value`, YAML or JSON, and `@file`.
ExtraVarsSecrets secrets_in_extra_vars(const Arguments& arguments, const Decrypt& decrypt);

}  // namespace playproof::launching
