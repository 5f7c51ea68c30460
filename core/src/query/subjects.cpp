#include "query/subjects.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/codes/values.hpp"
#include "base/text.hpp"
#include "schema/compiled.hpp"
#include "triage/hosts.hpp"

namespace playproof::querying {
namespace {

using expression::Expression;
using expression::Value;
using expression::Variable;

Value report_value(const Entry& entry) {
  return entry.data ? Value::of(json::View(*entry.data)) : unavailable(entry.status);
}

/// A name that was redacted might have been any.
Value name_value(std::string_view name) {
  return triaging::is_redacted(name) ? Value::unknown(Unknown::not_recorded) : Value::borrowed(name);
}

template <class Enum>
Value fact(const std::optional<Enum>& known) {
  return known ? Value::borrowed(name_of(*known)) : Value::unknown(Unknown::not_recorded);
}

}  // namespace

bool Plan::reads_report() const {
  return rows || std::any_of(expressions.begin(), expressions.end(), std::mem_fn(&Expression::reads_report));
}

bool Plan::reads_target() const {
  return (rows && rows->reads_target()) ||
         std::any_of(expressions.begin(), expressions.end(), std::mem_fn(&Expression::reads_target));
}

Value unavailable(EntryStatus status) {
  return Value::unknown(named<Unknown>(text::concat({"report_", name_of(status)})).value_or(Unknown::no_report));
}

expression::Type type_of(const Schema& schema) { return {expression::Type(), &schema.compiled().root}; }

Result<Plan> plan_for(const Question& question, const expression::Type& report) {
  Plan plan{.names = {.report = report}};
  if (question.rows) {
    Result<Expression> rows = Expression::compile(*question.rows, plan.names);
    if (!rows) return rows.diagnostics();
    if (const schema::Types types = expression::known_types(rows->type()); (types & schema::kArray) == 0) {
      return Diagnostic{.code = codes::wrong_type,
                        .help = text::concat({"The rows must be a list, but `", *question.rows, "` is ",
                                              expression::describe(types), "."})};
    }
    plan.names.item = expression::items_of(rows->type());
    plan.rows = *std::move(rows);
  }
  for (const std::string& text : question.expressions) {
    Result<Expression> compiled = Expression::compile(text, plan.names);
    if (!compiled) return compiled.diagnostics();
    plan.expressions.push_back(*std::move(compiled));
  }
  return plan;
}

void Subject::for_each_row(const std::function<void(const RowName&)>& visit) {
  row.host = host;
  row.item.reset();
  if (!items) return visit(row);
  for (std::size_t index = 0; index < items->size(); ++index) {
    scope[Variable::item] = (*items)[index];
    row.item = index;
    visit(row);
  }
}

void Subject::describe(const Target* target, const std::vector<std::string>* groups) {
  scope[Variable::hostname] = host ? name_value(*host) : Value::unknown(Unknown::not_recorded);
  for (const Variable unset : {Variable::groups, Variable::outcome, Variable::cause, Variable::impact})
    scope[unset] = Value::unknown(Unknown::not_recorded);
  if (target == nullptr) return;
  scope[Variable::outcome] = Value::borrowed(name_of(target->outcome));
  scope[Variable::impact] = fact(target->impact);
  const std::optional<Cause> cause = triaging::deciding_cause(*target);
  const bool has_no_cause = !cause && (!triaging::is_gated(target->outcome) || target->outcome == Outcome::stopped);
  scope[Variable::cause] = has_no_cause ? Value::none() : fact(cause);
  if (groups == nullptr) return;
  std::vector<Value> names;
  names.reserve(groups->size());
  for (const std::string& group : *groups) names.push_back(name_value(group));
  scope[Variable::groups] = Value::list(std::move(names));
}

void Subject::take_report(std::optional<EntryStatus> status, Value report) {
  scope[Variable::report_status] = status ? Value::borrowed(name_of(*status)) : Value::unknown(Unknown::no_report);
  scope[Variable::report] = std::move(report);
  scope[Variable::item] = Value();
  gap.reset();
  items.reset();
  const Value whole = plan->rows ? plan->rows->evaluate(scope) : scope[Variable::report];
  if (plan->rows && whole.is(expression::Kind::list)) {
    items = whole.items();
  } else if (plan->rows || (!whole.is_known() && plan->reads_report())) {
    gap = whole.is_known() ? Unknown::not_computable : whole.reason();
    // An item of a list that is null is not itself null or absent, so `default` must not stand in for it.
    const bool is_empty = gap == Unknown::null_field || gap == Unknown::absent_field;
    scope[Variable::item] = Value::unknown(is_empty ? Unknown::not_computable : *gap);
  }
}

Result<Inquiry> Inquiry::of(const Fleet& fleet, const Question& question) {
  Inquiry inquiry(fleet);
  Diagnostics first_mistake;
  std::map<std::string, std::optional<std::size_t>> plan_by_digest;
  for (std::size_t index = 0; index < fleet.runs().size(); ++index) {
    const std::optional<OperationResult>& reports = fleet.runs()[index].operation_result;
    Run& run = inquiry.runs_[index];
    run.is_asked = !question.label || (reports && reports->schema == question.label);
    if (!run.is_asked || !reports) continue;
    const Schema* schema = fleet.checks()[index].schema();
    const auto [known, is_new] = plan_by_digest.try_emplace(schema != nullptr ? schema->digest() : "");
    if (is_new) {
      Result<Plan> plan = plan_for(question, schema != nullptr ? type_of(*schema) : expression::anything());
      if (plan) {
        known->second = inquiry.plans_.size();
        inquiry.plans_.push_back(*std::move(plan));
      } else if (first_mistake.empty()) {
        first_mistake = plan.diagnostics();
      }
    }
    run.plan = known->second;
  }
  if (!inquiry.plans_.empty() || (question.label && first_mistake.empty())) return inquiry;
  if (!first_mistake.empty()) return first_mistake;
  Result<Plan> plan = plan_for(question, nullptr);
  if (!plan) return plan.diagnostics();
  inquiry.plans_.push_back(*std::move(plan));
  return inquiry;
}

/// A fleet may mix operations, and its inputs may come in any order.
bool Inquiry::tells_more(std::size_t run, std::size_t other) const {
  if (runs_[run].plan.has_value() != runs_[other].plan.has_value()) return runs_[run].plan.has_value();
  return triaging::is_fresher(fleet_->runs()[run], fleet_->runs()[other]);
}

/// Of the runs that still count for the host, the freshest whose reports fit the question.
std::optional<Appearance> Inquiry::appearance_of(const FleetHost& host) const {
  std::optional<Appearance> best;
  if (runs_[host.run].is_asked) best = Appearance{host.run, host.target, host.report};
  bool had_report = false;
  for (auto other = host.others.rbegin(); other != host.others.rend(); ++other) {
    if (!runs_[other->run].is_asked) continue;
    had_report |= other->report != nullptr;
    if (!other->replaced && (!best || tells_more(other->run, best->run))) best = *other;
  }
  // A retry without reports leaves the host unknown. It does not free it from the question.
  if (!best && had_report) return Appearance{host.run, host.target, nullptr};
  return best;
}

void Inquiry::complete(Subject& subject, std::size_t run, const Entry* report) const {
  const std::optional<std::size_t> own_plan = runs_[run].plan;
  subject.plan = &plans_[own_plan.value_or(0)];
  if (report == nullptr) return subject.take_report(std::nullopt, Value::unknown(Unknown::no_report));
  subject.take_report(report->status, own_plan ? report_value(*report) : Value::unknown(Unknown::different_schema));
}

void Inquiry::for_each_subject(const std::function<void(Subject&)>& visit) const {
  if (plans_.empty()) return;
  const bool needs_targets = std::any_of(plans_.begin(), plans_.end(), std::mem_fn(&Plan::reads_target));
  const auto global_report = [this](std::size_t run) {
    const std::optional<OperationResult>& reports = fleet_->runs()[run].operation_result;
    return reports && reports->global && plans_.front().reads_report() ? &*reports->global : nullptr;
  };
  Subject subject;
  for (const FleetHost& host : fleet_->hosts()) {
    const std::optional<Appearance> appearance = appearance_of(host);
    if (!appearance || global_report(appearance->run) != nullptr) continue;
    subject.host = host.name;
    subject.describe(needs_targets ? host.target : nullptr, needs_targets ? triaging::groups_of(host) : nullptr);
    complete(subject, appearance->run, appearance->report);
    visit(subject);
  }
  for (std::size_t run = 0; run < runs_.size(); ++run) {
    if (!runs_[run].is_asked || global_report(run) == nullptr || fleet_->superseded(run)) continue;
    subject.host.reset();
    subject.describe(nullptr, nullptr);
    complete(subject, run, global_report(run));
    visit(subject);
  }
}

}  // namespace playproof::querying
