#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "reconcile/evidence.hpp"

namespace playproof::importers {

/// Where every reader leaves what it finds, for intake to judge. Runs may end in any order, and are listed in the
/// order in which they began.
class Runs {
 public:
  using Ticket = std::size_t;

  virtual ~Runs() = default;

  /// The place of a run that begins now. It need not be used.
  virtual Ticket begin() = 0;
  virtual void add(Ticket ticket, reconciler::Evidence evidence) = 0;
  /// The text of a RunResult, or of a bare `operation_result`.
  virtual void add_stored(std::string_view text) = 0;

  /// Refuses the input that is being read. Only its first refusal counts.
  virtual void refuse(Diagnostics reasons) = 0;
  /// The same for the input in which that run began.
  virtual void refuse_run(Ticket ticket, Diagnostics reasons) = 0;
  virtual bool refused() const = 0;
  /// Whether the caller asked for the messages of a console log's failures.
  virtual bool keeps_messages() const = 0;

  /// Whether a run may have that many hosts. If not, the input is refused.
  bool admits(std::size_t hosts);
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
