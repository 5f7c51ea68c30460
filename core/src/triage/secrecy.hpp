#pragma once

#include <playproof/fleet.hpp>

#include <string_view>

/// Answers and messages repeat the names and rules that a caller gives, so none may hold a supplied secret.
namespace playproof::triaging {

/// Whether the text holds a secret that any run of the fleet was searched for.
bool holds_secret(const Fleet& fleet, std::string_view text);

/// The refusal, for a subject such as `A rule`.
Diagnostic secret_in(std::string_view subject);

}  // namespace playproof::triaging
