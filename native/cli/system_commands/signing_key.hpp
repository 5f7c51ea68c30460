#pragma once

#include <playproof/result.hpp>

#include <string>
#include <string_view>

namespace playproof::cli {

/// Has `ssh-keygen` sign the bytes, and gives the text of a signature that the core can verify. `key` is the path of
/// a private key, or of a public one whose private half an agent holds. It may ask on the terminal for a passphrase.
Result<std::string> sign_with(const std::string& key, std::string_view bytes);

/// Finds out whether `sign_with` works, by signing a text that is no result.
Result<Done> try_key(const std::string& key);

}  // namespace playproof::cli
