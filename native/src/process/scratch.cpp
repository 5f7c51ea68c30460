#include "process/scratch.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "files/files.hpp"
#include "posix/descriptor.hpp"

namespace playproof::process {

Result<Scratch> Scratch::make() {
  std::string parent = os::environment("TMPDIR").value_or("");
  if (parent.empty()) parent = "/tmp";
  std::string path = files::join(parent, "playproof-XXXXXX");
  if (::mkdtemp(path.data()) == nullptr) {
    return files::cannot_write("a temporary folder in " + parent + " (TMPDIR)", posix::last_fault());
  }
  return Scratch(os::real_path(path).value_or(path));
}

Scratch::~Scratch() {
  std::error_code ignored;
  if (!path_.empty()) std::filesystem::remove_all(path_, ignored);
}

}  // namespace playproof::process
