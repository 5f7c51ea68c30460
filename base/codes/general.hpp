// Written from base/codes.yml by `scripts/lint --fix --only codes`.
#pragma once

namespace playproof::codes {

inline constexpr char cancelled[] = "cancelled";
inline constexpr char damaged_gzip[] = "damaged_gzip";
inline constexpr char html_unavailable[] = "html_unavailable";
inline constexpr char input_too_large[] = "input_too_large";
inline constexpr char internal_error[] = "internal_error";
inline constexpr char invalid_argument[] = "invalid_argument";
inline constexpr char load_failed[] = "load_failed";
inline constexpr char not_a_run[] = "not_a_run";
inline constexpr char out_of_memory[] = "out_of_memory";
inline constexpr char unknown_operation[] = "unknown_operation";
inline constexpr char unreadable_file[] = "unreadable_file";
inline constexpr char unwritable_file[] = "unwritable_file";
inline constexpr char usage[] = "usage";
inline constexpr char wrong_file[] = "wrong_file";

}  // namespace playproof::codes
