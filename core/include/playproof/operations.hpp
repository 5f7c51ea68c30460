#pragma once

#include <playproof/checked_run.hpp>
#include <playproof/names.hpp>
#include <playproof/result.hpp>
#include <playproof/secrets.hpp>
#include <playproof/verify.hpp>
#include <playproof/words.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The nine bundled reports, which only this module knows by name. docs/operations.md describes every input.
namespace playproof {

/// The schema names that `normalize` and `audit_report` know, in byte order.
std::vector<std::string_view> bundled_reports();

/// Turns what Ansible's modules returned (a JSON object) into a bundled report's `data`, as compact JSON.
/// Nothing is shortened: data that is too large for its schema is left to fail validation.
/// Fails with `unknown_report`, `invalid_input`, `refused_file`, `secret_in_report`, or a JSON or YAML diagnostic.
Result<std::string> normalize(std::string_view schema_name, std::string_view module_output,
                              const Secrets& secrets = {});

/// What the report's playbook should do, given the part of the same input that it has so far, as a JSON object.
/// For `patch_summary_v1` it is `{step}`, from `next_patch_step`. A report that needs no decision is `no_plan`.
Result<std::string> plan(std::string_view schema_name, std::string_view module_output, const Secrets& secrets = {});

/// Rules across fields that reports break. A finding never changes a status or an exit code.
struct Audit {
  std::uint32_t audited = 0;  ///< Reports that were looked at: the available ones of a bundled schema.
  Diagnostics findings;       ///< `path` points into the report's data. In the order of the hosts, then of the rules.
};

/// Audits one report's `data`, which should already have passed its schema. Any other schema name audits nothing.
/// `check_mode` is the result's, for `mode` to agree with. Fails only on text that is not JSON.
Result<Audit> audit_report(std::string_view schema_name, std::string_view data,
                           std::optional<bool> check_mode = std::nullopt);

/// Audits every available report in the JSON text of a RunResult or a bare `operation_result`. Findings have `host`.
Result<Audit> audit_result(std::string_view result);
/// The same for a run that intake has checked. Reports that are not known to follow their schema are not audited.
Result<Audit> audit_run(const CheckedRun& run);

/// `{audited, findings: [{code, host?, path, schema_path, help}]}`
std::string to_json(const Audit& audit);
std::string to_text(const Audit& audit, TextStyle style = {});

/// What `verify --audit` prints. An inconsistent result is not audited.
struct AuditedVerification {
  Verification verification;
  Audit audit;
};

/// Adds the audit of `result`, the text that `verification` is about.
AuditedVerification with_audit(Verification verification, std::string_view result);

/// `{consistent, complete, counts, diagnostics, audited, findings}`
std::string to_json(const AuditedVerification& answer);
std::string to_text(const AuditedVerification& answer, TextStyle style = {});

inline constexpr std::uint32_t kMaxPatchWaves = 12;

/// What a patch run does next. The last three end it: `blocked` and `failed` fail the host after it has published.
enum class PatchStep { preflight, install, reboot, search, finished, blocked, failed };
template <>
inline constexpr std::array<std::string_view, 7> kNames<PatchStep> = {"preflight", "install", "reboot", "search",
                                                                      "finished",  "blocked", "failed"};

/// Where one host's patch run stands, and what was approved for it.
struct PatchState {
  bool windows = false;
  bool check_mode = false;
  bool reboot_allowed = false;
  bool rescan_after_reboot = false;  ///< Only Windows goes on after a reboot.
  std::optional<PatchStep> last;     ///< The step that just ran; absent at the start.
  bool last_failed = false;
  bool reboot_pending = false;  ///< As observed after that step.
  std::uint32_t waves = 0;      ///< Install steps entered.
};

/// The whole patch policy. From any state it reaches an end within kMaxPatchWaves install steps.
PatchStep next_patch_step(const PatchState& state);

}  // namespace playproof
