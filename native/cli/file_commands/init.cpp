#include "files/files.hpp"
#include "files/project.hpp"
#include "frame/command.hpp"
#include "frame/options.hpp"

namespace playproof::cli {
namespace {

class InitCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("NAME", options_.name, "The new operation")->type_name("")->required();
    app.add_option("--from", sample_paths_, "What one host should report, in JSON or YAML. Several show more types")
        ->type_name("SAMPLE")
        ->required();
    app.add_option("-c,--catalog", options_.catalog, "The catalog to make or add to, by default ./catalog.yml")
        ->type_name("FILE");
    output_.declare(app);
    // It would be taken for the catalog's place, and overwrite that.
    app.remove_option(app.get_option("--output"));
  }

  Result<Exit> run() override {
    for (const std::string& path : sample_paths_) {
      Result<std::string> sample = read_document(path);
      if (!sample) return sample.diagnostics();
      options_.samples.push_back({path, *std::move(sample)});
    }
    const Project project = files::project_on_disk();
    const Result<Starter> starter = api::InitOperation{&project, options_}.answer();
    if (!starter) return starter.diagnostics();
    std::vector<SourceFile> all = starter->created;
    all.push_back(starter->catalog);
    for (const SourceFile& file : all) {
      const std::string folder = files::folder_of(file.name);
      if (const os::Fault fault = os::make_folders(folder); fault != os::Fault::none)
        return files::cannot_write(folder, fault);
      if (const os::Fault fault = os::replace(file.name, file.bytes); fault != os::Fault::none)
        return files::cannot_write(file.name, fault);
    }
    if (!output_.json() && !starter->warnings.empty()) tell(starter->warnings);
    return output_.show(*starter, Exit::accepted);
  }

 private:
  InitOptions options_;
  std::vector<std::string> sample_paths_;
  Output output_;
};

const Registration kInit({
    .name = "init",
    .summary = "Write a new operation's schema, playbook and first check from a sample",
    .examples = "playproof init certificates --from sample.json\n"
                "playproof init backup --from worked.yml failed.yml -c ops/catalog.yml",
    .make = make<InitCommand>,
});

}  // namespace
}  // namespace playproof::cli
