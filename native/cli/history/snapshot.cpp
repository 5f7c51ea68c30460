#include "history/snapshot.hpp"

#include <nlohmann/json.hpp>

#include "history/columns.hpp"

namespace playproof::store {
namespace {

std::vector<std::string> plays_from(std::string_view column) {
  std::vector<std::string> plays;
  for (const nlohmann::json& play : nlohmann::json::parse(column, nullptr, false)) {
    if (play.is_string()) plays.push_back(play);
  }
  return plays;
}

history::Sighting sighting_from(const sql::Rows& rows) {
  return {.host = rows.text(0),
          .outcome = named<Outcome>(rows.bytes(1)).value_or(Outcome::unknown),
          .cause = named<Cause>(rows.bytes(2)),
          .impact = named<Impact>(rows.bytes(3)),
          .report_status = named<EntryStatus>(rows.bytes(4)),
          .standing = standing_from(rows.number(5))};
}

}  // namespace

void Snapshot::for_each_run(const std::function<void(const history::Run&)>& visit) const {
  // At one time, runs that brought it stand by their ids, so that the order of adding does not matter to them.
  sql::Rows rows = database_.select(
      "SELECT id, time_ms, time_source, operation, plays, check_mode, status, check_state, revision, signed_by "
      "FROM run ORDER BY time_ms, CASE time_source WHEN 'own' THEN id END, number");
  while (rows.next()) {
    visit({.id = rows.text(0),
           .time = time_from(rows.number(1)),
           .time_source = named<history::TimeSource>(rows.bytes(2)).value_or(history::TimeSource::arrival),
           .operation = rows.optional_text(3),
           .plays = plays_from(rows.bytes(4)),
           .check_mode = rows.flag(5),
           .status = named<RunStatus>(rows.bytes(6)).value_or(RunStatus::unknown),
           .check = named<CheckState>(rows.bytes(7)).value_or(CheckState::not_checked),
           .revision = rows.optional_text(8),
           .signed_by = rows.optional_text(9)});
  }
}

void Snapshot::for_each_standing(const history::Run& run,
                                 const std::function<void(std::string_view, history::Standing)>& visit) const {
  sql::Rows rows = database_.select(
      "SELECT host, standing FROM sighting WHERE run = (SELECT run FROM result WHERE id = ?) ORDER BY host", run.id);
  while (rows.next()) visit(rows.bytes(0), standing_from(rows.number(1)));
}

std::vector<history::Sighting> Snapshot::sightings(const history::Run& run) const {
  sql::Rows rows = database_.select(
      "SELECT host, outcome, cause, impact, report_status, standing FROM sighting "
      "WHERE run = (SELECT run FROM result WHERE id = ?) ORDER BY host",
      run.id);
  std::vector<history::Sighting> all;
  while (rows.next()) all.push_back(sighting_from(rows));
  return all;
}

std::optional<history::Sighting> Snapshot::sighting(const history::Run& run, std::string_view host) const {
  sql::Rows rows = database_.select(
      "SELECT host, outcome, cause, impact, report_status, standing, size, data FROM sighting "
      "LEFT JOIN report ON report.number = sighting.report WHERE run = (SELECT run FROM result WHERE id = ?) AND host "
      "= ?",
      run.id, host);
  if (!rows.next()) return std::nullopt;
  history::Sighting found = sighting_from(rows);
  if (!rows.is_null(6)) found.report = uncompressed(database_, rows, 6);
  return found;
}

std::optional<std::string> Snapshot::contract(const history::Run& run) const {
  sql::Rows rows = database_.select(
      "SELECT json FROM result JOIN run ON run.number = result.run JOIN contract ON contract.number = run.contract "
      "WHERE result.id = ?",
      run.id);
  return rows.next() ? rows.optional_text(0) : std::nullopt;
}

}  // namespace playproof::store
