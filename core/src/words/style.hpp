#pragma once

#include <playproof/words.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace playproof::words {

enum class Tone { good, warning, bad, strong, faint };

/// `text`, which must already be printable, in the tone's colour when the style has colour.
std::string paint(std::string_view text, Tone tone, TextStyle style);

/// One diagnostic on one line, without a newline: where, what to do, and its code.
std::string describe(const Diagnostic& diagnostic, TextStyle style);

/// A line for each. Equal neighbours, as undeclared keys give, share one with their count.
std::vector<std::string> describe(const Diagnostics& diagnostics, TextStyle style);

/// Only a trusted one is green.
std::string describe(const SignatureCheck& signature, TextStyle style);

/// `3 available, 1 missing`: the statuses that occur.
std::string describe(const StatusCounts& counts);

}  // namespace playproof::words
