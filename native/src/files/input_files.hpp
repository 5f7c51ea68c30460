#pragma once

#include <playproof/intake.hpp>

#include <string>
#include <vector>

namespace playproof::files {

/// The path of `FILE.sig`, if there is such a file.
std::optional<std::string> signature_beside(const std::string& path);

/// Hands intake these files with their signatures, every file under these folders, standard input for `-`, and then
/// `fetched`. It fails only when a folder cannot be listed or holds nothing of use; the admission tells the rest.
Result<Admission> admit_paths(const std::vector<std::string>& paths, const std::vector<NamedInput>& fetched,
                              IntakeOptions options);

}  // namespace playproof::files
