#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "importers/runs.hpp"

namespace playproof::importers {

/// The tasks of a run. Names are templated, so one task may have a name for each host and item.
class TaskNames {
 public:
  /// `path` is Ansible's `file:line` and `id` its uuid; either may be empty. One result that is `censored` hides
  /// every name of the task, also for hosts whose results do not say so.
  std::uint32_t index_of(const std::string& name, const std::string& path, const std::string& id, bool censored);
  std::vector<TaskLocation> list() const;

 private:
  struct Task {
    std::set<std::uint32_t> names;
    bool no_log = false;
  };

  TaskTable table_;
  std::map<std::string, Task> tasks_;  ///< By path or, without one, by id.
};

}  // namespace playproof::importers
