#pragma once

#include <playproof/intake.hpp>

#include <string>
#include <string_view>
#include <utility>

#include "intake/seal.hpp"
#include "intake/shelf.hpp"
#include "reconcile/evidence.hpp"
#include "result/redaction.hpp"

namespace playproof::intake {

/// Makes a CheckedRun of each kind of thing that holds a run: it chooses the contract, judges, and redacts.
class Checker {
 public:
  explicit Checker(IntakeOptions options)
      : options_(std::move(options)), shelf_(options_), redactor_(options_.secrets) {}

  const IntakeOptions& options() const { return options_; }
  Shelf& shelf() { return shelf_; }
  Diagnostics settle() { return shelf_.settle(redactor_); }
  result::Redactor& redactor() { return redactor_; }

  /// The verdict on a stored result, without building the run.
  Verification verify(std::string_view text);

  /// Fails when the text cannot be judged at all, as when its version is newer.
  Result<CheckedRun> check_stored(std::string_view text, const std::string& input, const Seal& seal);
  Result<CheckedRun> check_recording(std::string_view text, const std::string& input, const Seal& seal);
  CheckedRun check_evidence(reconciler::Evidence& evidence, const std::string& input);

 private:
  std::pair<verifier::Identity, Choice> choose_for(std::string_view stored);
  Diagnostics why_unchecked(const verifier::Identity& identity) const;
  CheckedRun conclude(CheckedRun run, const Choice& choice, const verifier::Identity& identity, const Seal& seal);
  CheckedRun conclude_own(RunResult result, const Choice& choice, const std::string& input, const Seal& seal);
  void settle_content(CheckedRun& run, const Choice& choice, const Seal& seal);

  IntakeOptions options_;
  Shelf shelf_;
  result::Redactor redactor_;
};

/// The schema label of the first report that was published, if any.
std::optional<std::string> published_label(const reconciler::Evidence& evidence);

}  // namespace playproof::intake
