// One host through its runs.
#include <playproof/history.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "base/codes/fleets.hpp"
#include "base/text.hpp"
#include "history/values.hpp"
#include "history/works.hpp"

namespace playproof::history {
namespace {

/// What a work has last shown of the host.
struct Shown {
  std::map<std::string, std::string> by_name;
  std::string report;

  /// Notes the value, and tells whether it was another before.
  bool renew(const std::string& name, std::string_view value) {
    return std::exchange(by_name.try_emplace(name, value).first->second, value) != value;
  }
};

/// A gap is no change, and what follows it is compared with what came before it. Check mode only predicts.
std::vector<std::string> changes_in(const Host::Row& row, const std::vector<std::string>& columns, Shown& shown) {
  std::vector<std::string> changed;
  if (row.run.check_mode) return changed;
  const Sighting& sighting = row.sighting;
  if (sighting.outcome != Outcome::unknown) {
    if (shown.renew("outcome", name_of(sighting.outcome))) changed.emplace_back("outcome");
    const bool tells_cause = sighting.cause || sighting.standing.failing == false;
    if (tells_cause && shown.renew("cause", sighting.cause ? name_of(*sighting.cause) : ""))
      changed.emplace_back("cause");
  }
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (row.values[column] != "null" && shown.renew(std::to_string(column), row.values[column]))
      changed.push_back(columns[column]);
  }
  return changed;
}

std::vector<std::string> fields_of(const std::map<std::size_t, Shown>& by_work) {
  std::vector<std::string> all;
  for (const auto& [work, shown] : by_work) {
    for (std::string& field : numeric_fields(shown.report)) {
      if (std::find(all.begin(), all.end(), field) == all.end()) all.push_back(std::move(field));
    }
  }
  return all;
}

}  // namespace

Result<Host> host(const Reader& reader, const HostQuestion& question) {
  Host answer{.host = question.host, .columns = question.select};
  ValueReader values(question.select);
  std::map<std::size_t, Shown> by_work;
  std::deque<std::pair<std::size_t, Host::Row>> newest;
  const Result<Works> works = for_each_run_of(reader, question.operation, [&](const Run& run, std::size_t work) {
    std::optional<Sighting> sighting = reader.sighting(run, question.host);
    if (!sighting) return;
    Shown& shown = by_work[work];
    Host::Row& row = newest.emplace_back(work, Host::Row()).second;
    row.run = run;
    if (!question.select.empty()) row.values = values.read(*sighting, reader.contract(run));
    if (sighting->report) shown.report = *std::exchange(sighting->report, std::nullopt);
    row.sighting = *std::move(sighting);
    row.changed = changes_in(row, answer.columns, shown);
    answer.more = newest.size() > question.limit;
    if (answer.more) newest.pop_front();
  });
  if (!works) return works.diagnostics();
  if (by_work.empty()) {
    return Diagnostic{
        .code = codes::unknown_host,
        .help = text::concat({"No stored run includes the host `", text::printable(question.host), "`."})};
  }
  if (Diagnostics mistakes = values.mistakes(); !mistakes.empty()) return mistakes;
  answer.fields = fields_of(by_work);
  for (auto& [work, row] : newest) {
    row.work = works->name(work);
    answer.runs.push_back(std::move(row));
  }
  return answer;
}

}  // namespace playproof::history
