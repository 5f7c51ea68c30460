#include "files/input_files.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "base/codes/imports.hpp"
#include "files/files.hpp"

namespace playproof::files {
namespace {

/// A folder that the user named, and where its files stand among all.
struct Folder {
  std::string path;
  std::size_t first = 0;
  std::size_t files = 0;
};

/// `above` has the real paths of the folders that lead here, so that a link to one of them is not followed for ever.
Result<Done> list_files(const std::string& folder, std::set<std::string> above, std::vector<std::string>& paths) {
  if (!above.insert(os::real_path(folder).value_or(folder)).second) return Done{};
  std::vector<std::string> names;
  if (const os::Fault fault = os::list(folder, names); fault != os::Fault::none) return cannot_read(folder, fault);
  std::sort(names.begin(), names.end());
  for (const std::string& name : names) {
    const std::string path = join(folder, name);
    const os::Kind kind = os::kind_of(path);
    // A pipe or socket is no saved file, and reading it could wait for ever.
    if (kind == os::Kind::other) continue;
    if (kind != os::Kind::folder) {
      paths.push_back(path);
    } else if (Result<Done> listed = list_files(path, above, paths); !listed) {
      return listed;
    }
  }
  return Done{};
}

void add_signatures(std::vector<std::string>& paths) {
  std::set<std::string> known(paths.begin(), paths.end());
  for (std::size_t index = 0, given = paths.size(); index < given; ++index) {
    std::optional<std::string> signature = signature_beside(paths[index]);
    if (signature && known.insert(*signature).second) paths.push_back(*std::move(signature));
  }
}

}  // namespace

std::optional<std::string> signature_beside(const std::string& path) {
  const std::string signature = path + std::string(kSignatureEnding);
  return path != "-" && os::kind_of(signature) == os::Kind::file ? std::optional(signature) : std::nullopt;
}

Result<Admission> admit_paths(const std::vector<std::string>& paths, const std::vector<NamedInput>& fetched,
                              IntakeOptions options) {
  std::vector<std::string> files;
  std::vector<Folder> folders;
  for (const std::string& path : paths) {
    if (path == "-" || os::kind_of(path) != os::Kind::folder) {
      files.push_back(path);
      continue;
    }
    const std::size_t first = files.size();
    if (const Result<Done> listed = list_files(path, {}, files); !listed) return listed.diagnostics();
    folders.push_back({path, first, files.size() - first});
  }
  add_signatures(files);
  std::vector<std::string> names = files;
  std::replace(names.begin(), names.end(), std::string("-"), std::string("standard input"));
  for (const NamedInput& input : fetched) names.push_back(input.name);

  Intake intake(std::move(names), std::move(options));
  const auto feed = [&intake](std::string_view piece) { return intake.feed(piece); };
  while (const std::optional<std::size_t> index = intake.next()) {
    if (*index >= files.size()) {
      feed(fetched[*index - files.size()].bytes);
    } else if (const os::Fault fault = os::read_pieces(files[*index], feed); fault != os::Fault::none) {
      intake.fail(cannot_read(files[*index], fault));
    }
  }
  Admission admission = intake.finish();
  for (const Folder& folder : folders) {
    const auto inside = std::span(admission.inputs).subspan(folder.first, folder.files);
    if (std::all_of(inside.begin(), inside.end(),
                    [](const InputReport& file) { return file.kind == InputKind::other; })) {
      return Diagnostic{.code = codes::unknown_format,
                        .help = "This folder holds no result, log or artifacts of ansible-runner.",
                        .file = folder.path};
    }
  }
  return admission;
}

}  // namespace playproof::files
