#include <array>
#include <utility>

#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "files/files.hpp"
#include "frame/checks.hpp"
#include "frame/command.hpp"
#include "frame/inputs.hpp"
#include "frame/signature_files.hpp"

namespace playproof::cli {
namespace {

std::optional<std::string> format_for_file(std::string_view path) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kEndings = {
      {{".html", "html"}, {".csv", "csv"}, {".xml", "junit"}, {".md", "markdown"}, {".prom", "prometheus"}}};
  for (const auto& [ending, format] : kEndings) {
    if (text::ascii_lower(path).ends_with(ending)) return std::string(format);
  }
  return std::nullopt;
}

Result<std::string> read_dashboard_page() {
  const std::string path = files::join(os::bundled_folder(), "dist/report.html");
  if (os::kind_of(path) == os::Kind::file) return read_document(path);
  return Diagnostic{.code = codes::html_unavailable,
                    .help =
                        "This playproof was built without the dashboard, which needs Node and Emscripten. Run "
                        "`scripts/build` (and install again), or choose --format csv, junit or markdown."};
}

class ReportCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    inputs_.declare(app);
    inputs_.declare_fleet_options(app);
    app.add_option("--format", format_, "html, csv, junit, markdown or prometheus (default: by the ending of -o)")
        ->check(CLI::IsMember({"html", "csv", "junit", "markdown", "prometheus"}).description(""))
        ->type_name("FORMAT");
    app.add_option("--rows", rows_, "For CSV, --select and --fail-if, a row for each item of this list")
        ->type_name("LIST");
    declare_expressions(app, "--select", select_, "For Prometheus, add this value of the reports");
    checks_.declare(app);
    app.add_option("-o,--output", path_, "Write to this file, atomically")->type_name("FILE");
  }

  Result<Exit> run() override {
    if (!format_) format_ = format_for_file(path_);
    if (!format_)
      return Diagnostic{.code = codes::usage, .help = "Choose --format html, csv, junit, markdown or prometheus."};
    if (format_ == "html") inputs_.keep_originals();
    const Result<Secrets> secrets = inputs_.secrets();
    if (!secrets) return secrets.diagnostics();
    const Result<std::vector<Check>> checks = checks_.load(rows_, *secrets);
    if (!checks) return checks.diagnostics();
    if (rows_ && format_ != "csv" && select_.empty() && !checks_.has_expressions())
      return Diagnostic{.code = codes::usage, .help = "--rows is for --format csv, --select or --fail-if."};
    const Result<Fleet> fleet = inputs_.load();
    if (!fleet) return fleet.diagnostics();
    const Result<std::string> page = format_ == "html" ? read_dashboard_page() : std::string();
    if (!page) return page.diagnostics();
    const Result<std::string> document = api::report(*fleet, {.format = named<api::ReportFormat>(*format_).value(),
                                                              .rows = rows_,
                                                              .page = *page,
                                                              .checks = *checks,
                                                              .select = select_});
    if (!document) return document.diagnostics();
    const Result<Done> written = files::write(path_, *document);
    if (!written) return written.diagnostics();
    if (format_ == "html") {
      std::vector<RunCheck> rewritten = fleet->checks();
      std::erase_if(rewritten, [](const RunCheck& check) { return check.original != nullptr; });
      tell_of_dropped_signatures(rewritten);
    }
    const Diagnostics reasons = api::why_unsound(*fleet);
    if (reasons.empty()) return Exit::accepted;
    tell(reasons);
    return Exit::rejected;
  }

 private:
  InputsOption inputs_;
  std::optional<std::string> format_;
  std::optional<std::string> rows_;
  std::vector<std::string> select_;
  ChecksOption checks_;
  std::string path_ = "-";
};

const Registration kReport({
    .name = "report",
    .summary = "Write runs as a one-file page, CSV, JUnit, Markdown or metrics",
    .examples = "playproof report result.json --format html -o run.html\n"
                "playproof report result.json --format csv --rows filesystems -o filesystems.csv\n"
                "playproof report ansible.log --format markdown >> \"$GITHUB_STEP_SUMMARY\"",
    .make = make<ReportCommand>,
});

}  // namespace
}  // namespace playproof::cli
