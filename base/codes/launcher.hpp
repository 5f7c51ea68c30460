// Written from base/codes.yml by `scripts/lint --fix --only codes`.
#pragma once

namespace playproof::codes {

inline constexpr char ansible_configuration[] = "ansible_configuration";
inline constexpr char ansible_not_found[] = "ansible_not_found";
inline constexpr char callback_not_found[] = "callback_not_found";
inline constexpr char empty_limit[] = "empty_limit";
inline constexpr char extra_vars_not_searched[] = "extra_vars_not_searched";
inline constexpr char hosts_not_listed[] = "hosts_not_listed";
inline constexpr char no_password[] = "no_password";
inline constexpr char no_play[] = "no_play";
inline constexpr char playbook_not_covered[] = "playbook_not_covered";
inline constexpr char stale_revision[] = "stale_revision";

}  // namespace playproof::codes
