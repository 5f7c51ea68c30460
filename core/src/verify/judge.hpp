#pragma once

#include <playproof/verify.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "verify/claims.hpp"

/// Judging: whether what a result claims agrees with its contract and with itself.
namespace playproof::verifier {

/// What a result says that it follows. Each part is absent where the text does not say.
struct Identity {
  std::optional<std::string> operation;
  std::optional<std::string> label;
  std::optional<std::string> digest;
  std::optional<Scope> scope;
  std::optional<bool> required;
};

/// Checks nothing.
Identity identity_of(std::string_view text);
/// Only its operation and digest, which stand before the hosts and so cost no pass over them.
Identity brief_identity_of(std::string_view text);

/// The verdict on one stored result.
struct Judgement {
  Verification verification;  ///< Its diagnostics may name a host that holds a secret.
  bool is_bare = false;       ///< An `operation_result` without its run.
  /// Whatever is wrong concerns only the reports or the choice of contract, so the rest can be shown.
  bool is_readable = false;
  /// With Expectation::keep, when it is readable. A rejected report is already replaced.
  RunResult run;
  std::vector<std::optional<std::string>> rejected;  ///< Host names. The global report has none.
  bool is_all_rejected = false;                      ///< For a reason that concerns no single host.
  Outline outline;  ///< With Expectation::locate, when it is consistent. `run` then has all but its lists.
};

Judgement judge(std::string_view text, const Expectation& expected);

/// The verdict alone, with no secret in it.
Verification verdict_on(std::string_view text, const Expectation& expected);

Expectation expect(const Contract& contract, const Secrets& secrets);

/// The names that the caller's own contract gives, which redaction leaves alone.
std::vector<std::string_view> reviewed_names(const Expectation& expected);

Diagnostic schema_has_changed();

/// For a step that needs a whole run and was given its reports alone.
Diagnostic only_reports();

/// Checks that the parts of a RunResult of the right shape agree with each other.
void check_agreement(Cursor& cursor, const Claims& claims);

}  // namespace playproof::verifier
