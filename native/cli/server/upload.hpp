#pragma once

#include <playproof/intake.hpp>

#include "history/sqlite.hpp"
#include "server/messages.hpp"

namespace playproof::server {

inline constexpr std::string_view kSignatureHeader = "Playproof-Signature";

/// The value of that header, for the text of a `.sig` file.
std::string to_header(std::string_view signature);

/// Stores the request's result if intake accepts it under `options`. `sender` is the name of its token.
Response post_run(sql::Connection& database, const Request& request, IntakeOptions options, std::string_view sender);

}  // namespace playproof::server
