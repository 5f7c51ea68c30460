#pragma once

#include <playproof/catalog.hpp>
#include <playproof/names.hpp>
#include <playproof/schema.hpp>
#include <playproof/words.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// What a change of schema does to reports. Schemas are compared by the values that they accept, under the limits on
/// each value (depth, items, characters, magnitude). The limits on a report's total bytes and nodes do not count.
namespace playproof {

/// The verdict in one direction.
struct Compatibility {
  bool compatible = true;
  /// A small report, as compact JSON, that the validator accepts under one schema and rejects under the other.
  /// Between two schemas that are not compatible it is absent only if it would exceed limits::kWitnessBytes.
  std::optional<std::string> witness;
};

/// Backward: every report that is valid under the old schema is valid under the new one. Forward: the reverse.
enum class Breaks { none, backward, forward, both };
template <>
inline constexpr std::array<std::string_view, 4> kNames<Breaks> = {"none", "backward", "forward", "both"};

struct Change {
  std::string path;  ///< JSON Pointer into a report, with `*` for any item of an array. Empty for the whole.
  std::string kind;  ///< Stable and snake_case, such as `property_added` or `description_changed`.
  Breaks breaks = Breaks::none;
  std::string message;  ///< A sentence for people. The wording may change.
};

/// What a revision does to a check. `broken`: it fits the old one and not the new. `unrelated`: it fits neither.
enum class CheckFit { fits, broken, unrelated };
template <>
inline constexpr std::array<std::string_view, 3> kNames<CheckFit> = {"fits", "broken", "unrelated"};

struct RevisedCheck {
  std::string name;
  CheckFit status = CheckFit::fits;
  Diagnostics diagnostics;  ///< Why it does not fit the new revision.
};

struct SchemaDiff {
  Compatibility backward;
  Compatibility forward;
  std::vector<Change> changes;       ///< A direction is compatible exactly when no change breaks it.
  std::vector<RevisedCheck> checks;  ///< Empty unless it is set from `revise_checks`, of <playproof/query.hpp>.
};

/// Exact in both directions.
SchemaDiff diff(const Schema& old_schema, const Schema& new_schema);

/// An operation that differs between two catalogs. A break in its declaration alone has no witness.
struct OperationDiff {
  std::string name;
  bool announced = false;  ///< Its schema has a new name, which is how a break is made on purpose.
  SchemaDiff diff;
};

struct CatalogDiff {
  std::vector<OperationDiff> operations;  ///< In byte order of their names.
  std::vector<RevisedCheck> checks;       ///< As in SchemaDiff.
};

CatalogDiff diff(const Catalog& old_catalog, const Catalog& new_catalog);

/// Whether YAML or JSON text is meant as a catalog rather than as a schema.
bool is_catalog(std::string_view text);

enum class Requirement { backward, forward, full };
template <>
inline constexpr std::array<std::string_view, 3> kNames<Requirement> = {"backward", "forward", "full"};

/// A broken check is rejected, whatever is required.
Exit exit_code(const SchemaDiff& difference, Requirement requirement);
/// Breaks that are announced are accepted, except that of a check.
Exit exit_code(const CatalogDiff& difference, Requirement requirement);

/// How the schema that a server uses relates to the one that a reader was compiled against.
enum class SchemaMatch { same, compatible, breaking };
template <>
inline constexpr std::array<std::string_view, 3> kNames<SchemaMatch> = {"same", "compatible", "breaking"};

struct Expectation {
  SchemaMatch match = SchemaMatch::same;
  Diagnostics diagnostics;  ///< A `breaking_schema` for each change that breaks the reader. Empty unless `breaking`.
};

/// `same` for equal digests; `compatible` when every report that is valid under `served` is valid under `expected`.
Expectation check_expected(const Schema& expected, const Schema& served);

/// The same for a reader that ignores the properties which `expected` does not declare, at any depth.
Expectation check_expected_ignoring_added(const Schema& expected, const Schema& served);

/// `{backward: {compatible, witness?}, forward: {compatible, witness?}, changes: [{path, kind, breaks, message}]}`
/// With checks, this and the next also have `checks: [{name, status, diagnostics}]`.
std::string to_json(const SchemaDiff& difference);
/// `{backward: {compatible}, forward: {compatible}, changes: [{operation, path, kind, breaks, message}],
///   operations: [{name, announced, backward: {compatible, witness?}, forward: {compatible, witness?}}]}`
std::string to_json(const CatalogDiff& difference);
/// `{match, diagnostics}`
std::string to_json(const Expectation& expectation);

std::string to_text(const SchemaDiff& difference, TextStyle style = {});
std::string to_text(const CatalogDiff& difference, TextStyle style = {});

}  // namespace playproof
