#include <playproof/query.hpp>

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "json/writer.hpp"
#include "query/fields.hpp"
#include "query/secrecy.hpp"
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

class FleetSource final : public querying::Source {
 public:
  explicit FleetSource(const Fleet& fleet) : fleet_(fleet) {}

  Result<expression::Names> prepare(const querying::Question& question) override {
    Result<Inquiry> inquiry = Inquiry::of(fleet_, question);
    if (!inquiry) return inquiry.diagnostics();
    return inquiry_.emplace(*std::move(inquiry)).first_plan()->names;
  }
  void for_each_subject(const std::function<void(querying::Subject&)>& visit) override {
    if (inquiry_) inquiry_->for_each_subject(visit);
  }

 private:
  const Fleet& fleet_;
  std::optional<Inquiry> inquiry_;
};

/// Gives the columns.
Result<std::vector<std::string>> prepare_query(querying::Source& source, const Query& asked) {
  querying::Question question{.rows = asked.rows,
                              .expressions = {asked.where.value_or("true"), asked.sort.value_or("0")}};
  std::vector<std::string> columns = asked.select;
  if (columns.empty()) {
    const Result<expression::Names> names = source.prepare(question);
    if (!names) return names.diagnostics();
    columns = querying::fields_of_row(*names);
  }
  question.expressions.insert(question.expressions.end(), columns.begin(), columns.end());
  if (const Result<expression::Names> names = source.prepare(question); !names) return names.diagnostics();
  return columns;
}

QueryAnswer::Row row_of(const RowName& name, const querying::Plan& plan, const expression::Scope& scope) {
  QueryAnswer::Row row{.name = name};
  row.values.reserve(plan.expressions.size() - kFirstColumn);
  for (std::size_t column = kFirstColumn; column < plan.expressions.size(); ++column)
    row.values.push_back(plan.expressions[column].evaluate(scope).to_json());
  return row;
}

std::vector<const Match*> sorted(const std::deque<Match>& matches, bool descending) {
  std::vector<const Match*> order;
  order.reserve(matches.size());
  for (const Match& match : matches) order.push_back(&match);
  std::stable_sort(order.begin(), order.end(), [descending](const Match* left, const Match* right) {
    if (!left->key.is_known() || !right->key.is_known()) return left->key.is_known();
    return descending ? sorts_before(right->key, left->key) : sorts_before(left->key, right->key);
  });
  return order;
}

}  // namespace

std::optional<Diagnostic> querying::doubt_about(const RunCheck& check) {
  const Diagnostics& reasons = check.acceptance.refused() ? check.acceptance.refusals : check.diagnostics;
  if (reasons.empty()) return std::nullopt;
  Diagnostic doubt = reasons.front();
  if (!check.input.empty()) doubt.file = check.input;
  return doubt;
}

void querying::note_doubts(const RunCheck& check, QueryAnswer& answer) {
  answer.holds &= check.holds;
  if (std::optional<Diagnostic> doubt = doubt_about(check)) answer.diagnostics.push_back(*std::move(doubt));
}

Result<QueryAnswer> querying::answer_from(Source& source, const Query& question) {
  Result<std::vector<std::string>> columns = prepare_query(source, question);
  if (!columns) return columns.diagnostics();
  QueryAnswer answer{.columns = *std::move(columns)};
  const std::size_t limit = question.limit.value_or(SIZE_MAX);

  std::deque<Match> unsorted;
  Subject* subject = nullptr;
  const std::function<void(const RowName&)> test_row = [&](const RowName& name) {
    const std::vector<expression::Expression>& expressions = subject->plan->expressions;
    ++answer.tested;
    const Value verdict = expressions[kWhere].evaluate(subject->scope);
    if (verdict.truth() == false) return;
    // A condition on the host alone still finds a host without a report, though not the items of its list.
    if (!verdict.is_known() || (subject->gap && (question.rows || !question.where)))
      return answer.unknown.push_back({name, subject->gap.value_or(verdict.reason())});
    ++answer.matched;
    if (question.sort) {
      unsorted.push_back({name, subject->plan, subject->scope, expressions[kSort].evaluate(subject->scope)});
    } else if (answer.rows.size() < limit) {
      answer.rows.push_back(row_of(name, *subject->plan, subject->scope));
    }
  };
  source.for_each_subject([&](Subject& next) {
    subject = &next;
    next.for_each_row(test_row);
  });
  for (const Match* match : sorted(unsorted, question.descending)) {
    if (answer.rows.size() < limit) {
      answer.rows.push_back(row_of(match->name, *match->plan, match->scope));
    } else if (!match->key.is_known()) {
      // It might belong before the limit.
      answer.unknown.push_back({match->name, match->key.reason()});
    }
  }
  return answer;
}

Result<QueryAnswer> query(const Fleet& fleet, const Query& question) {
  if (const Result<Done> clean = querying::refuse_secrets(question, fleet); !clean) return clean.diagnostics();
  FleetSource source(fleet);
  Result<QueryAnswer> answer = querying::answer_from(source, question);
  if (!answer) return answer;
  for (const RunCheck& check : fleet.checks()) querying::note_doubts(check, *answer);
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
