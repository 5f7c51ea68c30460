#include "files/files.hpp"

#include <filesystem>

#include "base/codes/general.hpp"
#include "base/text.hpp"

namespace playproof::files {
namespace {

std::string_view cause_of(os::Fault fault) {
  switch (fault) {
    case os::Fault::not_found: return "there is no such file or folder. Check the path.";
    case os::Fault::denied: return "permission is denied. Check its owner and mode, and those of its folder.";
    case os::Fault::is_folder: return "it is a folder. Name a file.";
    case os::Fault::too_large: return "it is larger than the system allows. Raise the limit on file size.";
    case os::Fault::no_space: return "no space is left on the device. Free some, or choose another place.";
    case os::Fault::closed: return "it is closed. Check the pipe or redirection.";
    case os::Fault::read_only: return "its file system is read-only. Choose another place.";
    case os::Fault::stalled: return "its reader stopped reading, and the run was cancelled or its time was up.";
    default: return "the system reported an input or output error. Check the path and the device.";
  }
}

}  // namespace

Diagnostic cannot_read(const std::string& path, os::Fault fault) {
  return {.code = codes::unreadable_file,
          .help = text::concat({"Cannot read ", path == "-" ? "standard input" : path, ": ", cause_of(fault)})};
}

Diagnostic cannot_write(const std::string& path, os::Fault fault) {
  return {.code = codes::unwritable_file,
          .help = text::concat({"Cannot write ", path == "-" ? "standard output" : path, ": ", cause_of(fault)})};
}

Result<std::string> read(const std::string& path, std::size_t max_bytes) {
  std::string bytes;
  const os::Fault fault = os::read(path, max_bytes, bytes);
  if (fault == os::Fault::none) return bytes;
  if (fault != os::Fault::too_large) return cannot_read(path, fault);
  return Diagnostic{.code = codes::input_too_large,
                    .help = text::concat({path == "-" ? "Standard input" : path, " is too large: the limit is ",
                                          text::byte_size(max_bytes), ". Check the path, or split it."})};
}

Result<Done> write(const std::string& path, std::string_view bytes) {
  const os::Fault fault = path == "-" ? os::write(os::Stream::output, bytes) : os::replace(path, bytes);
  if (fault != os::Fault::none) return cannot_write(path, fault);
  return Done{};
}

std::string join(std::string_view folder, std::string_view name) {
  if (folder == ".") return std::string(name);
  return (std::filesystem::path(folder) / name).string();
}

std::string with_home(std::string_view path) {
  const std::optional<std::string> home = os::environment("HOME");
  return home && path.starts_with("~/") ? text::concat({*home, path.substr(1)}) : std::string(path);
}

std::string folder_of(std::string_view path) {
  const std::filesystem::path folder = std::filesystem::path(path).parent_path();
  return folder.empty() ? "." : folder.string();
}

}  // namespace playproof::files
