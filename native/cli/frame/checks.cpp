#include "frame/checks.hpp"

#include "frame/mixups.hpp"
#include "frame/options.hpp"

namespace playproof::cli {

void declare_expressions(CLI::App& app, const std::string& name, std::vector<std::string>& expressions,
                         const std::string& description) {
  app.add_option(name, expressions, description)->type_name("EXPR")->allow_extra_args(false);
}

void ChecksOption::declare_files(CLI::App& app, const std::string& description) {
  app.add_option("--checks", paths_, description)->type_name("FILE")->allow_extra_args(false);
}

void ChecksOption::declare(CLI::App& app) {
  declare_files(app, "Rules that every host's report must keep");
  declare_expressions(app, "--fail-if", expressions_, "Fail where this is true, or cannot be told");
}

Result<std::vector<Check>> ChecksOption::load(const std::optional<std::string>& rows, const Secrets& secrets) const {
  std::vector<Check> all;
  for (const std::string& path : paths_) {
    const Result<std::string> text = read_document(path);
    if (!text) return text.diagnostics();
    const Result<std::vector<Check>> checks = read_checks(*text, path, secrets);
    if (!checks) {
      if (const auto mixup = wrong_kind(*text, path, DocumentKind::checks)) return *mixup;
      return checks.diagnostics();
    }
    all.insert(all.end(), checks->begin(), checks->end());
  }
  for (const std::string& expression : expressions_) all.push_back(fail_if(expression, rows));
  return all;
}

}  // namespace playproof::cli
