#pragma once

#include <playproof/checked_run.hpp>
#include <playproof/query.hpp>
#include <playproof/shared_text.hpp>
#include <playproof/verify.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace playproof {

namespace viewing {
class Opened;
}

struct OpenOptions {
  Secrets secrets;
  std::vector<Contract> previous;  ///< Earlier contracts that are still accepted. See `contract_of`.
};

/// The keys that lead to a field, as in Column::path.
using FieldPath = std::vector<std::string>;

/// Some fields of every row, column by column. Its texts last as long as any copy of the view.
struct Cells {
  std::vector<std::string_view> hosts;  ///< Those that have an entry, in byte order.
  /// How many rows each host gives. Absent where its report is not available, or has no such list.
  std::vector<std::optional<std::size_t>> counts;
  /// For each field, its JSON in each row. That is empty where the field is absent. Every field of a null is null.
  std::vector<std::vector<std::string_view>> columns;
};

/// `{hosts, counts, columns, absent}`. An absent cell is null, and `absent` lists those rows for each column.
std::string to_json(const Cells& cells);

/// A checked result, of which only the parts that are asked for are built. It knows where each host's report lies.
/// No answer holds a supplied secret. Immutable, cheap to copy, and safe to share between threads.
class ResultView {
 public:
  /// Checks all that `read_result` does, in one pass, and also takes a bare `operation_result`. Fails with the
  /// diagnostics of `verify`.
  static Result<ResultView> open(const Contract& contract, SharedText result, const OpenOptions& options = {});

  /// Of a run that intake has checked, so a rejected report is `invalid`. Only the run's check says whether its data
  /// was held against a schema. Fails with `why_unsound` for a run that is unreadable or not accepted.
  static Result<ResultView> of(const CheckedRun& run);

  /// The one that it was checked against. For a run whose reports were not checked, one that takes any data.
  const Contract& contract() const;
  std::size_t size() const;                 ///< How many hosts have an entry. None has under the global scope.
  bool complete() const;                    ///< Every report is available.
  std::optional<RunStatus> status() const;  ///< Absent for a bare `operation_result`.

  /// In byte order of the hosts' names.
  std::vector<std::pair<std::string, Entry>> entries(std::size_t offset = 0, std::size_t limit = SIZE_MAX) const;
  std::optional<Entry> entry(std::string_view host) const;
  std::optional<Entry> global() const;

  /// A number for each row that `query` would test: a host, or an item of the list `rows`. `field` is a field's name or
  /// any expression, of a number or a boolean. What is unknown is NaN, and a host whose list is unknown gives one NaN.
  Result<std::vector<double>> column(const std::string& field, const std::optional<std::string>& rows = {}) const;

  /// Fields of any kind, in one pass. A row is a host's report, or an item of the list `rows` in it.
  Cells cells(const std::vector<FieldPath>& fields, const std::optional<FieldPath>& rows = {}) const;

  /// What `query` answers for a fleet of this one run.
  Result<QueryAnswer> query(const Query& question) const;

  /// For the library's own use.
  const viewing::Opened& opened() const { return *opened_; }

 private:
  explicit ResultView(std::shared_ptr<const viewing::Opened> opened) : opened_(std::move(opened)) {}

  std::shared_ptr<const viewing::Opened> opened_;
};

}  // namespace playproof
