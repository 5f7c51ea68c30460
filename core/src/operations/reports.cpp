#include "operations/reports.hpp"

#include <playproof/limits.hpp>
#include <playproof/operations.hpp>

#include <array>

#include "base/codes/operations.hpp"
#include "base/text.hpp"
#include "json/reader.hpp"

namespace playproof {
namespace operations {
namespace {

constexpr std::array<Report, 9> kReports = {{
    {"checkmk_agent_config_v1", normalize_agent_config, plan_agent_config, audit_agent_config},
    {"checkmk_agent_state_v1", normalize_agent_state, nullptr, audit_agent_state},
    {"checkmk_user_config_v1", normalize_user_config, plan_user_config, audit_user_config},
    {"event_log_export_v1", normalize_event_logs, plan_event_logs, audit_event_logs},
    {"filesystem_usage_v1", normalize_filesystems, nullptr, audit_filesystems},
    {"host_capabilities_v1", normalize_capabilities, nullptr, nullptr},
    {"managed_cleanup_preview_v1", normalize_cleanup, plan_cleanup, audit_cleanup},
    {"patch_summary_v1", normalize_patching, plan_patching, audit_patching},
    {"service_start_summary_v1", normalize_service_starts, plan_service_starts, audit_service_starts},
}};

/// Module output is far larger than the report that it gives: two package snapshots, or every field of every service.
constexpr json::ParseOptions kModuleOutput{.max_nodes = limits::kModuleOutputNodes};

/// Field names are public, so only strings, numbers and the keys inside `sections` count.
bool holds_secret(Value value, bool dynamic_keys, const Secrets& secrets) {
  if (secrets.occur_in(value.text())) return true;
  if (const auto number = value.integer(); number && secrets.equal_number(static_cast<double>(*number))) return true;
  for (const Value child : value.children()) {
    if (dynamic_keys && secrets.occur_in(child.key())) return true;
    if (holds_secret(child, dynamic_keys || child.key() == "sections", secrets)) return true;
  }
  return false;
}

Result<std::string> run(Normalizer* Report::*job, std::string_view schema, std::string_view module_output,
                        const Secrets& secrets) {
  const Report* report = find_report(schema);
  if (report == nullptr) {
    return Diagnostic{.code = codes::unknown_report,
                      .help = text::concat({"No bundled report has that schema name; `playproof list` shows them.",
                                            text::suggestion(schema, bundled_reports())})};
  }
  if (report->*job == nullptr)
    return Diagnostic{.code = codes::no_plan, .help = "This report's playbook needs no plan."};
  if (auto refusal = json::refuse_input(module_output, limits::kModuleOutputBytes)) return *std::move(refusal);
  const Result<Json> tree = json::parse(module_output, kModuleOutput);
  if (!tree) return tree.diagnostics();
  if (!tree->is_object()) return Diagnostic{.code = codes::invalid_input, .help = "The input must be a JSON object."};

  json::Writer out;
  Input input(*tree);
  (report->*job)(input, out.begin_object());
  if (const std::optional<Diagnostic>& refusal = input.refusal()) return *refusal;
  std::string answer = out.end_object().take();
  if (secrets.matcher() == nullptr) return answer;
  const Result<Json> written = json::parse(answer, kModuleOutput);
  if (!written) return written.diagnostics();
  if (!holds_secret(Value(*written), false, secrets)) return answer;
  return Diagnostic{.code = codes::secret_in_report,
                    .help = "A supplied secret occurs in the answer, so it is withheld."};
}

}  // namespace

const Report* find_report(std::string_view schema) {
  for (const Report& report : kReports) {
    if (report.schema == schema) return &report;
  }
  return nullptr;
}

}  // namespace operations

std::vector<std::string_view> bundled_reports() {
  std::vector<std::string_view> names;
  names.reserve(operations::kReports.size());
  for (const operations::Report& report : operations::kReports) names.push_back(report.schema);
  return names;
}

Result<std::string> normalize(std::string_view schema_name, std::string_view module_output, const Secrets& secrets) {
  return operations::run(&operations::Report::normalize, schema_name, module_output, secrets);
}

Result<std::string> plan(std::string_view schema_name, std::string_view module_output, const Secrets& secrets) {
  return operations::run(&operations::Report::plan, schema_name, module_output, secrets);
}

}  // namespace playproof
