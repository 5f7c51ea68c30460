#pragma once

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

/// A consistent result, of which only the parts that are asked for are built. It holds the result's text and where each
/// host lies in it. No answer holds a supplied secret. Immutable, cheap to copy, and safe to share between threads.
class ResultView {
 public:
  /// Checks all that `read_result` does, in one pass, and also takes a bare `operation_result`. Fails with the
  /// diagnostics of `verify`.
  static Result<ResultView> open(const Contract& contract, SharedText result, const OpenOptions& options = {});

  const Contract& contract() const;         ///< The one that it was checked against.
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

  /// What `query` answers for a fleet of this one run.
  Result<QueryAnswer> query(const Query& question) const;

  /// For the library's own use.
  const viewing::Opened& opened() const { return *opened_; }

 private:
  explicit ResultView(std::shared_ptr<const viewing::Opened> opened) : opened_(std::move(opened)) {}

  std::shared_ptr<const viewing::Opened> opened_;
};

}  // namespace playproof
