#include "authoring/places.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace playproof::authoring {
namespace {

/// The folder that a leading `{{ playbook_dir }}/` or `{{ role_path }}/` stands for, which is then cut from the name.
std::optional<Place> take_known_folder(std::string_view& name, const Surroundings& around) {
  const std::size_t end = name.find("}}/");
  if (!name.starts_with("{{") || end == std::string_view::npos) return std::nullopt;
  const std::string_view variable = text::trim(name.substr(2, end - 2));
  std::optional<Place> folder = variable == "role_path" ? around.role : std::nullopt;
  if (variable == "playbook_dir") folder = around.playbook_folder;
  if (folder) name.remove_prefix(end + 3);
  return folder;
}

}  // namespace

bool is_template(std::string_view text) {
  return text.find("{{") != std::string_view::npos || text.find("{%") != std::string_view::npos ||
         text.find("{#") != std::string_view::npos;
}

std::string normal_path(std::string_view path) {
  const bool absolute = path.starts_with('/');
  std::vector<std::string> steps;
  while (!path.empty()) {
    const std::string_view step = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(path.size(), step.size() + 1));
    if (step == ".." && !steps.empty() && steps.back() != "..") {
      steps.pop_back();
    } else if (!step.empty() && step != "." && (step != ".." || !absolute)) {
      steps.emplace_back(step);
    }
  }
  return steps.empty() && !absolute ? "." : text::concat({absolute ? "/" : "", text::join(steps, "/")});
}

Place under(const Place& folder, std::string_view relative) {
  if (relative.starts_with('/')) return {normal_path(relative), normal_path(relative), false};
  return {normal_path(text::concat({folder.path, "/", relative})),
          normal_path(text::concat({folder.name, "/", relative})), folder.beside_playbook};
}

std::optional<Places> Finder::files(std::string_view name, std::string_view subfolder,
                                    const Surroundings& around) const {
  const std::optional<Place> known = take_known_folder(name, around);
  if (is_template(name)) return std::nullopt;
  Places found;
  const auto look_in = [&](const Place& folder) {
    Place place = under(folder, name);
    const auto same = [&place](const Place& other) { return other.path == place.path; };
    if (std::none_of(found.begin(), found.end(), same) && exists(place)) found.push_back(std::move(place));
  };
  if (known) {
    look_in(*known);
    return found;
  }
  // A task file is first looked for beside the one that names it; anything else in the folder for its kind.
  const bool is_tasks = subfolder == "tasks" || subfolder == "handlers";
  if (is_tasks) std::for_each(around.file_folders.begin(), around.file_folders.end(), look_in);
  Places folders = around.file_folders;
  if (around.role) folders.insert(folders.begin(), *around.role);
  folders.push_back(around.playbook_folder);
  for (const Place& folder : folders) {
    look_in(under(folder, subfolder));
    look_in(folder);
  }
  return found;
}

std::optional<Place> Finder::role_file(const Place& role, std::string_view subfolder, std::string_view name) const {
  for (const std::string_view extension : {".yml", ".yaml", ".json", ""}) {
    Place file = under(role, text::concat({subfolder, "/", name, extension}));
    if (project_.kind_of(file.path) == Project::Kind::file) return file;
  }
  return std::nullopt;
}

std::optional<Place> Finder::collection_of(std::string_view& name, const Surroundings& around) const {
  const std::size_t first = name.find('.');
  const std::size_t second = first == std::string_view::npos ? first : name.find('.', first + 1);
  if (second == std::string_view::npos || name.find('/') != std::string_view::npos) return std::nullopt;
  const std::string folder = text::concat({name.substr(0, first), "/", name.substr(first + 1, second - first - 1)});
  Places roots = {under(around.playbook_folder, "collections/ansible_collections")};
  if (around.collection) roots.push_back(under(*around.collection, "../.."));
  for (const std::string& path : project_.collection_folders) {
    const std::string root = normal_path(path);
    roots.push_back(
        {root.ends_with("ansible_collections") ? root : root + "/ansible_collections", "ansible_collections", false});
  }
  for (const Place& root : roots) {
    if (!exists(under(root, folder))) continue;
    name.remove_prefix(second + 1);
    return under(root, folder);
  }
  return std::nullopt;
}

std::optional<Finder::Role> Finder::role(std::string_view name, const Surroundings& around) const {
  std::vector<Role> candidates;
  if (const std::optional<Place> known = take_known_folder(name, around)) candidates.push_back({under(*known, name)});
  const auto look_in_collection = [&](std::string_view full_name) {
    const std::optional<Place> collection = collection_of(full_name, around);
    if (!collection) return;
    std::string path = text::concat({"roles/", full_name});
    std::replace(path.begin(), path.end(), '.', '/');
    candidates.push_back({under(*collection, path), collection});
  };
  look_in_collection(name);
  if (around.collection) candidates.push_back({under(under(*around.collection, "roles"), name), around.collection});
  for (const std::string& collection : around.collections) look_in_collection(text::concat({collection, ".", name}));
  candidates.push_back({under(under(around.playbook_folder, "roles"), name)});
  for (const std::string& folder : project_.role_folders) candidates.push_back({under({folder, "roles", false}, name)});
  if (around.role) candidates.push_back({under(under(*around.role, ".."), name)});
  candidates.push_back({under(around.playbook_folder, name)});
  for (Role& candidate : candidates) {
    if (!name.empty() && project_.kind_of(candidate.folder.path) == Project::Kind::folder) return std::move(candidate);
  }
  return std::nullopt;
}

std::optional<Place> Finder::collection_playbook(std::string_view name, const Surroundings& around) const {
  const std::optional<Place> collection = collection_of(name, around);
  return collection ? role_file(*collection, "playbooks", name) : std::nullopt;
}

std::optional<Place> Finder::collection_around(const Place& playbook_folder) const {
  const Place collection = under(playbook_folder, "..");
  const bool is_one = (exists(under(collection, "galaxy.yml")) || exists(under(collection, "MANIFEST.json"))) &&
                      exists(under(collection, "../../../ansible_collections"));
  return is_one ? std::optional(collection) : std::nullopt;
}

Places Finder::beside(const Place& playbook_folder) const {
  Places found;
  for (const std::string& name : project_.list(playbook_folder.path)) {
    const bool loaded = name == "library" || name == "module_utils" || name == "group_vars" || name == "host_vars" ||
                        name.ends_with("_plugins");
    if (loaded) found.push_back(under(playbook_folder, name));
  }
  const Place collections = under(playbook_folder, "collections/ansible_collections");
  for (const std::string& space : project_.list(collections.path)) {
    for (const std::string& name : project_.list(under(collections, space).path)) {
      for (const std::string_view part : {"/plugins", "/meta"}) {
        Place place = under(collections, text::concat({space, "/", name, part}));
        if (exists(place)) found.push_back(std::move(place));
      }
    }
  }
  return found;
}

}  // namespace playproof::authoring
