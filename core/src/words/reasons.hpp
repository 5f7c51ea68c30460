#pragma once

#include <playproof/run_result.hpp>

#include <string>

namespace playproof::words {

/// Why a host published nothing and what would help, as far as its outcome and cause tell. It is not yet escaped.
/// `target` is null for a global report.
std::string why_missing(const Target* target);

/// Why the run as a whole stopped, whether no host was touched, and what to do. Empty when it has no cause.
std::string explain_run_cause(const RunResult& run);

}  // namespace playproof::words
