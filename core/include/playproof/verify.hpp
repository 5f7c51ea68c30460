#pragma once

#include <playproof/acceptance.hpp>
#include <playproof/catalog.hpp>
#include <playproof/run_result.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace playproof {

/// Whether a result's claims agree with each other and with a contract. Only a signature shows that they are authentic.
struct Verification {
  bool consistent = false;
  bool complete = false;    ///< It is consistent, and every report is available.
  StatusCounts counts;      ///< The statuses that the result claims.
  Diagnostics diagnostics;  ///< Empty exactly when it is consistent.
  /// How much the run's source showed. Absent unless it is consistent, and for a bare `operation_result`.
  std::optional<EvidenceLevel> evidence{};
  AcceptanceCheck acceptance{};  ///< Where the reader asked for more than consistency.

  bool accepted() const { return consistent && !acceptance.refused(); }
};

/// Rechecks the UTF-8 JSON text of a RunResult, or of a bare `operation_result`, in one pass and without a copy.
/// Where the text cannot be judged (it is too large, or of a newer version), `checkable` tells so.
Verification verify(const Contract& contract, std::string_view result, const Secrets& secrets = {});

/// The same with a schema alone: label, scope and `required` are taken from the result.
Verification verify(const Schema& schema, std::string_view result, const Secrets& secrets = {});

/// The same for an operation, which may declare no report.
Verification verify(const Operation& operation, std::string_view result, const Secrets& secrets = {});

/// False when the verdict is "could not check" rather than "inconsistent".
bool checkable(const Verification& verification);

/// The operation of this catalog that intake would check a result against, if the catalog were the only one.
Result<Operation> operation_of(const Catalog& catalog, std::string_view result);

/// The contract that a result was made under, for a reader that also accepts `previous` ones: the first that it is
/// consistent with. A result that states its schema's digest can meet only a contract with that digest. Where none
/// fits, it is the nearest, so that verifying says what is wrong. The answer refers to an argument.
const Contract& contract_of(std::string_view result, const Contract& current, std::span<const Contract> previous);

/// Verifies a RunResult and gives it as typed values, with supplied secrets redacted, or gives the reasons why it is
/// inconsistent.
Result<RunResult> read_result(const Contract& contract, std::string_view result, const Secrets& secrets = {});

/// The same without a contract. Everything is checked except that the reports follow a schema.
Result<RunResult> read_result(std::string_view result, const Secrets& secrets = {});

/// `{consistent, complete, counts, diagnostics, evidence}`, and `{accepted, signature, refusals}` where those were
/// asked
std::string to_json(const Verification& verification);

}  // namespace playproof
