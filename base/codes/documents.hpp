// Written from base/codes.yml by `scripts/lint --fix --only codes`.
#pragma once

namespace playproof::codes {

inline constexpr char document_too_complex[] = "document_too_complex";
inline constexpr char duplicate_key[] = "duplicate_key";
inline constexpr char encrypted_secrets[] = "encrypted_secrets";
inline constexpr char ineffective_secrets[] = "ineffective_secrets";
inline constexpr char invalid_catalog[] = "invalid_catalog";
inline constexpr char invalid_contract[] = "invalid_contract";
inline constexpr char invalid_schema[] = "invalid_schema";
inline constexpr char malformed_json[] = "malformed_json";
inline constexpr char malformed_yaml[] = "malformed_yaml";
inline constexpr char not_text[] = "not_text";
inline constexpr char schema_outside_catalog[] = "schema_outside_catalog";
inline constexpr char secret_name[] = "secret_name";
inline constexpr char unquoted_member[] = "unquoted_member";
inline constexpr char unsupported_keyword[] = "unsupported_keyword";

}  // namespace playproof::codes
