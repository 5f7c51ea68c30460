// Written from base/codes.yml by `scripts/lint --fix --only codes`.
#pragma once

namespace playproof::codes {

inline constexpr char awx_bad_answer[] = "awx_bad_answer";
inline constexpr char awx_denied[] = "awx_denied";
inline constexpr char awx_no_such_job[] = "awx_no_such_job";
inline constexpr char awx_redirect[] = "awx_redirect";
inline constexpr char awx_settings[] = "awx_settings";
inline constexpr char awx_slice_absent[] = "awx_slice_absent";
inline constexpr char awx_tls[] = "awx_tls";
inline constexpr char awx_unavailable[] = "awx_unavailable";
inline constexpr char awx_unreachable[] = "awx_unreachable";

}  // namespace playproof::codes
