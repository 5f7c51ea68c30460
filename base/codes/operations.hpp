// Written from base/codes.yml by `scripts/lint --fix --only codes`.
#pragma once

namespace playproof::codes {

inline constexpr char claim_in_check_mode[] = "claim_in_check_mode";
inline constexpr char contradiction[] = "contradiction";
inline constexpr char count_mismatch[] = "count_mismatch";
inline constexpr char duplicate_name[] = "duplicate_name";
inline constexpr char exceeds_total[] = "exceeds_total";
inline constexpr char failures_mismatch[] = "failures_mismatch";
inline constexpr char hresult_mismatch[] = "hresult_mismatch";
inline constexpr char invalid_input[] = "invalid_input";
inline constexpr char mode_mismatch[] = "mode_mismatch";
inline constexpr char no_plan[] = "no_plan";
inline constexpr char not_a_partition[] = "not_a_partition";
inline constexpr char not_a_subset[] = "not_a_subset";
inline constexpr char not_disjoint[] = "not_disjoint";
inline constexpr char not_sorted[] = "not_sorted";
inline constexpr char platform_mismatch[] = "platform_mismatch";
inline constexpr char reason_mismatch[] = "reason_mismatch";
inline constexpr char redaction_mismatch[] = "redaction_mismatch";
inline constexpr char refused_file[] = "refused_file";
inline constexpr char secret_in_report[] = "secret_in_report";
inline constexpr char unknown_report[] = "unknown_report";
inline constexpr char versions_mismatch[] = "versions_mismatch";

}  // namespace playproof::codes
