#pragma once

#include <playproof/intake.hpp>

#include <CLI/CLI.hpp>
#include <optional>
#include <string>
#include <string_view>

/// Names the likely cause when one thing was given in place of another. It only ever explains a refusal.
namespace playproof::cli {

/// One message for a file that is plainly of another kind, in place of one for each of its keys.
std::optional<Diagnostic> wrong_kind(std::string_view text, const std::string& path, DocumentKind wanted);

/// Adds what the command line itself tells about an unknown operation or an unreadable catalog.
void add_likely_cause(Diagnostic& refusal, const CLI::App& command);

}  // namespace playproof::cli
