#pragma once

#include <string_view>

/// Finds its way in JSON text that was checked before, and so looks only for where values end. Other text gives wrong
/// answers, safely.
namespace playproof::json {

/// `at` is just past the opening quote.
const char* past_string(const char* at, const char* end);

/// `at` is the first byte of a value. Null when that is a list or an object which never ends.
const char* past_value(const char* at, const char* end);

/// The text from the value of an object's first member of that name onwards, or nothing. `object` starts with the
/// object and may go on after it, so that a way through several objects never passes over the value that it leads to.
std::string_view from_member(std::string_view object, std::string_view key);

}  // namespace playproof::json
