#pragma once

#include <playproof/intake.hpp>

#include <deque>
#include <optional>
#include <string>

#include "result/redaction.hpp"
#include "verify/judge.hpp"

namespace playproof::intake {

/// Something that a run can be checked against. With neither contract nor schema, its operation declares no report.
struct Rule {
  std::optional<std::string> operation;
  std::optional<Contract> contract;
  std::optional<Schema> loose_schema;
  std::string origin;
  bool named = false;  ///< The caller chose it, or its catalog.

  const Schema* schema() const { return contract ? &contract->schema : loose_schema ? &*loose_schema : nullptr; }
};

struct Choice {
  const Rule* rule = nullptr;  ///< Null when nothing fits.
  bool by_operation = false;   ///< The run is held to the rule's operation, and not only to its contract.

  verifier::Expectation expectation(const Secrets& secrets) const;
};

/// The contracts at hand, and the one rule for choosing among them, which IntakeOptions states.
class Shelf {
 public:
  explicit Shelf(const IntakeOptions& options);
  /// With this catalog and no other, not even the bundled one.
  explicit Shelf(const Catalog& only);

  void add(const Catalog& catalog, const std::string& origin, bool named = false);
  void add(Rule rule) { at_hand_.push_back(std::move(rule)); }

  /// Finds the operation that the caller named. Call it once all catalogs are here, and before `choose`.
  Diagnostics settle(const result::Redactor& redactor);
  /// Whether catalogs that are still to come cannot change the choice for such a run.
  bool is_decided(bool has_reports) const { return named_ || (!operation_ && !has_reports); }

  Choice choose(const verifier::Identity& identity);
  /// Why nothing fits: `unknown_operation`, then what kept a catalog from being read.
  Diagnostics why_none(const verifier::Identity& identity) const;
  /// Whether the caller has given any catalog of its own.
  bool has_catalog() const { return has_catalog_; }

 private:
  template <class Fits>
  const Rule* find(const Fits& fits, bool bundled_too);
  const Rule* of_operation(const verifier::Identity& identity);
  const Rule* of_label(const verifier::Identity& identity);
  void fetch_nearby();

  std::optional<std::string> operation_;
  std::optional<Rule> named_;
  std::deque<Rule> at_hand_;
  std::deque<Rule> bundled_;
  std::function<Result<Catalog>()> nearby_;
  Diagnostics nearby_problems_;
  bool has_catalog_ = false;
  bool has_bundled_ = true;
};

}  // namespace playproof::intake
