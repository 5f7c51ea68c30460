#include "history/values.hpp"

#include <playproof/query.hpp>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "expression/expression.hpp"
#include "json/view.hpp"
#include "json/writer.hpp"
#include "query/subjects.hpp"

namespace playproof::history {
namespace {

constexpr std::size_t kMostFields = 200;

/// A run of this host alone, so that an expression means here just what it means in a query.
Fleet fleet_of_one(const Sighting& sighting) {
  RunResult run;
  Target& target = run.targets.hosts[sighting.host];
  target.outcome = sighting.outcome;
  target.cause = sighting.cause;
  target.impact = sighting.impact;
  if (sighting.report_status) {
    run.operation_result = OperationResult();
    Entry& entry = run.operation_result->hosts[sighting.host];
    entry.status = *sighting.report_status;
    entry.data = sighting.report;
  }
  return Fleet({std::move(run)});
}

bool is_plain_name(std::string_view name) {
  const auto is_letter = [](char each) { return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z'); };
  const auto may_follow = [&](char each) { return is_letter(each) || (each >= '0' && each <= '9') || each == '_'; };
  return !name.empty() && is_letter(name.front()) && std::all_of(name.begin(), name.end(), may_follow);
}

void add_list_fields(json::View list, const std::string& path, std::vector<std::string>& fields) {
  fields.push_back(text::concat({path, " | length"}));
  for (const auto& [name, value] : (*list.items().begin()).members()) {
    if (!value.number() || !is_plain_name(name)) continue;
    for (const std::string_view filter : {"sum", "max"})
      fields.push_back(text::concat({path, " | map(attribute='", name, "') | ", filter}));
  }
}

void add_fields(json::View value, const std::string& path, std::size_t depth, std::vector<std::string>& fields) {
  if (fields.size() >= kMostFields || depth > limits::kDepth) return;
  if (value.number()) fields.push_back(path);
  if (value.is_array()) add_list_fields(value, path, fields);
  for (const auto& [name, member] : value.members()) {
    if (text::printable(name) != name) continue;
    const std::string step =
        is_plain_name(name) ? text::concat({".", name}) : text::concat({"[", json::quote(name), "]"});
    add_fields(member, path + step, depth + 1, fields);
  }
}

}  // namespace

ValueReader::ValueReader(std::vector<std::string> expressions) {
  for (std::string& expression : expressions) columns_.emplace_back().expression = std::move(expression);
}

void ValueReader::fit_to(const std::optional<std::string>& contract) {
  if (contract == contract_) return;
  contract_ = contract;
  const Result<Contract> parsed = Contract::parse(contract.value_or(""));
  for (Column& column : columns_) {
    const expression::Type type = parsed ? querying::type_of(parsed->schema) : expression::anything();
    const Result<querying::Plan> plan = querying::plan_for({.expressions = {column.expression}}, type);
    column.misfit = plan ? Diagnostics() : plan.diagnostics();
  }
}

std::vector<std::string> ValueReader::read(const Sighting& sighting, const std::optional<std::string>& contract) {
  if (columns_.empty()) return {};
  fit_to(contract);
  const Fleet fleet = fleet_of_one(sighting);
  std::vector<std::string> values;
  for (Column& column : columns_) {
    Query question;
    question.where = "true";
    question.select = {column.expression};
    const Result<QueryAnswer> answer = column.misfit.empty() ? query(fleet, question) : column.misfit;
    column.has_fitted |= static_cast<bool>(answer);
    // The message of a schema names the nearest field, so it is the better one.
    if (!answer && (contract || column.mistake.empty())) column.mistake = answer.diagnostics();
    values.push_back(answer && !answer->rows.empty() ? answer->rows.front().values.front() : "null");
  }
  return values;
}

Diagnostics ValueReader::mistakes() const {
  const auto wrong =
      std::find_if(columns_.begin(), columns_.end(), [](const Column& each) { return !each.has_fitted; });
  return wrong == columns_.end() ? Diagnostics() : wrong->mistake;
}

std::vector<std::string> numeric_fields(std::string_view report) {
  std::vector<std::string> fields;
  add_fields(json::View(report), "report", 0, fields);
  return fields;
}

}  // namespace playproof::history
