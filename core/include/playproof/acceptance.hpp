#pragma once

#include <playproof/signature.hpp>

#include <chrono>
#include <optional>
#include <string>

namespace playproof {

/// What the reader asks of a run beyond its consistency. A run that lacks what is asked about is not accepted.
struct Acceptance {
  std::optional<Signers> signers;  ///< One of these must have signed it.
  /// The text of its signature, in place of an input `NAME.sig`. It then has to be trusted, so it needs `signers`.
  std::optional<std::string> signature;
  std::optional<std::string> revision;
  std::optional<std::chrono::seconds> max_age;  ///< From its end, or else its start, until `now`.
  std::optional<ReaderTime> now;                ///< `max_age` needs it, and so do signers that are valid for a time.

  bool asks_for_signature() const { return signers || signature; }
  bool asks() const { return asks_for_signature() || revision || max_age; }
};

/// How one run stands to an Acceptance.
struct AcceptanceCheck {
  bool asked = false;        ///< The reader asked for something. A signature that is at hand is checked either way.
  SignatureCheck signature;  ///< Of the file that the run came from.
  Diagnostics refusals;      ///< What was asked for and is not so.

  bool refused() const { return !refusals.empty(); }
  /// Outputs leave it out otherwise.
  bool is_worth_telling() const { return asked || signature.status != SignatureStatus::absent; }
};

}  // namespace playproof
