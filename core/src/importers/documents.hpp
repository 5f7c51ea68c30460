#pragma once

#include <cstdint>
#include <optional>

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
  void note_other_item() override { note_unread_data(); }
  /// What comes next begins on this line.
  void begin_at(std::uint32_t line) { line_ = line; }
  /// A line, or a piece of one, that is no JSON and stands before any console run.
  void take_text(std::string_view text);
  /// Says that the input holds a console run, in which any text may stand.
  void note_console_run() { input_.has_other_run = true; }

  /// How many documents so far were of a known format.
  std::size_t recognised() const { return recognised_; }
  /// Whether the current input has JSON that is cut or malformed.
  bool met_damage() const { return input_.damage_at.has_value(); }

  void end_input();
  EventReader& events() { return events_; }

 private:
  /// What the current input has.
  struct Input {
    bool has_result = false;
    bool has_other_run = false;
    // Each is the first such line.
    std::optional<std::uint32_t> damage_at;
    std::optional<std::uint32_t> unread_data_at;
    std::optional<std::uint32_t> progress_at;  ///< Of `run --events`, until its result comes.
  };

  void note_unread_data() { input_.unread_data_at = input_.unread_data_at.value_or(line_); }
  bool read_document(const json::Object& document);
  bool read_run_result(const json::Object& document, std::string_view text);

  Runs& runs_;
  EventReader events_;
  PosixReader posix_;
  std::size_t recognised_ = 0;
  std::uint32_t line_ = 0;
  Input input_;
};

/// Why an input with a damaged result is refused.
Diagnostic torn_result(std::optional<std::uint32_t> line = {});

}  // namespace playproof::importers
