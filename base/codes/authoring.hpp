// Written from base/codes.yml by `scripts/lint --fix --only codes`.
#pragma once

namespace playproof::codes {

inline constexpr char aggregated_report[] = "aggregated_report";
inline constexpr char already_exists[] = "already_exists";
inline constexpr char breaking_schema[] = "breaking_schema";
inline constexpr char dropped_constraint[] = "dropped_constraint";
inline constexpr char dynamic_action[] = "dynamic_action";
inline constexpr char dynamic_include[] = "dynamic_include";
inline constexpr char encrypted_file[] = "encrypted_file";
inline constexpr char global_without_run_once[] = "global_without_run_once";
inline constexpr char inconvertible_schema[] = "inconvertible_schema";
inline constexpr char invalid_data[] = "invalid_data";
inline constexpr char invalid_playbook[] = "invalid_playbook";
inline constexpr char invalid_sample[] = "invalid_sample";
inline constexpr char looped_publisher[] = "looped_publisher";
inline constexpr char missing_file[] = "missing_file";
inline constexpr char missing_publisher[] = "missing_publisher";
inline constexpr char missing_role[] = "missing_role";
inline constexpr char no_log_publisher[] = "no_log_publisher";
inline constexpr char no_playbook[] = "no_playbook";
inline constexpr char number_as_text[] = "number_as_text";
inline constexpr char playbook_too_complex[] = "playbook_too_complex";
inline constexpr char registered_result[] = "registered_result";
inline constexpr char repeated_publisher[] = "repeated_publisher";
inline constexpr char run_once_per_host[] = "run_once_per_host";
inline constexpr char run_once_with_free_strategy[] = "run_once_with_free_strategy";
inline constexpr char run_once_with_serial[] = "run_once_with_serial";
inline constexpr char shadowed_publisher[] = "shadowed_publisher";
inline constexpr char templated_label[] = "templated_label";
inline constexpr char unchecked_argument[] = "unchecked_argument";
inline constexpr char unchecked_envelope[] = "unchecked_envelope";
inline constexpr char unchecked_publisher[] = "unchecked_publisher";
inline constexpr char unchecked_repeat[] = "unchecked_repeat";
inline constexpr char undeclared_report[] = "undeclared_report";
inline constexpr char unknown_type[] = "unknown_type";

}  // namespace playproof::codes
