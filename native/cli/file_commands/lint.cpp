#include "files/files.hpp"
#include "files/project.hpp"
#include "frame/command.hpp"
#include "frame/options.hpp"

namespace playproof::cli {
namespace {

class LintCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("OPERATION", options_.operation, "Check only this operation")->type_name("");
    catalog_.declare(app);
    app.add_option("--playbook", options_.playbook, "Check this playbook in place of the operation's")
        ->type_name("FILE");
    app.add_option("--checks", options_.checks, "Compile these checks, in place of those beside the catalog")
        ->type_name("FILE")
        ->allow_extra_args(false);
    output_.declare(app);
    app.add_option("--format", format_, "text, json, or github for annotations in GitHub Actions")
        ->check(CLI::IsMember({"text", "json", "github"}))
        ->type_name("")
        ->excludes("--json");
  }

  Result<Exit> run() override {
    options_.catalog = catalog_.path();
    if (options_.operation && os::kind_of(options_.catalog) == os::Kind::file) {
      const Result<CatalogFile> file = catalog_.load_for(*options_.operation);
      const bool is_bundled = file && file->folder != files::folder_of(options_.catalog);
      if (is_bundled) options_.catalog = files::join(file->folder, "catalog.yml");
    }
    if (options_.checks.empty() && !catalog_.given() && has_checks_alone()) options_.checks = {"checks.yml"};
    const Result<Lint> report = check();
    if (!report) return report.diagnostics();
    if (!catalog_.given() && options_.catalog != "catalog.yml" && !options_.operation) {
      tell("playproof: This folder has no catalog.yml, so the bundled catalog was checked. Name yours with -c.\n");
    }
    if (format_ == "github") return output_.write(to_github_annotations(*report), exit_code(*report));
    if (format_ == "json") return output_.write(to_json(*report) + '\n', exit_code(*report));
    return output_.show(*report, exit_code(*report));
  }

 private:
  /// Then they are for the bundled operations, though they do not lie beside that catalog.
  static bool has_checks_alone() {
    if (os::kind_of("catalog.yml") != os::Kind::absent || os::kind_of("checks.yml") != os::Kind::file) return false;
    const Result<std::string> text = read_document("checks.yml");
    return text && document_kind(*text) == DocumentKind::checks;
  }

  Result<Lint> check() const {
    // Loading it as a run does also finds a schema that links out of its folder.
    if (os::kind_of(options_.catalog) == os::Kind::file) {
      if (const Result<CatalogFile> file = catalog_.load(); !file && file.diagnostics().front().line)
        return lint_of_refusal(file.diagnostics(), options_.catalog);
    }
    const Project project = files::project_on_disk();
    return api::LintProject{&project, options_}.answer();
  }

  LintOptions options_;
  std::string format_ = "text";
  CatalogOption catalog_;
  Output output_;
};

const Registration kLint({
    .name = "lint",
    .summary = "Find before a run what would make its reports fail",
    .examples = "playproof lint\n"
                "playproof lint host_summary --playbook site.yml\n"
                "playproof lint --checks ci/checks.yml\n"
                "playproof lint -c ops/catalog.yml --format github",
    .make = make<LintCommand>,
});

}  // namespace
}  // namespace playproof::cli
