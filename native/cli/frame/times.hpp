#pragma once

#include <playproof/result.hpp>
#include <playproof/timestamp.hpp>

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

/// The clock, and times as users type them. `name` is the option's, for the message.
namespace playproof::cli {

Timestamp current_time();

Result<std::optional<Timestamp>> read_time(std::string_view name, const std::optional<std::string>& typed);
Result<std::optional<std::chrono::seconds>> read_duration(std::string_view name,
                                                          const std::optional<std::string>& typed);

}  // namespace playproof::cli
