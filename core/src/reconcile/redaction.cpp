#include "reconcile/redaction.hpp"

namespace playproof::reconciler {

std::string_view without_secrets(std::string_view text, const Secrets& secrets) {
  return secrets.occur_in(text) ? "[REDACTED]" : text;
}

std::map<std::string, std::string> without_secrets(const std::map<std::string, std::string>& meta,
                                                   const Secrets& secrets) {
  std::map<std::string, std::string> safe;
  for (const auto& [name, value] : meta)
    safe[std::string(without_secrets(name, secrets))] = without_secrets(value, secrets);
  return safe;
}

std::vector<std::string> without_secrets(std::vector<std::string> names, const Secrets& secrets) {
  for (std::string& name : names) name = std::string(without_secrets(name, secrets));
  return names;
}

void redact_labels(RunResult& run, const Secrets& secrets) {
  const auto redact = [&secrets](std::string& text) { text = std::string(without_secrets(text, secrets)); };
  run.meta = without_secrets(run.meta, secrets);
  for (auto& [host, target] : run.targets.hosts) {
    if (!target.failed_task) continue;
    redact(target.failed_task->name);
    if (target.failed_task->file) redact(*target.failed_task->file);
  }
  for (Diagnostic& diagnostic : run.diagnostics) {
    redact(diagnostic.help);
    if (diagnostic.path && secrets.occur_in(*diagnostic.path)) diagnostic.path.reset();
  }
}

}  // namespace playproof::reconciler
