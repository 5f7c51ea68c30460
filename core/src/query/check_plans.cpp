#include "query/check_plans.hpp"

#include <playproof/intake.hpp>

#include <algorithm>
#include <utility>

#include "base/codes/fleets.hpp"
#include "base/text.hpp"

namespace playproof {
namespace querying {

Question question_of(const Check& check) {
  Question question{check.schema, check.rows, {check.when.value_or("true")}};
  question.expressions.insert(question.expressions.end(), check.that.begin(), check.that.end());
  return question;
}

Diagnostics placed(Diagnostics reasons, const Check& check) {
  if (!check.line) return reasons;
  for (Diagnostic& reason : reasons) {
    reason = {.code = reason.code,
              .help = text::concat({"In the check `", check.name, "`: ", reason.help}),
              .file = check.file,
              .line = check.line};
  }
  return reasons;
}

namespace {

/// Why a check does not fit a report, and how far into the check that shows.
struct Misfit {
  Diagnostics reasons;                          ///< Empty when it fits.
  std::pair<std::size_t, std::uint32_t> reach;  ///< Expressions that fit, then characters of the next.
};

Misfit misfit_of(const Check& check, const expression::Type& report) {
  const Question whole = question_of(check);
  const Result<Plan> rows = plan_for({.rows = whole.rows}, report);
  if (!rows) return {rows.diagnostics(), {}};
  for (std::size_t index = 0; index < whole.expressions.size(); ++index) {
    const auto compiled = expression::Expression::compile(whole.expressions[index], rows->names);
    if (!compiled) return {compiled.diagnostics(), {index + 1, compiled.diagnostics().front().column.value_or(0)}};
  }
  return {};
}

Misfit misfit_of(const Check& check, const Operation& operation) {
  return misfit_of(check, operation.contract ? type_of(operation.contract->schema) : nullptr);
}

Diagnostics misfit_by_label(const Check& check, const std::string& label, const Catalog& catalog) {
  std::vector<std::string_view> labels;
  for (const Catalog* source : {&catalog, &bundled_catalog()}) {
    for (const Operation& operation : source->operations) {
      // As in intake, an operation of the catalog hides a bundled one of its name.
      if (!operation.contract || (source != &catalog && catalog.find(operation.name))) continue;
      const std::string& declared = operation.contract->declaration.schema;
      if (std::find(labels.begin(), labels.end(), declared) == labels.end()) labels.push_back(declared);
      if (declared != label) continue;
      if (Misfit misfit = misfit_of(check, operation); !misfit.reasons.empty()) return std::move(misfit.reasons);
    }
    if (std::find(labels.begin(), labels.end(), label) != labels.end()) return {};
  }
  return {{.code = codes::unknown_name,
           .help = text::concat(
               {"No operation has reports of `", label, "`.", expression::name_the_choices(label, labels)})}};
}

/// Of several reports, the one that the check fits for longest is most likely the one that it is meant for.
Diagnostics misfit_in(const Check& check, const Catalog& catalog) {
  if (check.schema) return misfit_by_label(check, *check.schema, catalog);
  Misfit nearest = misfit_of(check, nullptr);
  if (nearest.reasons.empty()) return {};
  std::size_t reports = 0;
  for (const Operation& operation : catalog.operations) {
    if (!operation.contract) continue;
    Misfit misfit = misfit_of(check, operation);
    if (misfit.reasons.empty()) return {};
    if (++reports == 1 || misfit.reach > nearest.reach) nearest = std::move(misfit);
  }
  if (reports > 1) nearest.reasons.front().help += " It fits no report of the catalog. Name its own under `schema`.";
  return std::move(nearest.reasons);
}

/// A check without a label may serve several operations, and each of them may stop fitting.
Diagnostics misfit_in_an_operation(const Check& check, const Catalog& before, const Catalog& after) {
  for (const Operation& earlier : before.operations) {
    const Result<Operation> later = after.find(earlier.name);
    const bool was_asked = !check.schema || (earlier.contract && earlier.contract->declaration.schema == check.schema);
    if (!later || !was_asked || !misfit_of(check, earlier).reasons.empty()) continue;
    if (check.schema && !(later->contract && later->contract->declaration.schema == check.schema)) continue;
    Diagnostics reasons = misfit_of(check, *later).reasons;
    if (reasons.empty()) continue;
    reasons.front().help = text::concat({"In `", earlier.name, "`: ", reasons.front().help});
    return reasons;
  }
  return {};
}

RevisedCheck revised(const Check& check, bool fitted, Diagnostics reasons) {
  for (Diagnostic& reason : reasons)
    reason = {.code = reason.code, .help = reason.help, .file = check.file, .line = check.line};
  const CheckFit status = reasons.empty() ? CheckFit::fits : fitted ? CheckFit::broken : CheckFit::unrelated;
  return {check.name, status, std::move(reasons)};
}

}  // namespace
}  // namespace querying

Diagnostics check_against(const Check& check, const Schema& schema) {
  return querying::placed(querying::misfit_of(check, querying::type_of(schema)).reasons, check);
}

Diagnostics check_against(const Check& check, const Catalog& catalog) {
  return querying::placed(querying::misfit_in(check, catalog), check);
}

std::vector<RevisedCheck> revise_checks(const std::vector<Check>& checks, const Schema& before, const Schema& after) {
  std::vector<RevisedCheck> all;
  all.reserve(checks.size());
  for (const Check& check : checks) {
    all.push_back(querying::revised(check, check_against(check, before).empty(),
                                    querying::misfit_of(check, querying::type_of(after)).reasons));
  }
  return all;
}

std::vector<RevisedCheck> revise_checks(const std::vector<Check>& checks, const Catalog& before, const Catalog& after) {
  std::vector<RevisedCheck> all;
  all.reserve(checks.size());
  for (const Check& check : checks) {
    Diagnostics reasons = querying::misfit_in_an_operation(check, before, after);
    const bool fitted = !reasons.empty() || querying::misfit_in(check, before).empty();
    all.push_back(querying::revised(check, fitted, reasons.empty() ? querying::misfit_in(check, after) : reasons));
  }
  return all;
}

}  // namespace playproof
