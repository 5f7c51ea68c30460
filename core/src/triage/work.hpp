#pragma once

#include <playproof/run_result.hpp>

namespace playproof::triaging {

/// Whether the run says what it did: an operation, or plays.
bool names_its_work(const RunResult& run);

/// Whether `operation` and `plays` are shown to be the work of `earlier`: its operation or, where either side has none,
/// its plays.
bool repeats_work(const RunResult& earlier, const std::optional<std::string>& operation,
                  const std::vector<std::string>& plays);

}  // namespace playproof::triaging
