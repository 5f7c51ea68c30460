#include <playproof/api/catalogs.hpp>
#include <playproof/catalog_file.hpp>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "files/files.hpp"
#include "files/project.hpp"

namespace playproof {
namespace {

std::string normal_name(const std::filesystem::path& path) { return path.lexically_normal().generic_string(); }

std::string real_or_given(const std::string& path) { return os::real_path(path).value_or(path); }

/// Gathers the files that a revision covers.
class SourceReader {
 public:
  /// Adds the file at `path`, or everything in that folder, under `name`.
  Result<Done> add(const std::string& path, const std::string& name) {
    return os::kind_of(path) == os::Kind::folder ? add_folder(path, name) : add_file(path, name);
  }

  Result<Done> add_file(const std::string& path, const std::string& name) {
    const std::string real = real_or_given(path);
    // Two files can ask for one name, as a role beside the playbook and one in a role folder do. Both must count.
    std::string unique = name;
    for (int number = 2; real_paths_.try_emplace(unique, real).first->second != real; ++number)
      unique = text::concat({name, " (", std::to_string(number), ")"});
    names_.try_emplace(real, unique);
    if (const Result<std::string> bytes = bytes_of(path); !bytes) return bytes.diagnostics();
    return Done{};
  }

  /// Each file is read once.
  Result<std::string> bytes_of(const std::string& path) {
    const std::string real = real_or_given(path);
    if (const auto known = bytes_.find(real); known != bytes_.end()) return known->second;
    // Ansible reads it again, and must find the same bytes.
    if (os::kind_of(path) == os::Kind::other || path == "-") {
      return Diagnostic{.code = codes::unreadable_file,
                        .help = text::concat({path, " is a pipe or a device. Save it as a file to have it reviewed."})};
    }
    Result<std::string> bytes = files::read(path, limits::kInputBytes);
    if (!bytes) return bytes;
    total_bytes_ += bytes->size();
    if (total_bytes_ > limits::kInputBytes) {
      return Diagnostic{
          .code = codes::input_too_large,
          .help = text::concat({"The operation's sources pass ", std::to_string(limits::kInputBytes >> 20), " MiB at ",
                                path, ". Name fewer files in `sources`, and keep large files out of roles."})};
    }
    return bytes_[real] = *std::move(bytes);
  }

  std::string name_of(const std::string& path) const {
    const auto found = names_.find(real_or_given(path));
    return found == names_.end() ? path : found->second;
  }

  std::vector<SourceFile> sources() const {
    std::vector<SourceFile> all;
    all.reserve(real_paths_.size());
    for (const auto& [name, real] : real_paths_) all.push_back({name, bytes_.at(real)});
    return all;
  }

 private:
  Result<Done> add_folder(const std::string& path, const std::string& name) {
    const std::string real = real_or_given(path);
    if (!open_folders_.insert(real).second) return Done{};  // A link back to a folder above.
    std::vector<std::string> entries;
    if (const os::Fault fault = os::list(path, entries); fault != os::Fault::none) {
      return files::cannot_read(path, fault);
    }
    std::sort(entries.begin(), entries.end());
    for (const std::string& entry : entries) {
      const std::string inner = files::join(path, entry);
      const os::Kind kind = os::kind_of(inner);
      // Running a playbook or fetching a branch changes these two, and no source.
      if (entry == "__pycache__" || entry == ".git" || kind == os::Kind::absent || kind == os::Kind::other) continue;
      if (Result<Done> added = add(inner, normal_name(files::join(name, entry))); !added) return added;
    }
    open_folders_.erase(real);
    return Done{};
  }

  std::map<std::string, std::string> real_paths_;  ///< By name.
  std::map<std::string, std::string> names_;       ///< By real path, as are `bytes_`.
  std::map<std::string, std::string> bytes_;
  std::set<std::string> open_folders_;
  std::size_t total_bytes_ = 0;
};

/// Its path from the catalog's folder. Outside that folder it is the bare file name, so that either can move.
std::string name_of_playbook(const std::string& playbook, const std::string& catalog_folder) {
  const std::filesystem::path file_name = std::filesystem::path(playbook).filename();
  const std::filesystem::path folder = os::real_path(files::folder_of(playbook)).value_or("");
  const std::filesystem::path relative = folder.lexically_relative(os::real_path(catalog_folder).value_or(""));
  const bool inside = !relative.empty() && *relative.begin() != "..";
  return normal_name(inside ? relative / file_name : file_name);
}

/// Adds the playbook and what it pulls in, and tells what cannot be covered.
Result<Coverage> add_playbook(SourceReader& reader, const std::string& path, const std::string& name,
                              const std::string& working_folder) {
  if (const Result<Done> added = reader.add_file(path, name); !added) return added.diagnostics();
  // The walk reads the very bytes that are hashed, so no include can slip in between two readings.
  Project project = files::project_on_disk(working_folder);
  project.read = [&reader](const std::string& file) { return reader.bytes_of(file); };
  Coverage coverage = find_sources(project, path);
  for (const Coverage::Source& source : coverage.sources) {
    const std::string from_catalog =
        source.beside_playbook ? files::join(files::folder_of(name), source.name) : source.name;
    if (const Result<Done> added = reader.add(source.path, normal_name(from_catalog)); !added)
      return added.diagnostics();
  }
  for (Diagnostic& gap : coverage.uncovered) gap.file = reader.name_of(gap.file.value_or(path));
  return coverage;
}

}  // namespace

Result<PreparedPlaybook> prepare(const CatalogFile& catalog, std::string_view operation,
                                 const std::optional<std::string>& playbook) {
  return prepare(catalog, operation, playbook, ".");
}

Result<PreparedPlaybook> prepare(const CatalogFile& catalog, std::string_view operation,
                                 const std::optional<std::string>& playbook, const std::string& working_folder) {
  const Result<Operation> found = catalog.catalog.find(operation);
  if (!found) return found.diagnostics();
  PreparedPlaybook prepared{.playbook = playbook, .targets = found->targets, .origin = {{*found, catalog.folder}}};
  if (!playbook && found->playbook) prepared.playbook = files::join(catalog.folder, *found->playbook);

  SourceReader reader;
  if (prepared.playbook) {
    Result<Coverage> gaps =
        add_playbook(reader, *prepared.playbook, name_of_playbook(*prepared.playbook, catalog.folder), working_folder);
    if (!gaps) return gaps.diagnostics();
    prepared.uncovered = std::move(gaps->uncovered);
  }
  for (const std::string& source : found->sources) {
    const Result<Done> added = reader.add(files::join(catalog.folder, source), normal_name(source));
    if (!added) return added.diagnostics();
  }
  prepared.run = api::PrepareRun{&*found, reader.sources()}.answer();
  return prepared;
}

std::string to_json(const PreparedPlaybook& prepared) {
  std::string members = to_json(prepared.run);
  members.pop_back();
  return text::concat({members, ",\"uncovered\":", to_json(prepared.uncovered), "}"});
}

Result<Done> check_revision(const PreparedRun& prepared, std::string_view reviewed) {
  return api::CheckRevision{&prepared, reviewed}.answer();
}

}  // namespace playproof
