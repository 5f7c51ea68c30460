#pragma once

#include <playproof/intake.hpp>

#include <string>
#include <vector>

namespace playproof::files {

/// Hands intake these files, every file under these folders, standard input for `-`, and then `fetched`. It fails only
/// when a folder cannot be listed or holds nothing of use; the admission tells the rest.
Result<Admission> admit_paths(const std::vector<std::string>& paths, const std::vector<NamedInput>& fetched,
                              IntakeOptions options);

}  // namespace playproof::files
