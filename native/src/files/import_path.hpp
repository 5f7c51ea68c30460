#pragma once

#include <playproof/import.hpp>

#include <string>

namespace playproof::files {

/// Feeds a file, `-` for standard input, or a folder: one job's artifacts, a folder of those, ansible-runner's private
/// data folder, or saved events and pages. It fails only when something cannot be read; `Importer::finish` tells the
/// rest.
Result<Done> import_path(Importer& importer, const std::string& path);

}  // namespace playproof::files
