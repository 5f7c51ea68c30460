// Written from base/codes.yml by `scripts/lint --fix --only codes`.
#pragma once

namespace playproof::codes {

inline constexpr char age_unknown[] = "age_unknown";
inline constexpr char not_accepted[] = "not_accepted";
inline constexpr char revision_absent[] = "revision_absent";
inline constexpr char revision_differs[] = "revision_differs";
inline constexpr char run_too_old[] = "run_too_old";
inline constexpr char signature_absent[] = "signature_absent";
inline constexpr char signature_invalid[] = "signature_invalid";
inline constexpr char signature_unsupported[] = "signature_unsupported";
inline constexpr char signature_untrusted[] = "signature_untrusted";
inline constexpr char signer_unusable[] = "signer_unusable";
inline constexpr char signing_failed[] = "signing_failed";
inline constexpr char signers_not_used[] = "signers_not_used";

}  // namespace playproof::codes
