#include "launch/preconditions.hpp"

#include "base/codes/authoring.hpp"
#include "base/codes/launcher.hpp"
#include "base/codes/runs.hpp"
#include "base/text.hpp"
#include "files/files.hpp"
#include "launch/arguments.hpp"
#include "launch/limit.hpp"

namespace playproof::launching {
namespace {

constexpr std::string_view kCallbackFile = "ansible/ansible_collections/playproof/core/plugins/callback/stream.py";

Diagnostic no_playbook(const std::string& operation) {
  return {.code = codes::no_playbook,
          .help = operation.empty()
                      ? "Name an operation, or a playbook among Ansible's arguments: `playproof run -- site.yml`."
                      : text::concat({"The operation ", operation,
                                      " has no playbook. Add `playbook` to the catalog, or pass --playbook."})};
}

}  // namespace

Result<Done> check_preconditions(const PreparedPlaybook& prepared, const LaunchOptions& options) {
  Arguments arguments = Arguments::parse(options.ansible_arguments);
  arguments.folder = options.working_folder;
  if (!prepared.playbook && (!prepared.run.operation.empty() || arguments.playbooks.empty()))
    return no_playbook(prepared.run.operation);
  if (options.targets && text::trim(*options.targets).empty()) {
    return Diagnostic{.code = codes::no_targets,
                      .help = "The target pattern is empty. Name a host or group in --targets."};
  }
  if (os::kind_of(options.working_folder) != os::Kind::folder)
    return files::cannot_read("the working folder " + options.working_folder, os::Fault::not_found);
  // Ansible only warns of a callback that it cannot load, and then changes hosts unobserved.
  if (os::kind_of(files::join(options.bundled_folder, kCallbackFile)) != os::Kind::file) {
    return Diagnostic{.code = codes::callback_not_found,
                      .help = text::concat({"The callback is not in ", options.bundled_folder,
                                            ". Nothing was started. Install playproof again, or set `bundled_folder` "
                                            "to the share/playproof folder of its installation."})};
  }
  if (Result<Done> limited = check_limit(arguments); !limited) return limited;
  return check_sources(prepared, options);
}

Result<Done> check_sources(const PreparedPlaybook& prepared, const LaunchOptions& options) {
  if (!prepared.origin) return Done{};
  const auto& [operation, folder] = *prepared.origin;
  const Result<PreparedPlaybook> now =
      prepare(CatalogFile{{{operation}}, folder}, operation.name, prepared.playbook, options.working_folder);
  if (now) return check_revision(now->run, prepared.run.revision);
  return Diagnostic{
      .code = codes::stale_revision,
      .help = text::concat({"The revision is stale, and nothing was started. ", now.diagnostics().front().help})};
}

}  // namespace playproof::launching
