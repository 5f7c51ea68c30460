// Written from base/codes.yml by `scripts/lint --fix --only codes`.
#pragma once

namespace playproof::codes {

inline constexpr char above_maximum[] = "above_maximum";
inline constexpr char below_minimum[] = "below_minimum";
inline constexpr char collection_limit[] = "collection_limit";
inline constexpr char depth_limit[] = "depth_limit";
inline constexpr char missing_property[] = "missing_property";
inline constexpr char node_limit[] = "node_limit";
inline constexpr char not_in_enum[] = "not_in_enum";
inline constexpr char not_json_data[] = "not_json_data";
inline constexpr char size_limit[] = "size_limit";
inline constexpr char string_limit[] = "string_limit";
inline constexpr char supplied_secret[] = "supplied_secret";
inline constexpr char too_long[] = "too_long";
inline constexpr char too_many_items[] = "too_many_items";
inline constexpr char unknown_property[] = "unknown_property";
inline constexpr char unredacted_secret[] = "unredacted_secret";
inline constexpr char unsafe_number[] = "unsafe_number";
inline constexpr char wrong_envelope[] = "wrong_envelope";
inline constexpr char wrong_label[] = "wrong_label";
inline constexpr char wrong_type[] = "wrong_type";

}  // namespace playproof::codes
