#include <playproof/query.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/codes/fleets.hpp"
#include "base/text.hpp"
#include "query/check_plans.hpp"
#include "query/fields.hpp"
#include "query/secrecy.hpp"
#include "query/subjects.hpp"
#include "triage/rules.hpp"

namespace playproof {
namespace {

using expression::Expression;
using querying::placed;
using querying::Plan;
using querying::question_of;
using querying::Subject;

/// What shows why a row broke the check: its first field, which usually names an item, and what `that` reads.
std::vector<Expression> witnesses_for(const Plan& plan) {
  std::vector<std::string> texts;
  if (plan.rows) texts.push_back(querying::fields_of_row(plan.names).front());
  for (std::size_t index = 1; index < plan.expressions.size(); ++index) {
    for (std::string& text : plan.expressions[index].references()) {
      if (std::find(texts.begin(), texts.end(), text) == texts.end()) texts.push_back(std::move(text));
    }
  }
  std::vector<Expression> witnesses;
  for (const std::string& text : texts) {
    if (Result<Expression> compiled = Expression::compile(text, plan.names)) witnesses.push_back(*std::move(compiled));
  }
  return witnesses;
}

class CheckRun {
 public:
  explicit CheckRun(const Check& check) : check_(check), result_{.name = check.name} {}

  void ask(Subject& subject) {
    // A host whose list is empty breaks nothing, unless the check is not for it at all.
    bool applies = subject.items && subject.items->empty() && !is_excluded(subject);
    const std::size_t failed_before = result_.failed.size();
    const std::size_t unknown_before = result_.unknown.size();
    subject.for_each_row([&](const RowName& name) { applies |= ask_row(subject, name); });
    if (!applies) return;
    ++applying_;
    if (result_.failed.size() > failed_before) {
      ++result_.failed_hosts;
      result_.unknown.resize(unknown_before);
    } else if (result_.unknown.size() > unknown_before) {
      ++result_.unknown_hosts;
    } else if (subject.host) {
      result_.kept.emplace_back(*subject.host);
    }
  }

  Triage::Check finish(bool has_run) {
    const std::size_t allowed = triaging::parse_allowance(check_.allow, applying_).value_or(0);
    const std::size_t allowed_unknown = triaging::parse_allowance(check_.allow_unknown, applying_).value_or(0);
    result_.passed = applying_ > 0 && result_.failed_hosts <= allowed && result_.unknown_hosts <= allowed_unknown;
    const auto tally = [](std::size_t count, std::string_view word, std::size_t most) {
      return text::concat({std::to_string(count), word, most > 0 ? " (" + std::to_string(most) + " allowed)" : ""});
    };
    result_.help = text::concat({std::to_string(applying_ - result_.failed_hosts - result_.unknown_hosts), " passed, ",
                                 tally(result_.failed_hosts, " failed", allowed), ", ",
                                 tally(result_.unknown_hosts, " unknown", allowed_unknown), "."});
    if (applying_ == 0) result_.help = "It applies to no host.";
    if (!has_run) result_.help = text::concat({"No run has reports of `", check_.schema.value_or(""), "`."});
    return std::move(result_);
  }

 private:
  static bool is_excluded(Subject& subject) {
    subject.scope[expression::Variable::item] = expression::Value::unknown(Unknown::not_computable);
    return subject.plan->expressions.front().evaluate(subject.scope).truth() == false;
  }

  /// False when the check is not for this row.
  bool ask_row(const Subject& subject, const RowName& name) {
    const std::vector<Expression>& expressions = subject.plan->expressions;
    const expression::Value condition = expressions.front().evaluate(subject.scope);
    if (condition.truth() == false) return false;
    if (subject.plan->rows && subject.gap) {
      result_.unknown.push_back({name, *subject.gap});
      return true;
    }
    bool is_broken = false;
    expression::Value first_unknown = expression::Value::none();
    for (std::size_t index = 1; index < expressions.size(); ++index) {
      const expression::Value value = expressions[index].evaluate(subject.scope);
      is_broken |= value.truth() == check_.inverted;
      if (!value.is_known() && first_unknown.is_known()) first_unknown = value;
    }
    if (is_broken && condition.is_known()) {
      result_.failed.push_back({name, values_of(subject)});
    } else if (is_broken || !first_unknown.is_known()) {
      result_.unknown.push_back({name, (is_broken ? condition : first_unknown).reason()});
    }
    return true;
  }

  std::vector<std::pair<std::string, std::string>> values_of(const Subject& subject) {
    const auto [known, is_new] = witnesses_.try_emplace(subject.plan);
    if (is_new) known->second = witnesses_for(*subject.plan);
    std::vector<std::pair<std::string, std::string>> values;
    for (const Expression& witness : known->second)
      values.emplace_back(witness.text(), witness.evaluate(subject.scope).to_json());
    return values;
  }

  const Check& check_;
  Triage::Check result_;
  std::size_t applying_ = 0;
  std::map<const Plan*, std::vector<Expression>> witnesses_;
};

}  // namespace

Check fail_if(const std::string& expression, const std::optional<std::string>& rows) {
  return {.name = "fail if " + expression, .rows = rows, .that = {expression}, .inverted = true};
}

Result<std::vector<Triage::Check>> run_checks(const Fleet& fleet, const std::vector<Check>& checks) {
  std::vector<querying::Inquiry> inquiries;
  std::set<std::string_view> names;
  for (const Check& check : checks) {
    if (const Result<Done> clean = querying::refuse_secrets(check, fleet); !clean) return clean.diagnostics();
    if (!names.insert(check.name).second)
      return placed({{.code = codes::invalid_check, .help = "An earlier check has this name. Give each its own."}},
                    check);
    if (check.that.empty() || !triaging::parse_allowance(check.allow, 0) ||
        !triaging::parse_allowance(check.allow_unknown, 0)) {
      return Diagnostic{.code = codes::invalid_check,
                        .help = text::concat({"The check `", check.name,
                                              "` needs a `that`, and allowances that are counts or percentages."})};
    }
    Result<querying::Inquiry> inquiry = querying::Inquiry::of(fleet, question_of(check));
    if (!inquiry) return placed(inquiry.diagnostics(), check);
    inquiries.push_back(*std::move(inquiry));
  }
  std::vector<Triage::Check> results;
  for (std::size_t index = 0; index < checks.size(); ++index) {
    CheckRun run(checks[index]);
    inquiries[index].for_each_subject([&run](Subject& subject) { run.ask(subject); });
    results.push_back(run.finish(inquiries[index].first_plan() != nullptr));
  }
  return results;
}

void add_checks(Triage& triage, std::vector<Triage::Check> results) {
  for (Triage::Check& check : results) {
    triage.gates.push_back({check.name, check.passed, check.failed_hosts, check.help});
    triage.passed &= check.passed;
    triage.checks.push_back(std::move(check));
  }
}

}  // namespace playproof
