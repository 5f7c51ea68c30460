#include "frame/inputs.hpp"

#include <algorithm>
#include <utility>

#include "base/codes/general.hpp"
#include "files/input_files.hpp"

namespace playproof::cli {

void InputsOption::declare(CLI::App& app) {
  CLI::Option* inputs =
      app.add_option("INPUT", paths_, "Results, logs, event files or folders of them, or - for standard input")
          ->type_name("");
  declare_options(app);
  app.add_option("--exit-code", exit_code_, "Ansible's exit code, for the last run of a source that has none")
      ->check(CLI::Range(0, 255).description(""))
      ->type_name("N");
  if (RemoteSource::make == nullptr) {
    inputs->required();
    return;
  }
  remote_ = RemoteSource::make();
  remote_->declare(app);
}

void InputsOption::declare_options(CLI::App& app) {
  contract_.declare(app, ContractOption::Bare::schema_refused);
  secrets_.declare(app);
  acceptance_.declare(app);
  app.add_flag("--last", last_, "Take only the last run of each file");
}

void InputsOption::declare_fleet_options(CLI::App& app) {
  app.add_flag("--later-wins", fleet_options_.later_wins, "Let any later run of a host replace an earlier one");
}

Result<IntakeOptions> InputsOption::read_options() const {
  Result<std::vector<std::string>> secrets = secrets_.values();
  if (!secrets) return secrets.diagnostics();
  if (has_remote()) {
    for (std::string& credential : remote_->credentials()) secrets->push_back(std::move(credential));
  }
  Result<IntakeOptions> options = contract_.for_intake();
  if (!options) return options;
  options->secrets = Secrets(*secrets);
  options->exit_code = exit_code_;
  options->last = last_;
  options->keep_messages = keep_messages_;
  options->keep_originals = keep_originals_;
  Result<Acceptance> acceptance = acceptance_.load(options->secrets);
  if (!acceptance) return acceptance.diagnostics();
  options->acceptance = *std::move(acceptance);
  return options;
}

/// The job's results, one a line. They come last, so the exit code is theirs.
Result<std::string> InputsOption::fetch(IntakeOptions& options) const {
  const auto named_catalog = [&options]() -> Result<Catalog> { return *options.catalog; };
  Importer importer({.contract = options.contract,
                     .operation = options.operation,
                     .secrets = options.secrets,
                     .exit_code = std::exchange(options.exit_code, std::nullopt),
                     .meta = options.meta,
                     .catalog = options.catalog ? named_catalog : options.nearby_catalog,
                     .time = options.time});
  if (const Result<Done> fetched = remote_->feed(importer); !fetched) return fetched.diagnostics();
  const Result<std::vector<RunResult>> results = importer.finish();
  if (!results) return results.diagnostics();
  std::string lines;
  for (const RunResult& result : *results) lines += to_json(result) + '\n';
  return lines;
}

Result<Admission> InputsOption::admit(const std::vector<std::string>& paths, const Labels& labels) const {
  if (paths.empty() && !has_remote())
    return Diagnostic{.code = codes::usage, .help = "Name an INPUT to read, or - for standard input."};
  if (std::count(paths.begin(), paths.end(), "-") > 1)
    return Diagnostic{.code = codes::usage,
                      .help = "Only one input can be `-`, standard input. Name a file for the other."};
  if (last_ && has_remote())
    return Diagnostic{.code = codes::usage, .help = "--last is for files. It would drop the slices of an AWX job."};
  if (options_ && *options_ && (*options_)->acceptance.signature) {
    return Diagnostic{.code = codes::usage,
                      .help = "--signature is for one input. Put each signature beside its result, as FILE.sig."};
  }
  if (!options_) options_ = read_options();
  if (!*options_) return options_->diagnostics();
  IntakeOptions options = **options_;
  options.meta = labels.meta;
  options.time = labels.time;
  options.result_version = labels.result_version;
  const Result<std::string> job = has_remote() ? fetch(options) : std::string();
  if (!job) return job.diagnostics();
  std::vector<NamedInput> fetched;
  if (has_remote()) fetched.push_back({"the AWX job", *job});
  Result<Admission> admission = files::admit_paths(paths, fetched, std::move(options));
  // Where there is no run at all, the refusal names the cause.
  if (admission && !admission->runs.empty()) tell(api::list_unused(*admission));
  return admission;
}

Result<Fleet> InputsOption::load(const std::vector<std::string>& paths) const {
  Result<Admission> admission = admit(paths, {});
  if (!admission) return admission.diagnostics();
  return api::fleet_of(*std::move(admission), fleet_options_);
}

}  // namespace playproof::cli
