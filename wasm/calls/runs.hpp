#pragma once

#include <playproof/fleet.hpp>

#include <span>
#include <string_view>
#include <vector>

#include "calls/call.hpp"

/// A call that reads runs takes (contract or nothing, catalog or nothing, secrets, options, inputs...).
namespace playproof::calls {

inline constexpr std::size_t kOptions = 3;  ///< `{operation?, exitCode?, meta?}` and the call's own.
inline constexpr std::size_t kFirstInput = 4;

Result<std::vector<RunResult>> read_runs(Session& session, const Arguments& arguments,
                                         std::span<const std::string_view> inputs);
Result<Fleet> read_fleet(Session& session, const Arguments& arguments, std::span<const std::string_view> inputs);

}  // namespace playproof::calls
