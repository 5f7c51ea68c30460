#include <playproof/evolution.hpp>

#include "base/text.hpp"
#include "evolution/wording.hpp"
#include "yaml/document.hpp"

namespace playproof {
namespace evolution {
namespace {

void add_change(SchemaDiff& difference, std::string_view kind, Breaks breaks, std::string_view message) {
  difference.changes.push_back({"", std::string(kind), breaks, std::string(message)});
  if (includes(breaks, Breaks::backward)) difference.backward.compatible = false;
  if (includes(breaks, Breaks::forward)) difference.forward.compatible = false;
}

void compare_contracts(const Contract& before, const Contract& after, OperationDiff& operation) {
  const Declaration& from = before.declaration;
  const Declaration& to = after.declaration;
  SchemaDiff& difference = operation.diff = diff(before.schema, after.schema);
  const Breaks by_schema = breaks_of(!difference.backward.compatible, !difference.forward.compatible);
  operation.announced = from.schema != to.schema;
  if (operation.announced) {
    add_change(difference, "schema_renamed", Breaks::both, changed("The schema's name", from.schema, to.schema));
  } else if (by_schema != Breaks::none) {
    add_change(difference, "schema_name_reused", by_schema,
               text::concat({"This is a breaking change under the same schema name, ", to.schema,
                             ". To make it on purpose, give the schema a new name."}));
  }
  if (from.scope != to.scope)
    add_change(difference, "scope_changed", Breaks::both, changed("The scope", name_of(from.scope), name_of(to.scope)));
  if (from.required != to.required) {
    add_change(difference, "report_required_changed", breaks_of(to.required, from.required),
               to.required ? "The report is now required." : "The report is no longer required.");
  }
  if (from.max_bytes_per_host != to.max_bytes_per_host) {
    add_change(difference, "max_bytes_changed",
               to.max_bytes_per_host < from.max_bytes_per_host ? Breaks::backward : Breaks::forward,
               bound_changed("max_bytes_per_host", static_cast<double>(from.max_bytes_per_host),
                             static_cast<double>(to.max_bytes_per_host)));
  }
}

void compare_operations(const Operation& from, const Operation& to, OperationDiff& operation) {
  SchemaDiff& difference = operation.diff;
  if (from.contract && to.contract) {
    compare_contracts(*from.contract, *to.contract, operation);
  } else if (from.contract) {
    add_change(difference, "report_removed", Breaks::both, "The operation no longer has a report.");
  } else if (to.contract) {
    const bool required = to.contract->declaration.required;
    add_change(difference, "report_added", breaks_of(required, false),
               required ? "The operation now has a required report." : "The operation now has an optional report.");
  }
  if (from.playbook != to.playbook || from.sources != to.sources || from.targets != to.targets)
    add_change(difference, "operation_changed", Breaks::none, "The operation's playbook, sources or targets changed.");
  if (from.description != to.description)
    add_change(difference, "description_changed", Breaks::none, "The operation's description changed.");
}

}  // namespace
}  // namespace evolution

CatalogDiff diff(const Catalog& old_catalog, const Catalog& new_catalog) {
  CatalogDiff difference;
  auto from = old_catalog.operations.begin();
  auto to = new_catalog.operations.begin();
  while (from != old_catalog.operations.end() || to != new_catalog.operations.end()) {
    const bool removed =
        to == new_catalog.operations.end() || (from != old_catalog.operations.end() && from->name < to->name);
    const bool added = !removed && (from == old_catalog.operations.end() || to->name < from->name);
    OperationDiff operation{.name = removed ? from->name : to->name};
    if (removed) {
      evolution::add_change(operation.diff, "operation_removed", Breaks::both, "The operation was removed.");
    } else if (added) {
      evolution::add_change(operation.diff, "operation_added", Breaks::none, "The operation was added.");
    } else {
      evolution::compare_operations(*from, *to, operation);
    }
    if (!added) ++from;
    if (!removed) ++to;
    if (!operation.diff.changes.empty()) difference.operations.push_back(std::move(operation));
  }
  return difference;
}

bool is_catalog(std::string_view text) {
  const Result<yaml::Document> document = yaml::parse(text);
  return document && document->root().find("operations");
}

}  // namespace playproof
