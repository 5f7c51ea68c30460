#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "support/values.hpp"

/// Small inputs in each format, and short ways to look at what they import as.
namespace playproof::sources {

using test::must;
using test::Texts;

inline Contract note_contract(std::string_view scope = "per_host") {
  return must(Contract::parse(R"({"protocol": "aim_output_v1", "schema": "note_v1", "required": true,
    "sensitivity": "safe", "data_schema": {"type": "string"}, "scope": ")" +
                              std::string(scope) + "\"}"));
}

inline std::string envelope(std::string_view data = "\"hello\"") {
  return R"({"protocol": "aim_output_v1", "schema": "note_v1", "data": )" + std::string(data) + "}";
}

/// What `set_stats` returns.
inline std::string published(std::string_view data = "\"hello\"", std::string_view per_host = "true") {
  return R"({"changed": false, "ansible_stats": {"aggregate": false, "per_host": )" + std::string(per_host) +
         R"(, "data": {"aim_output": )" + envelope(data) + "}}}";
}

inline constexpr std::string_view kSetStats = "ansible.builtin.set_stats";
inline constexpr std::string_view kCensored = R"({"censored": "hidden"})";

/// The events of one runner job, numbered as they are added.
class Events {
 public:
  explicit Events(std::string label = R"("runner_ident": "job")") : label_(std::move(label)) {
    add("playbook_on_start", "");
  }

  Events& add(std::string_view event, const std::string& data) {
    const std::string counter = std::to_string(lines.size() + 1);
    lines.push_back("{" + label_ + R"(, "uuid": "u)" + counter + R"(", "counter": )" + counter + R"(, "event": ")" +
                    std::string(event) + R"(", "event_data": {)" + data + "}}");
    return *this;
  }
  /// `event` is what follows `runner_on_`.
  Events& result(std::string_view event, const std::string& host, std::string_view action, std::string_view res,
                 const std::string& more = "") {
    return add("runner_on_" + std::string(event), more + R"("host": ")" + host + R"(", "task": "Step )" +
                                                      std::to_string(lines.size() + 1) +
                                                      R"(", "task_path": "site.yml:7", "task_action": ")" +
                                                      std::string(action) + R"(", "res": )" + std::string(res));
  }
  Events& publish(const std::string& host) { return result("ok", host, kSetStats, published()); }
  /// `maps` come first, and so replace the empty ones.
  Events& stats(const std::string& maps) {
    return add("playbook_on_stats", maps + R"(, "ok": {}, "changed": {}, "dark": {}, "failures": {}, "skipped": {},)" +
                                        R"( "rescued": {}, "ignored": {})");
  }

  std::string text(std::string_view separator = "\n") const {
    std::string out;
    for (const std::string& line : lines) out.append(out.empty() ? "" : separator).append(line);
    return out;
  }

  Texts lines;

 private:
  std::string label_;
};

inline std::string row(const std::string& host, std::string_view counters = "ok=1 changed=0 unreachable=0 failed=0") {
  return host + std::string(host.size() < 26 ? 26 - host.size() : 0, ' ') + " : " + std::string(counters) +
         "    skipped=0    rescued=0    ignored=0   \n";
}

inline const std::string kRecap = "PLAY RECAP ****\n";
inline constexpr std::string_view kFailedRow = "ok=1 changed=0 unreachable=0 failed=1";

/// Imports whole and in small pieces, which must agree, and checks that every result verifies.
inline std::vector<RunResult> imported(std::string_view input, const ImportOptions& options = {}) {
  std::vector<RunResult> runs = must(import_runs(input, options));
  Importer importer(options);
  const std::size_t piece = input.size() / 3000 + 1;
  for (std::size_t at = 0; at < input.size(); at += piece) importer.feed(input.substr(at, piece));
  EXPECT_TRUE(must(importer.finish()) == runs);
  for (const RunResult& run : runs) EXPECT_TRUE(must(read_result(to_json(run))) == run);
  return runs;
}

inline RunResult only_run(std::string_view input, const ImportOptions& options = {}) {
  const std::vector<RunResult> runs = imported(input, options);
  EXPECT_EQ(runs.size(), 1U);
  return runs.at(0);
}

/// `a:failed@Task b:changed`
inline std::string outcomes(const RunResult& run) {
  std::string out;
  for (const auto& [host, target] : run.targets.hosts) {
    out += (out.empty() ? "" : " ") + host + ":" + std::string(name_of(target.outcome));
    if (target.failed_task) out += "@" + target.failed_task->name;
  }
  return out;
}

/// `command_failed=3 rescued`
inline Texts failures(const RunResult& run, const std::string& host) {
  Texts all;
  for (const Failure& failure : run.targets.hosts.at(host).failures) {
    const std::string code = failure.code ? "=" + std::to_string(*failure.code) : "";
    all.push_back(std::string(name_of(failure.cause)) + code + " " + std::string(name_of(failure.handling)));
  }
  return all;
}

inline Texts outcomes_of_runs(std::string_view input) {
  Texts all;
  for (const RunResult& run : imported(input)) all.push_back(outcomes(run));
  return all;
}

/// The status of each report, and then the codes of the diagnostics.
inline Texts reports(std::string_view input, std::string_view scope = "per_host") {
  const RunResult run = imported(input, {.contract = note_contract(scope)}).back();
  const OperationResult found = run.operation_result.value_or(OperationResult{});
  Texts all;
  for (const auto& [host, entry] : found.hosts) all.emplace_back(name_of(entry.status));
  if (found.global) all.emplace_back(name_of(found.global->status));
  for (const Diagnostic& diagnostic : run.diagnostics) all.push_back(diagnostic.code);
  return all;
}

}  // namespace playproof::sources
