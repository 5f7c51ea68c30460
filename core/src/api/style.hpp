#pragma once

#include <playproof/api.hpp>

#include <string>
#include <string_view>

namespace playproof::api {

enum class Tone { good, warning, bad, strong, faint };

/// `text`, which must already be printable, in the tone's colour when the style has colour.
std::string paint(std::string_view text, Tone tone, TextStyle style);

/// One diagnostic on one line, without a newline: where, what to do, and its code.
std::string describe(const Diagnostic& diagnostic, TextStyle style);

/// `3 available, 1 missing`: the statuses that occur.
std::string describe(const StatusCounts& counts);

}  // namespace playproof::api
