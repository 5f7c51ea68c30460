#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// An environment is a list of `NAME=value`, as `execve` takes it.
namespace playproof::process {

std::vector<std::string> current_environment();

std::optional<std::string> variable(const std::vector<std::string>& environment, std::string_view name);

void set_variable(std::vector<std::string>& environment, std::string_view name, std::string_view value);

/// The parts of `text` between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

}  // namespace playproof::process
