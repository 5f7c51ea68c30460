#pragma once

#include <playproof/history.hpp>

#include <optional>
#include <string>
#include <vector>

namespace playproof::history {

/// Evaluates expressions on one host's stored reports, each under the contract that its run was checked against.
class ValueReader {
 public:
  explicit ValueReader(std::vector<std::string> expressions);

  /// Compact JSON for each expression, with null for a gap.
  std::vector<std::string> read(const Sighting& sighting, const std::optional<std::string>& contract);

  /// What is wrong with an expression that has fitted no run.
  Diagnostics mistakes() const;

 private:
  struct Column {
    std::string expression;
    Diagnostics misfit;  ///< With the last contract.
    Diagnostics mistake;
    bool has_fitted = false;
  };

  void fit_to(const std::optional<std::string>& contract);

  std::vector<Column> columns_;
  std::optional<std::string> contract_;
};

/// Expressions for the numbers of a report: each outside a list, and a list's length and its items' sum and maximum.
std::vector<std::string> numeric_fields(std::string_view report);

}  // namespace playproof::history
