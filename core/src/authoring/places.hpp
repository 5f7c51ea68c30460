#pragma once

#include <playproof/authoring.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Where Ansible looks for what a playbook names.
namespace playproof::authoring {

/// A file or folder, by its path and by the name that a revision gives it.
using Place = Coverage::Source;
using Places = std::vector<Place>;

/// Without `.`, `..` and repeated slashes, which Ansible too removes without looking at links.
std::string normal_path(std::string_view path);

/// `relative` from `folder`; an absolute path stands for itself.
Place under(const Place& folder, std::string_view relative);

/// The folders from which names are resolved at one point of a playbook.
struct Surroundings {
  Place playbook_folder;
  Places file_folders;  ///< Of the file being read, then of those that included it.
  std::optional<Place> role;
  std::optional<Place> collection;       ///< The one that holds the role or the playbook.
  std::vector<std::string> collections;  ///< The play's `collections` keyword.
};

class Finder {
 public:
  explicit Finder(const Project& project) : project_(project) {}

  bool exists(const Place& place) const { return project_.kind_of(place.path) != Project::Kind::absent; }

  /// Every place at which `name` exists, the one that Ansible takes first. `subfolder` is `tasks`, `vars` or the like.
  /// Nothing when the name holds a template, other than a leading `playbook_dir` or `role_path`.
  std::optional<Places> files(std::string_view name, std::string_view subfolder, const Surroundings& around) const;

  /// A file of a role, whose extension may be left out.
  std::optional<Place> role_file(const Place& role, std::string_view subfolder, std::string_view name) const;

  struct Role {
    Place folder;
    std::optional<Place> collection;
  };
  std::optional<Role> role(std::string_view name, const Surroundings& around) const;

  /// The playbook that `namespace.collection.name` stands for.
  std::optional<Place> collection_playbook(std::string_view name, const Surroundings& around) const;

  /// The collection of which this is the `playbooks` folder.
  std::optional<Place> collection_around(const Place& playbook_folder) const;

  /// The plugins and variables that Ansible loads unasked from beside a playbook.
  Places beside(const Place& playbook_folder) const;

 private:
  /// The collection of a full name, which is cut down to what follows it.
  std::optional<Place> collection_of(std::string_view& name, const Surroundings& around) const;

  const Project& project_;
};

bool is_template(std::string_view text);

}  // namespace playproof::authoring
