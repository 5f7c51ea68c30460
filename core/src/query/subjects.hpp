#pragma once

#include <playproof/query.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "expression/expression.hpp"

namespace playproof::querying {

/// The expressions of one query or check, as they were written.
struct Question {
  std::optional<std::string> label;  ///< Only runs whose reports have it are asked.
  std::optional<std::string> rows;
  std::vector<std::string> expressions;
};

/// The same, compiled for one schema.
struct Plan {
  expression::Names names;
  std::optional<expression::Expression> rows;
  std::vector<expression::Expression> expressions;

  bool reads_report() const;
  bool reads_target() const;  ///< A host's outcome, cause, impact or groups.
};

/// `report` is null where there are no reports.
Result<Plan> plan_for(const Question& question, const expression::Type& report);

/// The type of a schema's reports. It must not outlive the schema.
expression::Type type_of(const Schema& schema);

/// One host, or a global report, with the rows that it gives.
struct Subject {
  std::optional<std::string_view> host;
  const Plan* plan = nullptr;
  expression::Scope scope;  ///< Its `item` is unknown.
  /// Why it has no rows to show: its report or its list is unknown, and the plan reads that.
  std::optional<Unknown> gap;
  /// With `rows` and no gap.
  std::optional<std::vector<expression::Value>> items;

  RowName row;  ///< The one that is being visited.

  /// Calls `visit(RowName)` with `scope` set for each row. A subject with a gap is one row.
  void for_each_row(const std::function<void(const RowName&)>& visit);

  /// Sets what is known of the host. Without a target, only its name is.
  void describe(const Target* target, const std::vector<std::string>* groups);
  /// Sets the report, and finds the rows in it. `status` is absent when the run has no report for it.
  void take_report(std::optional<EntryStatus> status, expression::Value report);
};

/// The unknown value that stands for a report which is not available.
expression::Value unavailable(EntryStatus status);

/// Whatever holds hosts and reports to ask about.
class Source {
 public:
  virtual ~Source() = default;
  /// Compiles the question, and gives the names of its first plan.
  virtual Result<expression::Names> prepare(const Question& question) = 0;
  /// For the question that was prepared last. What a subject's values point to lasts as long as the source.
  virtual void for_each_subject(const std::function<void(Subject&)>& visit) = 0;
};

Result<QueryAnswer> answer_from(Source& source, const Query& question);
/// The first reason why a run is refused or not `consistent`, with the name of its input.
std::optional<Diagnostic> doubt_about(const RunCheck& check);
/// Says in the answer what is doubtful about one of its runs.
void note_doubts(const RunCheck& check, QueryAnswer& answer);

/// A question, compiled for each schema of a fleet, which must outlive it.
class Inquiry {
 public:
  /// Fails when the question fits no run. The hosts of a run that it does not fit are unknown.
  static Result<Inquiry> of(const Fleet& fleet, const Question& question);

  /// Null when no run has the question's label.
  const Plan* first_plan() const { return plans_.empty() ? nullptr : &plans_.front(); }

  /// One for each schema that the question fits.
  const std::vector<Plan>& plans() const { return plans_; }

  /// Hosts in byte order, then global reports.
  void for_each_subject(const std::function<void(Subject&)>& visit) const;

 private:
  struct Run {
    bool is_asked = false;
    std::optional<std::size_t> plan;
  };

  explicit Inquiry(const Fleet& fleet) : fleet_(&fleet), runs_(fleet.runs().size()) {}
  bool tells_more(std::size_t run, std::size_t other) const;
  std::optional<Appearance> appearance_of(const FleetHost& host) const;
  void complete(Subject& subject, std::size_t run, const Entry* report) const;

  const Fleet* fleet_;
  std::vector<Run> runs_;
  std::vector<Plan> plans_;
};

}  // namespace playproof::querying
