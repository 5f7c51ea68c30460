#pragma once

#include <playproof/launcher.hpp>

#include <string>
#include <vector>

namespace playproof::cli {

/// The files that a run reads, so that none of them is written over.
class RunInputs {
 public:
  /// Those of the operation, of the playbooks, of Ansible's arguments and of its configuration.
  RunInputs(const PreparedPlaybook& prepared, const std::vector<std::string>& ansible_arguments);

  /// A folder stands for all that is in it.
  void add(const std::vector<std::string>& paths);

  /// Whether writing to `path` would destroy one.
  bool include(const std::string& path) const;

 private:
  void add_inventory(const std::string& path);

  std::vector<std::string> paths_;
};

}  // namespace playproof::cli
