// Written from base/codes.yml by `scripts/lint --fix --only codes`.
#pragma once

namespace playproof::codes {

inline constexpr char aggregated_publication[] = "aggregated_publication";
inline constexpr char callback_failed[] = "callback_failed";
inline constexpr char contract_mismatch[] = "contract_mismatch";
inline constexpr char damaged_header[] = "damaged_header";
inline constexpr char duplicate_publication[] = "duplicate_publication";
inline constexpr char final_statistic_differs[] = "final_statistic_differs";
inline constexpr char foreign_publisher[] = "foreign_publisher";
inline constexpr char host_masked[] = "host_masked";
inline constexpr char looped_publication[] = "looped_publication";
inline constexpr char newer_version[] = "newer_version";
inline constexpr char no_stream[] = "no_stream";
inline constexpr char no_targets[] = "no_targets";
inline constexpr char not_a_recording[] = "not_a_recording";
inline constexpr char not_started[] = "not_started";
inline constexpr char operation_needed[] = "operation_needed";
inline constexpr char publisher_not_a_target[] = "publisher_not_a_target";
inline constexpr char recording_damaged[] = "recording_damaged";
inline constexpr char report_masked[] = "report_masked";
inline constexpr char report_missing[] = "report_missing";
inline constexpr char report_too_large[] = "report_too_large";
inline constexpr char reserved_host_name[] = "reserved_host_name";
inline constexpr char run_limit_exceeded[] = "run_limit_exceeded";
inline constexpr char run_limit_near[] = "run_limit_near";
inline constexpr char schema_violation[] = "schema_violation";
inline constexpr char sensitive_publisher[] = "sensitive_publisher";
inline constexpr char sources_changed[] = "sources_changed";
inline constexpr char stream_damaged[] = "stream_damaged";
inline constexpr char stream_malformed[] = "stream_malformed";
inline constexpr char stream_unfinished[] = "stream_unfinished";
inline constexpr char stream_version[] = "stream_version";
inline constexpr char unpublished_statistic[] = "unpublished_statistic";

}  // namespace playproof::codes
