#pragma once

#include <string>
#include <string_view>

namespace playproof::importers::console {

/// The first JSON string in `text` that holds several lines of a console log, as AWX's `stdout/?format=json` does.
/// It begins with its quote, and lacks the closing one if `text` is cut. Empty when there is none.
std::string_view find_escaped_log(std::string_view text);

/// The whole lines of the log in such a string. Empty when its escapes are not those of JSON.
std::string unescape_log(std::string_view string);

}  // namespace playproof::importers::console
