#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// All that the commands which need only files ask of an operating system. src/posix implements it natively, and the
/// npm package over Node. It holds no message, so both say the same.
namespace playproof::os {

enum class Fault { none, not_found, denied, is_folder, too_large, no_space, closed, other, read_only, stalled };
enum class Kind { absent, file, folder, other };
enum class Stream { output, error };

/// Reads a file, pipe or device to its end; `-` is standard input. Stops with `too_large` once past `max_bytes`.
Fault read(const std::string& path, std::size_t max_bytes, std::string& bytes);

/// Hands the same over in pieces, for an input that is not kept. Stops, with no fault, when `take` returns false.
Fault read_pieces(const std::string& path, const std::function<bool(std::string_view)>& take);

/// Replaces a file in one step and keeps its permissions; a fault leaves it as it was, and no temporary file.
/// A symbolic link is followed. A pipe or device is written in place.
Fault replace(const std::string& path, std::string_view bytes);

/// Makes a folder, and those above it, where they are absent.
Fault make_folders(const std::string& path);

Fault remove(const std::string& path);

Fault write(Stream stream, std::string_view bytes);
bool is_terminal(Stream stream);

/// Follows symbolic links.
Kind kind_of(const std::string& path);

/// The names in a folder, in any order.
Fault list(const std::string& folder, std::vector<std::string>& names);

/// The absolute path with no symbolic link in it; nothing when there is no such file.
std::optional<std::string> real_path(const std::string& path);

std::optional<std::string> environment(const std::string& name);

/// The folder that holds the bundled `catalog.yml`, `schemas/` and `ansible/`.
std::string bundled_folder();

}  // namespace playproof::os
