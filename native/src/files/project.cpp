#include "files/project.hpp"

#include <playproof/limits.hpp>

#include <algorithm>

#include "base/text.hpp"
#include "files/files.hpp"

namespace playproof::files {
namespace {

/// The first that exists, in Ansible's order.
std::optional<std::string> find_ansible_cfg() {
  std::string named = with_home(os::environment("ANSIBLE_CONFIG").value_or(""));
  if (os::kind_of(named) == os::Kind::folder) named = join(named, "ansible.cfg");
  for (const std::string& path :
       {named, std::string("ansible.cfg"), with_home("~/.ansible.cfg"), std::string("/etc/ansible/ansible.cfg")}) {
    if (os::kind_of(path) == os::Kind::file) return path;
  }
  return std::nullopt;
}

std::optional<std::string> setting_in_defaults(std::string_view ini, std::string_view key) {
  bool in_defaults = false;
  for (std::string_view line : text::lines(ini)) {
    line = text::trim(line.substr(0, line.find(" ;")));
    if (line.starts_with('[')) in_defaults = line.starts_with("[defaults]");
    const std::size_t separator = line.find_first_of("=:");
    if (in_defaults && separator != std::string_view::npos && text::trim(line.substr(0, separator)) == key)
      return std::string(text::trim(line.substr(separator + 1)));
  }
  return std::nullopt;
}

std::vector<std::string> split_search_path(std::string_view list, std::string_view folder) {
  std::vector<std::string> paths;
  while (!list.empty()) {
    const std::string_view path = list.substr(0, list.find(':'));
    if (!path.empty()) paths.push_back(join(folder, with_home(text::trim(path))));
    list.remove_prefix(std::min(list.size(), path.size() + 1));
  }
  return paths;
}

struct SearchPath {
  std::vector<std::string> variables;
  std::vector<std::string_view> keys;
  std::string_view by_default;
};

std::vector<std::string> folders_of(const SearchPath& setting) {
  for (const std::string& variable : setting.variables) {
    if (const std::optional<std::string> list = os::environment(variable)) return split_search_path(*list, ".");
  }
  if (const std::optional<std::string> path = find_ansible_cfg()) {
    const Result<std::string> ini = read(*path, limits::kDocumentBytes);
    for (const std::string_view key : setting.keys) {
      if (const auto list = ini ? setting_in_defaults(*ini, key) : std::nullopt)
        return split_search_path(*list, folder_of(*path));
    }
  }
  return split_search_path(setting.by_default, ".");
}

Project::Kind project_kind(const std::string& path) {
  const os::Kind kind = os::kind_of(path);
  if (kind == os::Kind::file) return Project::Kind::file;
  return kind == os::Kind::folder ? Project::Kind::folder : Project::Kind::absent;
}

std::vector<std::string> project_names(const std::string& path) {
  std::vector<std::string> names;
  if (os::list(path, names) != os::Fault::none) names.clear();
  return names;
}

}  // namespace

Project project_on_disk() {
  Project project{.kind_of = project_kind,
                  .read = [](const std::string& path) { return read(path, limits::kDocumentBytes); },
                  .list = project_names};
  project.role_folders = folders_of(
      {{"ANSIBLE_ROLES_PATH"}, {"roles_path"}, "~/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles"});
  project.collection_folders = folders_of({{"ANSIBLE_COLLECTIONS_PATH", "ANSIBLE_COLLECTIONS_PATHS"},
                                           {"collections_path", "collections_paths"},
                                           "~/.ansible/collections:/usr/share/ansible/collections"});
  project.collection_folders.insert(project.collection_folders.begin(), join(os::bundled_folder(), "ansible"));
  return project;
}

}  // namespace playproof::files
