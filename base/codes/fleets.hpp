// Written from base/codes.yml by `scripts/lint --fix --only codes`.
#pragma once

namespace playproof::codes {

inline constexpr char check_mode[] = "check_mode";
inline constexpr char damaged_template[] = "damaged_template";
inline constexpr char different_check_mode[] = "different_check_mode";
inline constexpr char different_operation[] = "different_operation";
inline constexpr char different_schema[] = "different_schema";
inline constexpr char different_work[] = "different_work";
inline constexpr char exit_code_unknown[] = "exit_code_unknown";
inline constexpr char failed_with_clean_counters[] = "failed_with_clean_counters";
inline constexpr char host_redacted[] = "host_redacted";
inline constexpr char hosts_repeated[] = "hosts_repeated";
inline constexpr char checks_file[] = "checks_file";
inline constexpr char invalid_check[] = "invalid_check";
inline constexpr char invalid_expression[] = "invalid_expression";
inline constexpr char invalid_gate[] = "invalid_gate";
inline constexpr char old_recap[] = "old_recap";
inline constexpr char outcome_inferred[] = "outcome_inferred";
inline constexpr char reports_observed[] = "reports_observed";
inline constexpr char run_stopped[] = "run_stopped";
inline constexpr char slice_absent[] = "slice_absent";
inline constexpr char unknown_group[] = "unknown_group";
inline constexpr char unknown_host[] = "unknown_host";
inline constexpr char unknown_list[] = "unknown_list";
inline constexpr char unknown_name[] = "unknown_name";
inline constexpr char unknown_outcome[] = "unknown_outcome";
inline constexpr char weaker_evidence[] = "weaker_evidence";
inline constexpr char work_unnamed[] = "work_unnamed";

}  // namespace playproof::codes
