#include "frame/inputs.hpp"

#include <algorithm>
#include <iterator>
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

void InputsOption::declare_rules(CLI::App& app) {
  contract_.declare(app, ContractOption::Bare::schema_refused);
  secrets_.declare(app);
  acceptance_.declare(app);
}

void InputsOption::declare_options(CLI::App& app) {
  declare_rules(app);
  app.add_flag("--last", last_, "Take only the last run of each file");
}

void InputsOption::declare_stored_runs(CLI::App& app) {
  if (StoredRuns::make == nullptr) return;
  stored_ = StoredRuns::make();
  stored_->declare(app);
}

void InputsOption::declare_fleet_options(CLI::App& app) {
  declare_stored_runs(app);
  app.add_flag("--later-wins", fleet_options_.later_wins, "Let any later run of a host replace an earlier one");
}

bool InputsOption::may_be_signed() const {
  return acceptance_.names_signature() || std::any_of(paths_.begin(), paths_.end(), [](const std::string& path) {
           return files::signature_beside(path) || path.ends_with(".html") || os::kind_of(path) == os::Kind::folder;
         });
}

Result<IntakeOptions> InputsOption::options() const {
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

Result<Secrets> InputsOption::secrets() const {
  if (!options_) options_ = options();
  if (!*options_) return options_->diagnostics();
  return (*options_)->secrets;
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

/// A stored run has a contract of its own, so it is admitted apart from the files before and after it.
Result<Admission> InputsOption::admit_in_turn(const std::vector<std::string>& paths,
                                              const std::vector<NamedInput>& fetched,
                                              const IntakeOptions& options) const {
  const auto is_id = [this](const std::string& path) { return stored_ && stored_->is_id(path); };
  Admission all;
  for (auto first = paths.begin();;) {
    const bool is_stored = first != paths.end() && is_id(*first);
    const auto end = is_stored ? first + 1 : std::find_if(first, paths.end(), is_id);
    const bool is_last = end == paths.end() && (!is_stored || fetched.empty());
    IntakeOptions of_part = options;
    if (!is_last) of_part.exit_code.reset();
    Result<Admission> part =
        is_stored ? stored_->admit(*first, std::move(of_part))
                  : files::admit_paths({first, end}, is_last ? fetched : std::vector<NamedInput>(), std::move(of_part));
    if (!part) return part;
    std::move(part->runs.begin(), part->runs.end(), std::back_inserter(all.runs));
    std::move(part->inputs.begin(), part->inputs.end(), std::back_inserter(all.inputs));
    if (all.diagnostics.empty()) all.diagnostics = std::move(part->diagnostics);
    if (is_last) return all;
    first = end;
  }
}

Result<Admission> InputsOption::admit(const std::vector<std::string>& paths, const Labels& labels) const {
  if (paths.empty() && !has_remote())
    return Diagnostic{.code = codes::usage, .help = "Name an INPUT to read, or - for standard input."};
  if (std::count(paths.begin(), paths.end(), "-") > 1)
    return Diagnostic{.code = codes::usage,
                      .help = "Only one input can be `-`, standard input. Name a file for the other."};
  if (last_ && has_remote())
    return Diagnostic{.code = codes::usage, .help = "--last is for files. It would drop the slices of an AWX job."};
  if (std::exchange(has_admitted_, true) && acceptance_.names_signature()) {
    return Diagnostic{.code = codes::usage,
                      .help = "--signature is for one input. Put each signature beside its result, as FILE.sig."};
  }
  if (!options_) options_ = this->options();
  if (!*options_) return options_->diagnostics();
  IntakeOptions options = **options_;
  options.meta = labels.meta;
  options.time = labels.time;
  options.result_version = labels.result_version;
  const Result<std::string> job = has_remote() ? fetch(options) : std::string();
  if (!job) return job.diagnostics();
  std::vector<NamedInput> fetched;
  if (has_remote()) fetched.push_back({"the AWX job", *job});
  Result<Admission> admission = admit_in_turn(paths, fetched, options);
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
