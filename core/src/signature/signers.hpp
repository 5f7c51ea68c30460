#pragma once

#include <playproof/signature.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "signature/key.hpp"

/// `allowed_signers`, as the manual of ssh-keygen describes it.
namespace playproof::signing {

/// The time of `valid-after` or `valid-before`.
struct TimeLimit {
  Timestamp written;      ///< As if it were in UTC.
  bool is_local = false;  ///< It names no zone.

  Timestamp as_read_at(const ReaderTime& now) const { return is_local ? written - now.utc_offset : written; }
};

struct SignerOptions {
  std::optional<std::string> namespaces;
  std::optional<TimeLimit> valid_after;
  std::optional<TimeLimit> valid_before;
};

/// Fails with `signer_unusable`.
Result<SignerOptions> read_options(std::string_view text);

/// Whether `name` matches one of the patterns, which commas separate, and none that has `!` before it.
bool matches_list(std::string_view name, std::string_view patterns);

Diagnostic unusable_line(std::string_view why);

struct Signer {
  std::string principal;
  PublicKey key;
  SignerOptions options;
  std::uint32_t line = 0;
};

struct SignerList {
  std::vector<Signer> signers;
  Diagnostics warnings;

  /// The principal of the first line that allows the key now, or why none does.
  Result<std::string> principal_of(const PublicKey& key, const std::optional<ReaderTime>& now) const;
};

/// Whether a file is plainly a list of signers.
bool is_signer_list(std::string_view text);

}  // namespace playproof::signing
