#include <playproof/intake.hpp>
#include <playproof/result_view.hpp>

#include "result/redaction.hpp"
#include "view/opened.hpp"

namespace playproof {

Result<ResultView> ResultView::open(const Contract& contract, SharedText result, const OpenOptions& options) {
  const Contract& used = contract_of(result.text(), contract, options.previous);
  verifier::Expectation expected = verifier::expect(used, options.secrets);
  expected.locate = true;
  verifier::Judgement judgement = verifier::judge(result.text(), expected);
  if (!judgement.verification.consistent) {
    result::Redactor(options.secrets).redact_places(judgement.verification.diagnostics);
    return std::move(judgement.verification.diagnostics);
  }
  return ResultView(std::make_shared<const viewing::Opened>(std::move(result), std::move(judgement), used,
                                                            contract.schema, options.secrets));
}

Result<ResultView> ResultView::of(const CheckedRun& run) {
  const RunCheck& check = run.check();
  if (run.form() == CheckedRun::Form::unreadable || check.acceptance.refused()) return why_unsound(check);
  if (check.data_checked) return ResultView(std::make_shared<const viewing::Opened>(run, *check.contract));
  const Schema any_data = *Schema::compile(R"({"additionalProperties": true})");
  Declaration declaration;
  if (const auto& reports = run.result().operation_result) declaration.schema = reports->schema;
  return ResultView(std::make_shared<const viewing::Opened>(run, Contract{std::move(declaration), any_data}));
}

const Contract& ResultView::contract() const { return opened_->contract(); }

std::size_t ResultView::size() const { return opened_->outline().entries.size(); }

bool ResultView::complete() const { return opened_->judgement().verification.complete; }

std::optional<RunStatus> ResultView::status() const {
  const verifier::Judgement& judgement = opened_->judgement();
  return judgement.is_bare ? std::nullopt : std::optional(judgement.run.status);
}

std::vector<std::pair<std::string, Entry>> ResultView::entries(std::size_t offset, std::size_t limit) const {
  const verifier::Outline& outline = opened_->outline();
  const auto [first, end] = viewing::page_of(size(), offset, limit);
  std::vector<std::pair<std::string, Entry>> page;
  page.reserve(end - first);
  for (std::size_t index = first; index < end; ++index)
    page.emplace_back(outline.hosts[index], viewing::entry_at(outline.entries[index]));
  return page;
}

std::optional<Entry> ResultView::entry(std::string_view host) const {
  const verifier::EntryPlace* place = opened_->find(host);
  return place != nullptr ? std::optional(viewing::entry_at(*place)) : std::nullopt;
}

std::optional<Entry> ResultView::global() const {
  const std::optional<verifier::EntryPlace>& place = opened_->outline().global;
  return place ? std::optional(viewing::entry_at(*place)) : std::nullopt;
}

}  // namespace playproof
