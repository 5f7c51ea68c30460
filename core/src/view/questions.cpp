#include <playproof/result_view.hpp>

#include <deque>
#include <limits>

#include "base/codes/values.hpp"
#include "base/text.hpp"
#include "query/fields.hpp"
#include "query/secrecy.hpp"
#include "query/subjects.hpp"
#include "result/redaction.hpp"
#include "schema/compiled.hpp"
#include "verify/targets.hpp"
#include "view/opened.hpp"

namespace playproof {
namespace viewing {
namespace {

using expression::Value;
using querying::Plan;
using querying::Subject;

/// The schema that a result was made under, with the properties, types and `enum` members that were added since. The
/// result has none of those, but to ask about them is no mistake of the reader's.
schema::Node with_added(schema::Node used, const schema::Node& current) {
  const auto extend = [](std::shared_ptr<const schema::Node>& part, const schema::Node* later) {
    if (part && later != nullptr) part = std::make_shared<const schema::Node>(with_added(*part, *later));
  };
  for (schema::Property& property : used.properties)
    extend(property.node, schema::find_property(&current, property.name));
  if (!used.items && current.items) used.items = std::make_shared<const schema::Node>();
  extend(used.items, current.items.get());
  if ((used.types & ~current.types) == 0) used.types = current.types;
  if (!current.members) used.members.reset();
  if (used.members) used.members->insert(used.members->end(), current.members->begin(), current.members->end());
  // An open object may have held that key all along, with any value.
  if (used.open) return used;
  for (const schema::Property& added : current.properties) {
    if (schema::find_property(&used, added.name) == nullptr) used.properties.push_back({added.name, false, added.node});
  }
  return used;
}

/// The hosts of a view, for one question. Reports are read where they lie, and targets only if the question needs them.
class ViewSource final : public querying::Source {
 public:
  explicit ViewSource(const Opened& opened) : opened_(opened), redactor_(opened.secrets()) {}

  Result<expression::Names> prepare(const querying::Question& question) override {
    const CheckedRun* run = opened_.run();
    const bool has_reports = run == nullptr || run->result().operation_result;
    const Schema& used = opened_.contract().schema;
    const Schema& current = opened_.current_schema();
    Result<Plan> plan = querying::plan_for(question, has_reports ? querying::type_of(used) : nullptr);
    if (!plan && used.digest() != current.digest()) {
      plan = querying::plan_for(
          question, std::make_shared<const schema::Node>(with_added(used.compiled().root, current.compiled().root)));
    }
    if (!plan) return plan.diagnostics();
    plan_ = *std::move(plan);
    return plan_.names;
  }

  const Plan& plan() const { return plan_; }

  void for_each_subject(const std::function<void(Subject&)>& visit) override {
    const verifier::Outline& outline = opened_.outline();
    Subject subject{.plan = &plan_};
    if (outline.global && plan_.reads_report()) {
      subject.describe(nullptr, nullptr);
      subject.take_report(outline.global->status, report_at(*outline.global));
      return visit(subject);
    }
    const bool needs_targets = plan_.reads_target();
    for (std::size_t index = 0; index < outline.hosts.size(); ++index) {
      subject.host = outline.hosts[index];
      const Target* target = needs_targets ? target_at(index) : nullptr;
      subject.describe(target, target != nullptr && target->groups ? &*target->groups : nullptr);
      if (outline.entries.empty()) {
        subject.take_report(std::nullopt, Value::unknown(Unknown::no_report));
      } else {
        subject.take_report(outline.entries[index].status, report_at(outline.entries[index]));
      }
      visit(subject);
    }
  }

 private:
  Value report_at(const verifier::EntryPlace& place) {
    if (place.status != EntryStatus::available) return querying::unavailable(place.status);
    if (place.is_compact) return Value::of(json::View(place.data));
    return Value::of(json::View(reports_.emplace_back(json::compact(place.data))));
  }

  /// Null for a bare `operation_result`.
  const Target* target_at(std::size_t index) {
    const verifier::Outline& outline = opened_.outline();
    if (const CheckedRun* run = opened_.run()) {
      const std::map<std::string, Target>& targets = run->result().targets.hosts;
      const auto found = targets.find(std::string(outline.hosts[index]));
      return found != targets.end() ? &found->second : nullptr;
    }
    if (outline.targets.empty()) return nullptr;
    verifier::Cursor cursor(opened_.from(outline.targets[index]));
    Target& target = targets_.emplace_back();
    target_reader_.read(cursor, target);
    redactor_.redact_target(target);
    return &target;
  }

  const Opened& opened_;
  result::Redactor redactor_;
  verifier::TargetReader target_reader_{true};
  Plan plan_;
  std::deque<std::string> reports_;  ///< Those that had to be made compact.
  std::deque<Target> targets_;
};

/// A declared field's bare name comes first, since it need not be a word.
Result<Done> prepare_column(ViewSource& source, const std::string& field, const std::optional<std::string>& rows) {
  Result<expression::Names> names = source.prepare({.rows = rows});
  if (!names) return names.diagnostics();
  const bool is_declared = schema::find_property((names->item ? names->item : names->report).get(), field) != nullptr;
  names = source.prepare({.rows = rows, .expressions = {is_declared ? querying::way_to(field, *names) : field}});
  if (!names) return names.diagnostics();
  const schema::Types types = expression::known_types(source.plan().expressions.front().type());
  if ((types & (schema::kNumber | schema::kBoolean)) != 0) return Done{};
  return Diagnostic{.code = codes::wrong_type,
                    .help = text::concat({"A column holds numbers or booleans, but `", field, "` is ",
                                          expression::describe(types), ". Select it in a query."})};
}

}  // namespace
}  // namespace viewing

Result<std::vector<double>> ResultView::column(const std::string& field, const std::optional<std::string>& rows) const {
  const Result<Done> clean = querying::refuse_secrets(Query{.rows = rows, .select = {field}}, opened_->secrets());
  if (!clean) return clean.diagnostics();
  viewing::ViewSource source(*opened_);
  if (const Result<Done> ready = viewing::prepare_column(source, field, rows); !ready) return ready.diagnostics();
  std::vector<double> numbers;
  source.for_each_subject([&numbers](querying::Subject& subject) {
    subject.for_each_row([&](const RowName& /*name*/) {
      const expression::Value value = subject.plan->expressions.front().evaluate(subject.scope);
      const bool is_known = value.is_numeric() && !subject.gap;
      numbers.push_back(is_known ? value.as_number() : std::numeric_limits<double>::quiet_NaN());
    });
  });
  return numbers;
}

Result<QueryAnswer> ResultView::query(const Query& question) const {
  const Result<Done> clean = querying::refuse_secrets(question, opened_->secrets());
  if (!clean) return clean.diagnostics();
  viewing::ViewSource source(*opened_);
  Result<QueryAnswer> answer = querying::answer_from(source, question);
  if (answer && opened_->run() != nullptr) querying::note_doubts(opened_->run()->check(), *answer);
  return answer;
}

}  // namespace playproof
