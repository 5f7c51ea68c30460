#pragma once

#include "importers/events.hpp"
#include "importers/posix.hpp"
#include "importers/splitter.hpp"

namespace playproof::importers {

/// Hands each JSON document to the reader of its format.
class DocumentReader final : public Splitter::Sink {
 public:
  explicit DocumentReader(Runs& runs) : runs_(runs), events_(runs), posix_(runs) {}

  void take(Role role, std::string_view key, std::string_view text) override;
  void take_torn(std::string_view text) override;

  /// How many documents so far were of a known format.
  std::size_t recognised() const { return recognised_; }
  /// Whether the current input has JSON that is cut or malformed.
  bool met_damage() const { return met_damage_; }

  void end_input();
  EventReader& events() { return events_; }

 private:
  bool read_document(const json::Object& document, std::string_view text);
  bool read_run_result(const json::Object& document, std::string_view text);

  Runs& runs_;
  EventReader events_;
  PosixReader posix_;
  std::size_t recognised_ = 0;
  bool met_damage_ = false;
  bool met_result_ = false;
};

/// Why an input with a damaged result is refused.
Diagnostic torn_result();

}  // namespace playproof::importers
