#pragma once

#include <playproof/authoring.hpp>

namespace playproof::files {

/// The files on disk, with the role and collection folders of the user's environment or `ansible.cfg`.
/// Ansible is not run for this, so it need not be installed.
Project project_on_disk();

}  // namespace playproof::files
