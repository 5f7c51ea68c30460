#include "result/redaction.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace playproof::result {

void Redactor::redact_text(std::string& text) const {
  if (secrets_.occur_in(text)) text = "[REDACTED]";
}

void Redactor::redact_text(std::optional<std::string>& text) const {
  if (text) redact_text(*text);
}

/// For a pointer or a hash, where the marker would not be of the right form.
void Redactor::forget(std::optional<std::string>& text) const {
  if (text && secrets_.occur_in(*text)) text.reset();
}

void Redactor::redact_host(std::string& host) {
  if (!secrets_.occur_in(host)) return;
  host =
      stand_ins_.try_emplace(host, text::concat({"[REDACTED] ", std::to_string(stand_ins_.size() + 1)})).first->second;
}

template <class Value>
void Redactor::redact_hosts(std::map<std::string, Value>& hosts) {
  const auto holds_secret = [this](const auto& host) { return secrets_.occur_in(host.first); };
  if (std::none_of(hosts.begin(), hosts.end(), holds_secret)) return;
  std::map<std::string, Value> safe;
  while (!hosts.empty()) {
    auto host = hosts.extract(hosts.begin());
    redact_host(host.key());
    safe.insert(safe.end(), std::move(host));
  }
  hosts = std::move(safe);
}

void Redactor::redact_task(std::optional<TaskLocation>& task) const {
  if (!task) return;
  redact_text(task->name);
  redact_text(task->file);
}

void Redactor::redact_target(Target& target) const {
  redact_task(target.failed_task);
  redact_task(target.last_task);
  if (target.groups) {
    for (std::string& group : *target.groups) redact_text(group);
  }
  for (Failure& failure : target.failures) {
    redact_task(failure.task);
    redact_text(failure.action);
    if (failure.code && secrets_.equal_number(*failure.code)) failure.code.reset();
  }
}

void Redactor::redact_places(Diagnostics& diagnostics) {
  for (Diagnostic& diagnostic : diagnostics) {
    // A path holds the host's name too, with escapes that would hide the match.
    if (diagnostic.host && secrets_.occur_in(*diagnostic.host)) {
      redact_host(*diagnostic.host);
      diagnostic.path.reset();
    }
    forget(diagnostic.path);
    redact_text(diagnostic.file);
  }
}

void Redactor::redact_quoting(Diagnostics& diagnostics) {
  redact_places(diagnostics);
  for (Diagnostic& diagnostic : diagnostics) {
    redact_text(diagnostic.help);
    forget(diagnostic.schema_path);
  }
}

void Redactor::redact(RunResult& run, const std::vector<std::string_view>& reviewed, bool keeps_hosts) {
  if (secrets_.matcher() == nullptr) return;
  const auto is_foreign = [&reviewed](const std::optional<std::string>& name) {
    return name && std::find(reviewed.begin(), reviewed.end(), *name) == reviewed.end();
  };
  if (is_foreign(run.operation)) redact_text(run.operation);
  if (is_foreign(run.schema_digest)) forget(run.schema_digest);
  forget(run.revision);

  std::map<std::string, std::string> meta;
  for (std::pair<std::string, std::string> label : run.meta) {
    redact_text(label.first);
    redact_text(label.second);
    meta.insert(std::move(label));
  }
  run.meta = std::move(meta);
  for (std::string& play : run.plays) redact_text(play);

  if (!keeps_hosts) redact_hosts(run.targets.hosts);
  for (auto& [host, target] : run.targets.hosts) redact_target(target);
  if (run.operation_result) {
    if (is_foreign(run.operation_result->schema)) redact_text(run.operation_result->schema);
    if (!keeps_hosts) redact_hosts(run.operation_result->hosts);
  }

  redact_quoting(run.diagnostics);
  for (Diagnostic& diagnostic : run.diagnostics) redact_text(diagnostic.code);
}

}  // namespace playproof::result
