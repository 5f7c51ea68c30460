#include "system_commands/run_inputs.hpp"

#include <algorithm>
#include <filesystem>

#include "files/files.hpp"
#include "files/project.hpp"
#include "launch/arguments.hpp"

namespace playproof::cli {
namespace {

/// An earlier run's output may lie in a folder of inputs.
bool is_output_of_a_run(const std::string& path) {
  const Result<std::string> text = files::read(path, limits::kInputBytes);
  return text && (is_recording(*text) || (text->starts_with('{') && text->find("\"operation_result\":") != text->npos));
}

}  // namespace

RunInputs::RunInputs(const PreparedPlaybook& prepared, const std::vector<std::string>& ansible_arguments) {
  const launching::Arguments arguments = launching::Arguments::parse(ansible_arguments);
  for (const std::string& playbook : arguments.playbooks_after(prepared.playbook)) {
    paths_.push_back(playbook);
    // Reading a pipe would take it from Ansible.
    if (os::kind_of(playbook) != os::Kind::file) continue;
    for (const Coverage::Source& source : find_sources(files::project_on_disk(), playbook).sources)
      paths_.push_back(source.path);
  }
  if (const std::optional<PreparedPlaybook::Origin>& origin = prepared.origin) {
    for (const std::string& source : origin->operation.sources) paths_.push_back(files::join(origin->folder, source));
    paths_.push_back(files::join(origin->folder, "schemas"));
  }
  for (const launching::Option& option : arguments.options) {
    // `-e @file`, `--limit @file`, `--vault-id label@file`, or a bare file.
    const std::string named = files::with_home(option.value.substr(option.value.find('@') + 1));
    if (os::kind_of(named) == os::Kind::file) paths_.push_back(named);
    if (option.flag == launching::Flag::inventory) add_inventory(files::with_home(option.value));
  }
  const files::ConfiguredInputs configured = files::configured_inputs();
  add(configured.files);
  for (const std::string& inventory : configured.inventories) add_inventory(inventory);
}

void RunInputs::add(const std::vector<std::string>& paths) { paths_.insert(paths_.end(), paths.begin(), paths.end()); }

void RunInputs::add_inventory(const std::string& path) {
  const std::string folder = files::folder_of(path);
  add({path, files::join(folder, "group_vars"), files::join(folder, "host_vars")});
}

bool RunInputs::include(const std::string& path) const {
  if (os::kind_of(path) != os::Kind::file) return false;
  const std::string real = os::real_path(path).value_or(path);
  const auto is_it = [&](const std::string& input) {
    std::error_code absent;
    return std::filesystem::equivalent(input, path, absent);
  };
  const auto holds_it = [&](const std::string& input) {
    const std::optional<std::string> folder = os::real_path(input);
    return folder && real.starts_with(*folder + "/");
  };
  return std::any_of(paths_.begin(), paths_.end(), is_it) ||
         (std::any_of(paths_.begin(), paths_.end(), holds_it) && !is_output_of_a_run(path));
}

}  // namespace playproof::cli
