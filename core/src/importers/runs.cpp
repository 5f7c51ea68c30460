#include "importers/runs.hpp"

#include "base/codes/imports.hpp"
#include "base/codes/results.hpp"
#include "base/text.hpp"

namespace playproof::importers {

bool Runs::admits(std::size_t hosts) {
  if (hosts <= limits::kHosts) return true;
  refuse({{.code = codes::too_many_hosts,
           .help = text::concat({"A run has more than ", std::to_string(limits::kHosts),
                                 " hosts. Split it into slices, and read those as one fleet."})}});
  return false;
}

Diagnostic aborted_play() {
  return {.code = codes::play_aborted,
          .help =
              "Ansible gave up a play, as any_errors_fatal and max_fail_percentage make it. Hosts that look healthy "
              "may be unfinished, and those of later batches are not listed."};
}

std::uint32_t TaskTable::index_of(const std::string& name, const std::string& path) {
  if (name.empty()) return kUnnamed;
  const auto [known, is_new] =
      indexes_.try_emplace(text::concat({path, "\n", name}), static_cast<std::uint32_t>(list_.size()));
  if (!is_new) return known->second;
  TaskLocation& task = list_.emplace_back();
  task.name = name;
  const std::size_t colon = path.rfind(':');
  const auto line = text::parse_count(std::string_view(path).substr(colon + 1));
  if (colon != std::string::npos && line.value_or(0) > 0) {
    task.file = path.substr(0, colon);
    task.line = line;
  }
  return known->second;
}

}  // namespace playproof::importers
