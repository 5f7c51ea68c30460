#include "intake/shelf.hpp"

#include <algorithm>
#include <utility>

#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "intake/bundled.hpp"

namespace playproof {
namespace intake {
namespace {

using verifier::Identity;

void shelve(const Catalog& catalog, const std::string& origin, bool named, std::deque<Rule>& rules) {
  for (const Operation& operation : catalog.operations)
    rules.push_back({.operation = operation.name, .contract = operation.contract, .origin = origin, .named = named});
}

bool has_digest(const Rule& rule, const Identity& identity) {
  return rule.schema() != nullptr && rule.schema()->digest() == identity.digest;
}

/// Operations that share a label may declare it differently.
bool declares_the_same(const Contract& contract, const Identity& identity) {
  const Declaration& declared = contract.declaration;
  return identity.scope.value_or(declared.scope) == declared.scope &&
         identity.required.value_or(declared.required) == declared.required &&
         (!contract.operation || !identity.operation);
}

}  // namespace

verifier::Expectation Choice::expectation(const Secrets& secrets) const {
  if (rule == nullptr) return {.secrets = secrets};
  verifier::Expectation expected = rule->contract ? verifier::expect(*rule->contract, secrets)
                                                  : verifier::Expectation{.schema = rule->schema(), .secrets = secrets};
  if (by_operation && rule->operation) expected.operation = &*rule->operation;
  return expected;
}

Shelf::Shelf(const IntakeOptions& options)
    : operation_(options.operation), nearby_(options.nearby_catalog), has_catalog_(static_cast<bool>(nearby_)) {
  if (options.catalog) add(*options.catalog, "the catalog", true);
  if (!options.contract && !options.schema) return;
  named_ = {.operation = options.operation,
            .contract = options.contract,
            .loose_schema = options.schema,
            .origin = options.contract ? "the contract" : "the schema",
            .named = true};
}

Shelf::Shelf(const Catalog& only) : has_bundled_(false) { add(only, "the catalog", true); }

void Shelf::add(const Catalog& catalog, const std::string& origin, bool named) {
  has_catalog_ = true;
  shelve(catalog, origin, named, at_hand_);
}

void Shelf::fetch_nearby() {
  if (!nearby_) return;
  const Result<Catalog> catalog = std::exchange(nearby_, nullptr)();
  if (catalog) return add(*catalog, "the catalog");
  nearby_problems_ = catalog.diagnostics();
}

template <class Fits>
const Rule* Shelf::find(const Fits& fits, bool bundled_too) {
  fetch_nearby();
  if (const auto found = std::find_if(at_hand_.begin(), at_hand_.end(), fits); found != at_hand_.end()) return &*found;
  if (!bundled_too || !has_bundled_) return nullptr;
  if (bundled_.empty()) shelve(bundled_catalog(), "the bundled catalog", false, bundled_);
  const auto found = std::find_if(bundled_.begin(), bundled_.end(), fits);
  return found == bundled_.end() ? nullptr : &*found;
}

const Rule* Shelf::of_operation(const Identity& identity) {
  if (!identity.operation) return nullptr;
  const auto has_operation = [&](const Rule& rule) { return rule.operation == identity.operation; };
  // Several revisions of one operation may be at hand, as in a report that spans them. The caller's catalog stands
  // first, and gives way to none.
  const auto decides = [&](const Rule& rule) {
    return has_operation(rule) && (rule.named || has_digest(rule, identity));
  };
  const Rule* decisive = find(decides, false);
  return decisive != nullptr ? decisive : find(has_operation, may_be_bundled(*identity.operation));
}

const Rule* Shelf::of_label(const Identity& identity) {
  if (!identity.label) return nullptr;
  for (const bool needs_digest : {true, false}) {
    for (const bool needs_declaration : {true, false}) {
      const auto fits = [&](const Rule& rule) {
        return rule.contract && rule.contract->declaration.schema == identity.label &&
               (!needs_digest || has_digest(rule, identity)) &&
               (!needs_declaration || declares_the_same(*rule.contract, identity));
      };
      if (const Rule* found = find(fits, may_be_bundled(*identity.label))) return found;
    }
  }
  return find([&](const Rule& rule) { return rule.loose_schema && has_digest(rule, identity); }, false);
}

Diagnostics Shelf::settle(const result::Redactor& redactor) {
  if (named_ || !operation_) return {};
  Identity wanted{.operation = operation_};
  const Rule* rule = of_operation(wanted);
  redactor.redact_text(*wanted.operation);
  if (!nearby_problems_.empty()) return nearby_problems_;
  // With no catalog to look in, a name is only a label for the runs.
  if (rule == nullptr) return has_catalog_ ? why_none(wanted) : Diagnostics();
  named_ = *rule;
  named_->named = true;
  return {};
}

Choice Shelf::choose(const Identity& identity) {
  if (named_) return {&*named_, true};
  if (const Rule* rule = of_operation(identity)) return {rule, true};
  return {of_label(identity)};
}

Diagnostics Shelf::why_none(const Identity& identity) const {
  std::string help = "No catalog or contract at hand declares these reports. Name the one that they were made under.";
  if (identity.operation) {
    std::vector<std::string_view> names;
    for (const Rule& rule : at_hand_) {
      if (rule.operation) names.emplace_back(*rule.operation);
    }
    if (has_bundled_) {
      for (const Operation& operation : bundled_catalog().operations) names.emplace_back(operation.name);
    }
    const std::string suggestion = text::suggestion(*identity.operation, names);
    help = text::concat({"No catalog at hand has the operation `", *identity.operation, "`.",
                         suggestion.empty() ? " Name the catalog or the contract that declares it." : suggestion});
  }
  // A summary shows only the first reason.
  if (!nearby_problems_.empty())
    help = text::concat({"No contract was found, and the catalog could not be read. ", nearby_problems_.front().help});
  Diagnostics reasons{{.code = codes::unknown_operation, .help = std::move(help)}};
  reasons.insert(reasons.end(), nearby_problems_.begin(), nearby_problems_.end());
  return reasons;
}

}  // namespace intake

Result<Operation> operation_of(const Catalog& catalog, std::string_view result) {
  const verifier::Identity identity = verifier::identity_of(result);
  intake::Shelf shelf(catalog);
  if (const intake::Rule* rule = shelf.choose(identity).rule)
    return catalog.find(identity.operation.value_or(rule->operation.value_or("")));
  if (identity.operation || identity.label) return shelf.why_none(identity);
  // Either an import that has no reports, and so needs no operation, or something that is no result.
  const Verification verification = verifier::verdict_on(result, {});
  if (!verification.consistent) return verification.diagnostics;
  return Operation{};
}

}  // namespace playproof
