#pragma once

#include <playproof/secrets.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace playproof::launching {

/// What `ansible-vault view` prints for these files, or nothing when it fails.
using ViewVault = std::function<std::optional<std::string>(const std::vector<std::string>& paths)>;

/// Decrypts through `view`. Only encrypted text is written to the folder `scratch`, and it is removed again.
VaultReader vault_reader(std::string scratch, ViewVault view);

}  // namespace playproof::launching
