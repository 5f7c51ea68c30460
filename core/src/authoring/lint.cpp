#include <playproof/authoring.hpp>

#include "authoring/check_rules.hpp"
#include "authoring/rules.hpp"
#include "base/codes/authoring.hpp"
#include "base/codes/general.hpp"
#include "base/text.hpp"

namespace playproof {
namespace authoring {
namespace {

/// Checks one operation's playbook. `entry` is the operation in the catalog.
class PlaybookLint {
 public:
  PlaybookLint(const Project& project, const std::string& playbook, Findings& findings)
      : project_(project), walk_(walk(project, playbook)), findings_(findings) {}

  void run(const Operation& operation, const yaml::Node& entry) {
    for (const Gap& gap : walk_.gaps) {
      if (gap.hides_tasks || gap.severity != Severity::note)
        findings_.add(gap.diagnostic, gap.severity, "Correct the file.");
      saw_everything_ = saw_everything_ && !gap.hides_tasks;
    }
    for (const StatsTask& stats : walk_.stats_tasks) {
      if (!stats.setting.never_runs) take_if_publisher(stats);
    }
    if (!operation.contract) {
      for (const Publisher& publisher : publishers_) {
        findings_.add(publisher.stats->task, Severity::warning, codes::undeclared_report,
                      "The operation declares no report, so this one is dropped.",
                      "Declare it under `result` in the catalog.");
      }
      return;
    }
    const Declaration& declaration = operation.contract->declaration;
    if (publishers_.empty()) report_absence(declaration, entry);
    for (const Publisher& publisher : publishers_) {
      check_publication(publisher, declaration, walk_, project_, findings_);
      check_envelope(publisher.envelope, *operation.contract, walk_, findings_);
      check_stored_numbers(publisher, *operation.contract, walk_, findings_);
    }
    check_repeats(publishers_, declaration.scope, walk_, findings_);
  }

 private:
  void take_if_publisher(const StatsTask& stats) {
    const Argument* data = argument_of(stats, "data");
    if (const auto envelope = data != nullptr && !data->word ? data->place.find(kPublisherKey) : std::nullopt) {
      publishers_.push_back({&stats, *envelope});
      return;
    }
    bool hidden = data != nullptr ? data->value().is_string() : stats.action.hides_arguments;
    if (data != nullptr) {
      for (const yaml::Node& statistic : data->place.children()) hidden = hidden || is_template(statistic.key());
    }
    if (!hidden) return;
    saw_everything_ = false;
    findings_.add(stats.task, Severity::note, codes::unchecked_publisher,
                  "The names of these statistics are only known at run time, so the task was not checked.",
                  text::concat({"If it publishes the report, write `", kPublisherKey, "` literally under `data`."}));
  }

  void report_absence(const Declaration& declaration, const yaml::Node& entry) {
    const yaml::Node place = entry.find("playbook").value_or(entry);
    const std::string fix =
        text::concat({"Add an `ansible.builtin.set_stats` task with `", kPublisherKey, "` under `data`."});
    if (saw_everything_) {
      findings_.add(place, declaration.required ? Severity::error : Severity::warning, codes::missing_publisher,
                    text::concat({"No task of the playbook publishes ", declaration.schema, "."}), fix);
    } else {
      findings_.add(place, Severity::note, codes::unchecked_publisher,
                    "No publisher is in the part of the playbook that could be followed.",
                    "Make sure that one of the parts that were not followed publishes the report.");
    }
  }

  const Project& project_;
  Walk walk_;
  Findings& findings_;
  std::vector<Publisher> publishers_;
  bool saw_everything_ = true;
};

void lint_operation(const Project& project, const Operation& operation, const yaml::Node& entry,
                    const LintOptions& options, Findings findings) {
  const Place folder = under({options.catalog, "."}, "..");
  const auto check_exists = [&](const yaml::Node& place, const std::string& path) {
    const bool exists = project.kind_of(path) != Project::Kind::absent;
    if (!exists) {
      findings.add(place, Severity::error, codes::missing_file, text::concat({path, " was not found."}),
                   "Correct the path, which starts at the catalog's folder.");
    }
    return exists;
  };
  for (const yaml::Node& source : list_at(entry, "sources"))
    check_exists(source, under(folder, text_of(source.value())).path);
  if (options.playbook) return PlaybookLint(project, *options.playbook, findings).run(operation, entry);
  if (!operation.playbook) {
    return findings.add(
        entry, Severity::note, codes::no_playbook, "The operation names no playbook, so none was checked.",
        text::concat({"Add `playbook`, or run `playproof lint ", operation.name, " --playbook FILE`."}));
  }
  const std::string playbook = under(folder, *operation.playbook).path;
  if (check_exists(entry.find("playbook").value_or(entry), playbook))
    PlaybookLint(project, playbook, findings).run(operation, entry);
}

}  // namespace
}  // namespace authoring

Lint lint_of_refusal(const Diagnostics& diagnostics, std::string_view catalog) {
  std::vector<Finding> list;
  for (Diagnostic problem : diagnostics) {
    problem.file = authoring::normal_path(problem.file ? *problem.file : catalog);
    authoring::Findings(list, std::nullopt).add(problem, Severity::error, "Correct this line.");
  }
  return authoring::in_order(std::move(list));
}

Result<Lint> lint(const Project& project, const LintOptions& options) {
  if (options.playbook && !options.operation)
    return Diagnostic{.code = codes::invalid_argument, .help = "Name the operation that this playbook is for."};
  if (const auto bytes = options.playbook ? project.read(*options.playbook) : std::string(); !bytes)
    return bytes.diagnostics();
  const Result<std::string> text = project.read(options.catalog);
  if (!text) return text.diagnostics();
  const std::string name = authoring::normal_path(options.catalog);
  const auto read_schema = [&](const std::string& basename) {
    return project.read(authoring::normal_path(text::concat({name, "/../schemas/", basename})));
  };
  const Result<Catalog> catalog = Catalog::parse(*text, read_schema, name);
  if (!catalog) return lint_of_refusal(catalog.diagnostics(), name);
  if (options.operation) {
    if (const Result<Operation> found = catalog->find(*options.operation); !found) return found.diagnostics();
  }

  const yaml::Document document = *yaml::parse(*text, name);
  std::vector<Finding> list;
  for (const yaml::Node& entry : document.root().find("operations").value().children()) {
    if (options.operation && entry.key() != *options.operation) continue;
    const Operation operation = *catalog->find(entry.key());
    authoring::lint_operation(project, operation, entry, options, {list, operation.name});
  }
  const Result<Done> checked = authoring::lint_checks(project, *catalog, options, {list, std::nullopt});
  if (!checked) return checked.diagnostics();
  return authoring::in_order(std::move(list));
}

}  // namespace playproof
