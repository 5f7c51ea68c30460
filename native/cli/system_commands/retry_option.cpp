#include "system_commands/retry_option.hpp"

#include "files/input_files.hpp"
#include "files/project.hpp"
#include "launch/arguments.hpp"

namespace playproof::cli {
namespace {

/// None when some cannot be told before the run.
std::vector<std::string> names_of_plays(const std::vector<std::string>& playbooks) {
  std::vector<std::string> names;
  for (const std::string& playbook : playbooks) {
    if (os::kind_of(playbook) != os::Kind::file) return {};
    const std::vector<std::string> plays = find_sources(files::project_on_disk(), playbook).plays;
    if (plays.empty()) return {};
    names.insert(names.end(), plays.begin(), plays.end());
  }
  return names;
}

}  // namespace

void RetryOption::declare(CLI::App& app) {
  CLI::Option* retry =
      app.add_option("--retry", paths_, "Run only the hosts that this result shows unfinished and unchanged")
          ->type_name("RESULT")
          ->allow_extra_args(false);
  app.add_option("--retry-also", also_, "... and these, although they may have been changed, as in failed,dropped")
      ->type_name("OUTCOMES")
      ->allow_extra_args(false)
      ->needs(retry);
  acceptance_.declare_for(*retry, app);
}

Result<Retry> RetryOption::select(const PreparedPlaybook& prepared, const LaunchOptions& options) const {
  Work work{.plays = names_of_plays(
                launching::Arguments::parse(options.ansible_arguments).playbooks_after(prepared.playbook))};
  IntakeOptions intake{.secrets = Secrets(options.secrets), .keep_host_names = true};
  Result<Acceptance> acceptance = acceptance_.load(intake.secrets);
  if (!acceptance) return acceptance.diagnostics();
  intake.acceptance = *std::move(acceptance);
  if (prepared.origin) {
    work.operation = prepared.run.operation;
    intake.nearby_catalog = [&prepared] { return Catalog{{prepared.origin->operation}}; };
  }
  Result<Admission> admission = files::admit_paths(paths_, {}, std::move(intake));
  if (!admission) return admission.diagnostics();
  Result<std::vector<CheckedRun>> runs = whole_runs(*std::move(admission));
  if (!runs) return runs.diagnostics();
  return select_retry(Fleet::of(*std::move(runs)), work, also_);
}

}  // namespace playproof::cli
