// Written from base/codes.yml by `scripts/lint --fix --only codes`.
#pragma once

namespace playproof::codes {

inline constexpr char altered_run[] = "altered_run";
inline constexpr char cannot_listen[] = "cannot_listen";
inline constexpr char newer_database[] = "newer_database";
inline constexpr char no_answer[] = "no_answer";
inline constexpr char push_failed[] = "push_failed";
inline constexpr char run_in_future[] = "run_in_future";
inline constexpr char server_busy[] = "server_busy";
inline constexpr char token_exists[] = "token_exists";
inline constexpr char token_refused[] = "token_refused";
inline constexpr char unknown_route[] = "unknown_route";
inline constexpr char unknown_run[] = "unknown_run";
inline constexpr char unknown_token[] = "unknown_token";
inline constexpr char unusable_database[] = "unusable_database";

}  // namespace playproof::codes
