#include "authoring/check_rules.hpp"

#include <playproof/intake.hpp>
#include <playproof/query.hpp>

#include "authoring/places.hpp"
#include "base/text.hpp"
#include "intake/recognise.hpp"

namespace playproof::authoring {
namespace {

/// `checks.yml`, and the `checks/OPERATION.yml` that `init` writes. A playbook or tasks may have such a name too.
std::vector<std::string> checks_beside(const Project& project, const Catalog& catalog, const std::string& place) {
  std::vector<std::string> paths = {normal_path(text::concat({place, "/../checks.yml"}))};
  for (const Operation& operation : catalog.operations)
    paths.push_back(normal_path(text::concat({place, "/../checks/", operation.name, ".yml"})));
  std::erase_if(paths, [&project](const std::string& path) {
    if (project.kind_of(path) != Project::Kind::file) return true;
    const Result<std::string> text = project.read(path);
    return text && !intake::reads_as_checks(*text);
  });
  return paths;
}

/// With one operation to check, the checks for other reports are left alone.
bool is_wanted(const Check& check, const Catalog& catalog, const LintOptions& options) {
  if (!options.operation || !check.schema) return true;
  const Result<Operation> operation = catalog.find(*options.operation);
  return operation && operation->contract && operation->contract->declaration.schema == check.schema;
}

}  // namespace

Result<Done> lint_checks(const Project& project, const Catalog& catalog, const LintOptions& options,
                         Findings findings) {
  const auto report = [&findings](const Diagnostics& problems) {
    for (const Diagnostic& problem : problems) findings.add(problem, Severity::error, "Correct this check.");
  };
  for (const std::string& path :
       options.checks.empty() ? checks_beside(project, catalog, options.catalog) : options.checks) {
    const Result<std::string> text = project.read(path);
    if (!text) return text.diagnostics();
    const Result<std::vector<Check>> checks = read_checks(*text, normal_path(path));
    if (!checks) {
      report(checks.diagnostics());
      continue;
    }
    for (const Check& check : *checks) {
      if (is_wanted(check, catalog, options)) report(check_against(check, catalog));
    }
  }
  return Done{};
}

}  // namespace playproof::authoring
