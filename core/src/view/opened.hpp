#pragma once

#include <playproof/result_view.hpp>

#include <optional>
#include <string>
#include <string_view>

#include "json/writer.hpp"
#include "verify/judge.hpp"

namespace playproof::viewing {

/// What a ResultView holds. Names are redacted at once, and everything else as it is read.
class Opened {
 public:
  /// The judgement is that of the text, is consistent, and has an outline.
  Opened(SharedText text, verifier::Judgement judgement, Contract used, Schema current, Secrets secrets);
  /// The run is readable.
  Opened(CheckedRun run, const Contract& contract);

  /// Null for a result that is read from its text.
  const CheckedRun* run() const { return run_ ? &*run_ : nullptr; }
  const verifier::Outline& outline() const { return judgement_.outline; }
  const verifier::Judgement& judgement() const { return judgement_; }
  const Contract& contract() const { return contract_; }
  /// That of the reader's own contract, which is newer when the result was made under a previous one.
  const Schema& current_schema() const { return current_schema_; }
  const Secrets& secrets() const { return secrets_; }

  /// The result's text from a place in the outline onwards.
  std::string_view from(const char* place) const;
  const verifier::EntryPlace* find(std::string_view host) const;  ///< Null when it has no entry.
  /// As `ReadByContract` writes it. Null for no place.
  void write(const verifier::EntryPlace* place, json::Writer& out) const;

 private:
  void redact_hosts();

  SharedText text_;
  std::optional<CheckedRun> run_;  ///< In place of the text. Then the outline has no targets, and no entry a start.
  verifier::Judgement judgement_;
  Contract contract_;
  Schema current_schema_;
  Secrets secrets_;
};

Entry entry_at(const verifier::EntryPlace& place);

/// The first index and the one past the last of a page of `size` things.
std::pair<std::size_t, std::size_t> page_of(std::size_t size, std::size_t offset, std::size_t limit);

}  // namespace playproof::viewing
