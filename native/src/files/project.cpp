#include "files/project.hpp"

#include <playproof/limits.hpp>

#include <algorithm>

#include "base/text.hpp"
#include "files/files.hpp"

namespace playproof::files {
namespace {

/// The first that exists, in Ansible's order.
std::optional<std::string> find_ansible_cfg(const std::string& working_folder) {
  std::string named = with_home(os::environment("ANSIBLE_CONFIG").value_or(""));
  if (!named.empty()) named = join(working_folder, named);
  if (os::kind_of(named) == os::Kind::folder) named = join(named, "ansible.cfg");
  for (const std::string& path : {named, join(working_folder, "ansible.cfg"), with_home("~/.ansible.cfg"),
                                  std::string("/etc/ansible/ansible.cfg")}) {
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

std::vector<std::string> split_search_path(std::string_view list, char separator, std::string_view folder) {
  std::vector<std::string> paths;
  while (!list.empty()) {
    const std::string_view path = list.substr(0, list.find(separator));
    if (!path.empty()) paths.push_back(join(folder, with_home(text::trim(path))));
    list.remove_prefix(std::min(list.size(), path.size() + 1));
  }
  return paths;
}

struct SearchPath {
  std::vector<std::string> variables;
  std::vector<std::string_view> keys;
  std::string_view by_default;
  char separator = ':';
};

std::vector<std::string> paths_of(const SearchPath& setting, const std::string& working_folder) {
  for (const std::string& variable : setting.variables) {
    if (const std::optional<std::string> list = os::environment(variable))
      return split_search_path(*list, setting.separator, working_folder);
  }
  if (const std::optional<std::string> path = find_ansible_cfg(working_folder)) {
    const Result<std::string> ini = read(*path, limits::kDocumentBytes);
    for (const std::string_view key : setting.keys) {
      if (const auto list = ini ? setting_in_defaults(*ini, key) : std::nullopt)
        return split_search_path(*list, setting.separator, folder_of(*path));
    }
  }
  return split_search_path(setting.by_default, setting.separator, working_folder);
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

Project project_on_disk(const std::string& working_folder) {
  Project project{.kind_of = project_kind,
                  .read = [](const std::string& path) { return read(path, limits::kDocumentBytes); },
                  .list = project_names};
  project.role_folders =
      paths_of({{"ANSIBLE_ROLES_PATH"}, {"roles_path"}, "~/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles"},
               working_folder);
  project.collection_folders = paths_of({{"ANSIBLE_COLLECTIONS_PATH", "ANSIBLE_COLLECTIONS_PATHS"},
                                         {"collections_path", "collections_paths"},
                                         "~/.ansible/collections:/usr/share/ansible/collections"},
                                        working_folder);
  project.collection_folders.insert(project.collection_folders.begin(), join(os::bundled_folder(), "ansible"));
  return project;
}

ConfiguredInputs configured_inputs() {
  ConfiguredInputs inputs{.inventories =
                              paths_of({{"ANSIBLE_INVENTORY"}, {"inventory"}, "/etc/ansible/hosts", ','}, ".")};
  if (const std::optional<std::string> path = find_ansible_cfg(".")) inputs.files.push_back(*path);
  for (const SearchPath& setting : {SearchPath{{"ANSIBLE_VAULT_PASSWORD_FILE"}, {"vault_password_file"}},
                                    SearchPath{{"ANSIBLE_BECOME_PASSWORD_FILE"}, {"become_password_file"}},
                                    SearchPath{{"ANSIBLE_CONNECTION_PASSWORD_FILE"}, {"connection_password_file"}},
                                    SearchPath{{"ANSIBLE_PRIVATE_KEY_FILE"}, {"private_key_file"}}}) {
    for (std::string& path : paths_of(setting, ".")) inputs.files.push_back(std::move(path));
  }
  return inputs;
}

}  // namespace playproof::files
