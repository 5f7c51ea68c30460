// Written from base/codes.yml by `scripts/lint --fix --only codes`.
#pragma once

namespace playproof::codes {

inline constexpr char ansible_error[] = "ansible_error";
inline constexpr char censored_after_publication[] = "censored_after_publication";
inline constexpr char contract_needed[] = "contract_needed";
inline constexpr char counters_only[] = "counters_only";
inline constexpr char empty_input[] = "empty_input";
inline constexpr char error_in_log[] = "error_in_log";
inline constexpr char event_data_omitted[] = "event_data_omitted";
inline constexpr char events_missing[] = "events_missing";
inline constexpr char events_needed[] = "events_needed";
inline constexpr char exit_code_conflict[] = "exit_code_conflict";
inline constexpr char jobs_mixed[] = "jobs_mixed";
inline constexpr char last_task_failed[] = "last_task_failed";
inline constexpr char no_recap[] = "no_recap";
inline constexpr char other_tasks[] = "other_tasks";
inline constexpr char play_aborted[] = "play_aborted";
inline constexpr char play_may_be_abandoned[] = "play_may_be_abandoned";
inline constexpr char publisher_unproven[] = "publisher_unproven";
inline constexpr char result_emptied[] = "result_emptied";
inline constexpr char result_lost[] = "result_lost";
inline constexpr char run_cut_short[] = "run_cut_short";
inline constexpr char tasks_only[] = "tasks_only";
inline constexpr char unknown_format[] = "unknown_format";
inline constexpr char unreachable_not_counted[] = "unreachable_not_counted";

}  // namespace playproof::codes
