#include <playproof/query.hpp>

#include <algorithm>
#include <set>
#include <utility>

#include "json/writer.hpp"
#include "query/fields.hpp"
#include "query/subjects.hpp"
#include "triage/rows.hpp"

namespace playproof {
namespace {

using expression::Value;
using querying::Inquiry;

/// A plan's expressions are the condition, the key to sort by, and then the columns.
enum Place : std::size_t { kWhere, kSort, kFirstColumn };

struct Match {
  RowName name;
  const querying::Plan* plan = nullptr;
  expression::Scope scope;
  Value key;
};

/// A total order, which Python has not: by kind first, and lists and objects by their text.
bool sorts_before(const Value& left, const Value& right) {
  if (left.kind() != right.kind()) return left.kind() < right.kind();
  if (left.is_numeric()) return left.as_number() < right.as_number();
  return left.is(expression::Kind::string) ? left.as_string() < right.as_string() : left.to_json() < right.to_json();
}

Result<Inquiry> prepare_query(const Fleet& fleet, const Query& asked, std::vector<std::string>& columns) {
  querying::Question question{.rows = asked.rows,
                              .expressions = {asked.where.value_or("true"), asked.sort.value_or("0")}};
  columns = asked.select;
  if (columns.empty()) {
    Result<Inquiry> without_columns = Inquiry::of(fleet, question);
    if (!without_columns) return without_columns;
    columns = querying::fields_of_row(without_columns->first_plan()->names);
  }
  question.expressions.insert(question.expressions.end(), columns.begin(), columns.end());
  return Inquiry::of(fleet, question);
}

void note_doubts(const Fleet& fleet, QueryAnswer& answer) {
  for (const RunCheck& check : fleet.checks()) {
    answer.holds &= check.holds;
    const Diagnostics& reasons = check.acceptance.refused() ? check.acceptance.refusals : check.diagnostics;
    if (reasons.empty()) continue;
    Diagnostic& doubt = answer.diagnostics.emplace_back(reasons.front());
    if (!check.input.empty()) doubt.file = check.input;
  }
}

}  // namespace

Result<QueryAnswer> query(const Fleet& fleet, const Query& question) {
  QueryAnswer answer;
  const Result<Inquiry> inquiry = prepare_query(fleet, question, answer.columns);
  if (!inquiry) return inquiry.diagnostics();

  std::vector<Match> matches;
  inquiry->for_each_subject([&](querying::Subject& subject) {
    const std::vector<expression::Expression>& expressions = subject.plan->expressions;
    subject.for_each_row([&](RowName name) {
      ++answer.tested;
      const Value verdict = expressions[kWhere].evaluate(subject.scope);
      if (verdict.truth() == false) return;
      // A condition on the host alone still finds a host without a report, though not the items of its list.
      if (!verdict.is_known() || (subject.gap && (question.rows || !question.where)))
        return answer.unknown.push_back({std::move(name), subject.gap.value_or(verdict.reason())});
      matches.push_back({std::move(name), subject.plan, subject.scope, expressions[kSort].evaluate(subject.scope)});
    });
  });

  std::vector<const Match*> order;
  order.reserve(matches.size());
  for (const Match& match : matches) order.push_back(&match);
  std::stable_sort(order.begin(), order.end(), [&question](const Match* left, const Match* right) {
    if (!left->key.is_known() || !right->key.is_known()) return left->key.is_known();
    return question.descending ? sorts_before(right->key, left->key) : sorts_before(left->key, right->key);
  });
  answer.matched = order.size();
  order.resize(std::min(order.size(), question.limit.value_or(order.size())));
  for (const Match* match : order) {
    QueryAnswer::Row& row = answer.rows.emplace_back();
    row.name = match->name;
    for (std::size_t column = kFirstColumn; column < match->plan->expressions.size(); ++column)
      row.values.push_back(match->plan->expressions[column].evaluate(match->scope).to_json());
  }
  note_doubts(fleet, answer);
  return answer;
}

std::vector<std::string> hosts_of(const QueryAnswer& answer) {
  std::vector<std::string> hosts;
  std::set<std::string_view> seen;
  for (const QueryAnswer::Row& row : answer.rows) {
    if (row.name.host && seen.insert(*row.name.host).second) hosts.push_back(*row.name.host);
  }
  return hosts;
}

std::string to_json(const QueryAnswer& answer) {
  json::Writer out;
  out.begin_object().member("tested", answer.tested).member("matched", answer.matched);
  out.member("columns", answer.columns).key("rows").begin_array();
  for (const QueryAnswer::Row& row : answer.rows) {
    triaging::begin_row(row.name, out).key("values").begin_array();
    for (const std::string& value : row.values) out.raw(value);
    out.end_array().end_object();
  }
  triaging::write_unknown(answer.unknown, out.end_array());
  return out.member("diagnostics", answer.diagnostics).end_object().take();
}

Exit exit_code(const QueryAnswer& answer) { return answer.holds ? Exit::accepted : Exit::rejected; }

}  // namespace playproof
