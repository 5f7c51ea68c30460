#include "importers/task_names.hpp"

#include "importers/symptoms.hpp"

namespace playproof::importers {

std::uint32_t TaskNames::index_of(const std::string& name, const std::string& path, const std::string& id,
                                  bool censored) {
  const std::uint32_t index = table_.index_of(name, path);
  if (index == TaskTable::kUnnamed) return index;
  Task& task = tasks_[!path.empty() ? path : !id.empty() ? id : name];
  task.names.insert(index);
  task.no_log |= censored;
  return index;
}

std::vector<TaskLocation> TaskNames::list() const {
  std::vector<TaskLocation> locations = table_.list();
  for (const auto& [place, task] : tasks_) {
    if (!task.no_log) continue;
    for (const std::uint32_t index : task.names) locations[index].name = kHiddenTaskName;
  }
  return locations;
}

}  // namespace playproof::importers
