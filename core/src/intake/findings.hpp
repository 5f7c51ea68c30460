#pragma once

#include <playproof/shared_text.hpp>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "importers/runs.hpp"
#include "intake/checker.hpp"

namespace playproof::intake {

/// A file, or the files of one job, as the readers saw it.
struct Reading {
  std::string name;
  Diagnostics refusal;  ///< With one, none of its runs count.
  std::vector<CheckedRun> runs;
  Seal seal;
};

/// Holds what the readers find until the last input is in, since that may be the catalog.
class Findings final : public importers::Runs {
 public:
  explicit Findings(Checker& checker) : checker_(checker), readings_(1) {}

  Ticket begin() override;
  void add(Ticket ticket, reconciler::Evidence evidence) override;
  void add_stored(std::string_view text) override;
  /// A result that was a file of its own before it was put into this input.
  void add_sealed(std::string text, Seal seal);
  /// A stored result whose syntax nothing has checked yet.
  void add_unparsed(SharedText text);
  void add_recording(std::string text);
  void refuse(Diagnostics reasons) override;
  void refuse_run(Ticket ticket, Diagnostics reasons) override;
  bool refused() const override { return !readings_.back().refusal.empty(); }
  bool keeps_messages() const override { return checker_.options().keep_messages; }

  /// How many runs were added so far.
  std::size_t added() const { return added_; }
  Reading& current() { return readings_.back(); }
  void begin_reading() { readings_.emplace_back(); }

  /// Every reading, with its runs checked. The last is of no input: it has what was refused at the very end.
  std::vector<Reading> finish();

 private:
  using Evidence = std::unique_ptr<reconciler::Evidence>;
  struct Stored {
    SharedText content;
    bool is_recording = false;
    std::optional<Seal> seal;  ///< In place of its reading's.
  };
  using Found = std::variant<Evidence, Stored, CheckedRun>;

  bool count(std::size_t entries);
  void check(Ticket ticket, Found& found);
  void apply_exit_code();

  Checker& checker_;
  std::vector<Reading> readings_;
  std::vector<std::size_t> reading_of_;  ///< By ticket.
  std::map<Ticket, Found> found_;
  std::optional<Ticket> last_imported_;  ///< It stays unjudged, because the caller's exit code may belong to it.
  std::size_t added_ = 0;
  std::size_t entries_ = 0;
};

}  // namespace playproof::intake
