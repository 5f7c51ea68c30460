#include <playproof/api/views.hpp>

#include <cmath>

#include "json/writer.hpp"
#include "view/opened.hpp"

namespace playproof::api {
namespace {

std::vector<Contract> copies_of(const std::vector<const Contract*>& contracts) {
  std::vector<Contract> copies;
  copies.reserve(contracts.size());
  for (const Contract* contract : contracts) copies.push_back(*contract);
  return copies;
}

}  // namespace

JsonText ChooseContract::answer() const {
  const std::vector<Contract> earlier = copies_of(previous);
  const Contract* chosen = &contract_of(result, *contract, earlier);
  return {chosen == contract ? "null" : std::to_string(chosen - earlier.data())};
}

Result<ResultView> OpenResult::answer() const {
  return ResultView::open(*contract, result, {.secrets = options.secrets, .previous = copies_of(previous)});
}

JsonText ShowView::answer() const {
  json::Writer out;
  out.begin_object().member("size", view->size()).member("complete", view->complete());
  return {out.member("status", view->status()).end_object().take()};
}

JsonText ViewEntries::answer() const {
  const verifier::Outline& outline = view->opened().outline();
  const auto [first, end] = viewing::page_of(view->size(), options.offset, options.limit.value_or(SIZE_MAX));
  json::Writer out;
  out.begin_array();
  for (std::size_t index = first; index < end; ++index) {
    view->opened().write(&outline.entries[index], out.begin_array().value(outline.hosts[index]));
    out.end_array();
  }
  return {out.end_array().take()};
}

JsonText ViewEntry::answer() const {
  const viewing::Opened& opened = view->opened();
  const std::optional<verifier::EntryPlace>& global = opened.outline().global;
  json::Writer out;
  opened.write(host ? opened.find(*host) : global ? &*global : nullptr, out);
  return {out.take()};
}

Result<Numbers> ViewColumn::answer() const {
  Result<std::vector<double>> values = view->column(field, options.rows);
  if (!values) return values.diagnostics();
  return Numbers{*std::move(values)};
}

std::string to_json(const Numbers& answer) {
  json::Writer out;
  out.begin_array();
  for (const double value : answer.values) std::isnan(value) ? out.null() : out.value(value);
  return out.end_array().take();
}

}  // namespace playproof::api
