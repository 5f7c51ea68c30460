#pragma once

#include <playproof/import.hpp>

#include <map>
#include <optional>
#include <vector>

#include "reconcile/evidence.hpp"

namespace playproof::importers {

/// Where every reader leaves its runs. They may end in any order, and are listed in the order in which they began.
class Runs {
 public:
  using Ticket = std::size_t;

  explicit Runs(ImportOptions options) : options_(std::move(options)) {}

  const ImportOptions& options() const { return options_; }

  /// The place of a run that begins now. It need not be used.
  Ticket begin() { return next_ticket_++; }
  void add(Ticket ticket, reconciler::Evidence evidence);
  /// A result that is already judged, or why it cannot be read.
  void add(Result<RunResult> result);

  /// Whether a run may have that many hosts. If not, the import is refused.
  bool admits(std::size_t hosts);
  /// Only the first refusal counts.
  void refuse(Diagnostics reasons);
  bool refused() const { return !refusal_.empty(); }
  /// Names the input in a refusal that names none yet.
  void blame(std::string_view input);

  /// How many runs were added so far.
  std::size_t added() const { return added_; }
  Result<std::vector<RunResult>> finish();

 private:
  void judge(Ticket ticket, reconciler::Evidence& evidence);
  void keep(Ticket ticket, RunResult result);

  ImportOptions options_;
  std::map<Ticket, RunResult> results_;
  std::optional<reconciler::Evidence> latest_;  ///< Unjudged, because the caller's exit code may belong to it.
  Ticket latest_ticket_ = 0;
  Ticket next_ticket_ = 0;
  std::size_t added_ = 0;
  std::size_t entries_ = 0;
  Diagnostics refusal_;
};

/// Ansible gave up a play before its end.
Diagnostic aborted_play();

/// Gives each distinct task one index into a list.
class TaskTable {
 public:
  /// `path` is Ansible's `file:line`, or empty.
  std::uint32_t index_of(const std::string& name, const std::string& path);
  const std::vector<TaskLocation>& list() const { return list_; }

  /// For a failure in a task that the source does not name.
  static constexpr std::uint32_t kUnnamed = UINT32_MAX;

 private:
  std::map<std::string, std::uint32_t> indexes_;
  std::vector<TaskLocation> list_;
};

}  // namespace playproof::importers
