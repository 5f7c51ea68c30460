#pragma once

#include <playproof/result.hpp>

#include <string>
#include <string_view>

#include "files/os.hpp"

/// Files with faults put into words.
namespace playproof::files {

/// `-` is standard input.
Result<std::string> read(const std::string& path, std::size_t max_bytes);

/// Writes atomically. `-` is standard output.
Result<Done> write(const std::string& path, std::string_view bytes);

Diagnostic cannot_read(const std::string& path, os::Fault fault);
Diagnostic cannot_write(const std::string& path, os::Fault fault);

/// `name` under `folder`, unless it is absolute.
std::string join(std::string_view folder, std::string_view name);

/// With the home folder in place of a leading `~`.
std::string with_home(std::string_view path);

/// The folder that holds `path`; `.` for a bare name.
std::string folder_of(std::string_view path);

}  // namespace playproof::files
