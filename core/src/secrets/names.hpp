#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace playproof::secrets {

/// The lower-case words of a name, split at punctuation, digits and camel case: `dbAPIKey2` is db, api, key.
std::vector<std::string> words_of(std::string_view name);

/// Whether a name ends in count, length, age or days, so that an integer under it measures a secret and is none.
bool names_a_measure(std::string_view name);

}  // namespace playproof::secrets
