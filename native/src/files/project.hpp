#pragma once

#include <playproof/authoring.hpp>

namespace playproof::files {

/// The files on disk, with the role and collection folders of the user's environment or `ansible.cfg`.
/// Ansible is not run for this, so it need not be installed.
Project project_on_disk(const std::string& working_folder = ".");

/// What Ansible reads because its configuration says so.
struct ConfiguredInputs {
  std::vector<std::string> files;  ///< `ansible.cfg` itself, and files of passwords and keys.
  std::vector<std::string> inventories;
};

ConfiguredInputs configured_inputs();

}  // namespace playproof::files
