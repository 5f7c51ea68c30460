#include "posix/installation.hpp"

#include <playproof/catalog_file.hpp>

#include "files/files.hpp"
#include "keeper/platform.hpp"

namespace playproof {
namespace {

std::string& noted_program() {
  static std::string path;
  return path;
}

/// The bundled folder of the tree that the running program is installed in, or whose headers it was compiled with.
std::optional<std::string> installed_data() {
  const char* header = installation::header;
  const std::string program = posix::own_program();
  for (const std::string& folder :
       {program.empty() ? "" : files::join(files::folder_of(program), PLAYPROOF_DATA_FROM_PROGRAM),
        header == nullptr ? "" : files::join(files::folder_of(header), PLAYPROOF_DATA_FROM_HEADERS)}) {
    if (!folder.empty() && os::kind_of(files::join(folder, "ansible")) == os::Kind::folder)
      return os::real_path(folder);
  }
  // Only a program that was compiled within the source tree may use it.
  if (header == nullptr && os::kind_of(PLAYPROOF_DATA_IN_SOURCE "/ansible") == os::Kind::folder) return std::nullopt;
  return PLAYPROOF_DATA_INSTALLED;
}

}  // namespace

std::string os::bundled_folder() { return installed_data().value_or(PLAYPROOF_DATA_IN_SOURCE); }

std::string posix::keeper_program() {
  const std::optional<std::string> data = installed_data();
  return data ? files::join(*data, PLAYPROOF_KEEPER_FROM_DATA) : PLAYPROOF_KEEPER_IN_BUILD;
}

std::string posix::program_beside(const std::string& bundled_folder) {
  return files::join(bundled_folder, PLAYPROOF_PROGRAM_FROM_DATA);
}

void posix::note_own_program(const std::string& path) { noted_program() = os::real_path(path).value_or(""); }

std::string posix::own_program() { return platform::own_program().value_or(noted_program()); }

}  // namespace playproof
