#include "frame/inputs.hpp"

#include <algorithm>
#include <utility>

#include "files/import_path.hpp"

namespace playproof::cli {

void InputsOption::declare(CLI::App& app) {
  CLI::Option* inputs =
      app.add_option("INPUT", paths_, "Results, logs, event files or artifacts folders, or - for standard input")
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
}

const Result<ImportOptions>& InputsOption::options() const {
  return options_ ? *options_ : options_.emplace(read_options());
}

Result<ImportOptions> InputsOption::read_options() const {
  Result<std::vector<std::string>> secrets = secrets_.values();
  if (!secrets) return secrets.diagnostics();
  if (has_remote()) {
    for (std::string& credential : remote_->credentials()) secrets->push_back(std::move(credential));
  }
  const Result<ContractChoice> choice = contract_.load();
  if (!choice) return choice.diagnostics();
  ImportOptions chosen{.contract = choice->contract, .secrets = Secrets(*secrets), .exit_code = exit_code_};
  if (choice->operation) chosen.operation = choice->operation->name;
  chosen.catalog = [option = catalog()]() -> Result<Catalog> {
    const Result<CatalogFile> file = option.load();
    if (!file) return file.diagnostics();
    return file->catalog;
  };
  return chosen;
}

Result<std::vector<RunResult>> InputsOption::read(const std::vector<std::string>& paths,
                                                  const std::map<std::string, std::string>& meta) const {
  if (paths.empty() && !has_remote())
    return Diagnostic{.code = "usage", .help = "Name an INPUT to read, or - for standard input."};
  if (std::count(paths.begin(), paths.end(), "-") > 1)
    return Diagnostic{.code = "usage", .help = "Only one input can be `-`, standard input. Name a file for the other."};
  if (!options()) return options().diagnostics();
  ImportOptions labelled = *options();
  labelled.meta = meta;
  Importer importer(std::move(labelled));
  for (const std::string& path : paths) {
    const Result<Done> fed = files::import_path(importer, path);
    if (!fed) return fed.diagnostics();
  }
  if (has_remote()) {
    const Result<Done> fetched = remote_->feed(importer);
    if (!fetched) return fetched.diagnostics();
  }
  return importer.finish();
}

Result<std::vector<RunResult>> InputsOption::runs(const std::map<std::string, std::string>& meta) const {
  return read(paths_, meta);
}

Result<Fleet> InputsOption::load() const { return load(paths_); }

Result<Fleet> InputsOption::load(const std::vector<std::string>& paths) const {
  Result<std::vector<RunResult>> found = read(paths, {});
  if (!found) return found.diagnostics();
  return Fleet(std::move(*found));
}

}  // namespace playproof::cli
