#include "files/files.hpp"

namespace playproof {

std::string os::bundled_folder() {
  const std::string program_folder = files::folder_of(real_path("/proc/self/exe").value_or("/"));
  for (const std::string& folder :
       {files::join(program_folder, PLAYPROOF_DATA_FROM_PROGRAM), std::string(PLAYPROOF_DATA_IN_SOURCE)}) {
    if (kind_of(files::join(folder, "ansible")) == Kind::folder) return real_path(folder).value_or(folder);
  }
  return PLAYPROOF_DATA_INSTALLED;
}

}  // namespace playproof
