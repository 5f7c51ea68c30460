#pragma once

#include <playproof/api/runs.hpp>
#include <string>
#include <utility>
#include <vector>

#include "importers/sources.hpp"

/// A small operation, results of it, and short ways to look at what intake makes of files.
namespace playproof::test {

inline const std::string kLoadSchema = "type: integer\nminimum: 0\n";
inline const std::string kLoadCatalog =
    "operations:\n  load:\n    result:\n      {protocol: aim_output_v1, schema: load_v1, scope: per_host, required: "
    "true, sensitivity: safe, schema_file: load.yml}\n  ping: {result: null}\n";

inline Catalog load_catalog(const std::string& schema = kLoadSchema) {
  return must(Catalog::parse(kLoadCatalog, [&schema](const std::string&) -> Result<std::string> { return schema; }));
}

inline Contract contract_of_load(const std::string& schema = kLoadSchema) {
  return must(load_catalog(schema).find("load")).contract.value();
}

/// A run that succeeded, in which the hosts h100, h101… report these values.
inline RunResult load_run(const Texts& values = {"7", "8"}) {
  RunResult run{.operation = "load",
                .schema_digest = contract_of_load().schema.digest(),
                .status = RunStatus::succeeded,
                .exit_code = 0,
                .check_mode = false,
                .version = ResultVersion::v1_0};
  OperationResult reports{.schema = "load_v1", .complete = true, .check_mode = false};
  for (const std::string& value : values) {
    const std::string host = "h" + std::to_string(100 + reports.hosts.size());
    run.targets.hosts[host] = {.outcome = Outcome::unchanged, .counters = Counters{1, 0, 0, 0, 0, 0, 0}};
    reports.hosts[host] = {EntryStatus::available, std::nullopt, value};
  }
  run.operation_result = std::move(reports);
  return run;
}

using Files = std::vector<std::pair<std::string, std::string>>;

/// Admits whole and in small pieces, which must agree.
inline Admission admitted(const Files& files, const IntakeOptions& options = {}) {
  std::vector<NamedInput> inputs;
  Texts names;
  for (const auto& [name, bytes] : files) {
    inputs.push_back({name, bytes});
    names.push_back(name);
  }
  Intake intake(names, options);
  while (const auto index = intake.next()) {
    const std::string_view bytes = inputs[*index].bytes;
    for (std::size_t at = 0; at < bytes.size() && intake.feed(bytes.substr(at, 61));) at += 61;
  }
  Admission whole = admit(inputs, options);
  EXPECT_EQ(to_json(intake.finish()), to_json(whole));
  return whole;
}

inline CheckedRun checked(const std::string& result, const IntakeOptions& options = {}, Files beside = {}) {
  beside.insert(beside.begin(), {"result.json", result});
  const Admission admission = admitted(beside, options);
  EXPECT_EQ(admission.runs.size(), 1U) << to_json(admission);
  return admission.runs.at(0);
}

/// `name:kind`, with `!` for an input that was refused.
inline Texts kinds(const Admission& admission) {
  Texts found;
  for (const InputReport& input : admission.inputs)
    found.push_back(input.name + ":" + std::string(name_of(input.kind)) + (input.refused() ? "!" : ""));
  return found;
}

}  // namespace playproof::test
