// Written from base/codes.yml by `scripts/lint --fix --only codes`.
#pragma once

namespace playproof::codes {

inline constexpr char inconsistent[] = "inconsistent";
inline constexpr char no_reports[] = "no_reports";
inline constexpr char not_a_result[] = "not_a_result";
inline constexpr char not_checked[] = "not_checked";
inline constexpr char report_rejected[] = "report_rejected";
inline constexpr char run_limit[] = "run_limit";
inline constexpr char schema_changed[] = "schema_changed";
inline constexpr char too_many_hosts[] = "too_many_hosts";
inline constexpr char unexpected_data[] = "unexpected_data";
inline constexpr char unexpected_reports[] = "unexpected_reports";
inline constexpr char unsupported_version[] = "unsupported_version";
inline constexpr char wrong_check_mode[] = "wrong_check_mode";
inline constexpr char wrong_complete[] = "wrong_complete";
inline constexpr char wrong_error[] = "wrong_error";
inline constexpr char wrong_evidence[] = "wrong_evidence";
inline constexpr char wrong_hosts[] = "wrong_hosts";
inline constexpr char wrong_impact[] = "wrong_impact";
inline constexpr char wrong_outcome[] = "wrong_outcome";
inline constexpr char wrong_scope[] = "wrong_scope";
inline constexpr char wrong_shape[] = "wrong_shape";
inline constexpr char wrong_time[] = "wrong_time";
inline constexpr char wrong_verdict[] = "wrong_verdict";

}  // namespace playproof::codes
