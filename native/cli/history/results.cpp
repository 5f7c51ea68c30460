#include "history/results.hpp"

#include <nlohmann/json.hpp>

#include "base/codes/history.hpp"
#include "base/text.hpp"
#include "history/columns.hpp"

namespace playproof::store {
namespace {

constexpr std::size_t kShortestId = 8;
constexpr std::size_t kWholeId = 64;

std::optional<std::int64_t> add_contract(sql::Connection& database, const std::optional<std::string>& contract) {
  if (!contract) return std::nullopt;
  database.change("INSERT OR IGNORE INTO contract (json) VALUES (?)", *contract);
  return database.number("SELECT number FROM contract WHERE json = ?", *contract);
}

void add_sighting(sql::Connection& database, std::int64_t run, const history::Sighting& sighting) {
  std::optional<std::int64_t> report;
  if (sighting.report) {
    database.change("INSERT INTO report (size, data) VALUES (?, ?)", static_cast<std::int64_t>(sighting.report->size()),
                    sql::Blob{compressed(*sighting.report)});
    report = database.last_row();
  }
  database.change("INSERT INTO sighting VALUES (?, ?, ?, ?, ?, ?, ?, ?)", run, sighting.host,
                  to_column(sighting.standing), sighting.outcome, sighting.cause, sighting.impact,
                  sighting.report_status, report);
}

std::int64_t add_run(sql::Connection& database, const history::Record& record) {
  const history::Run& run = record.run;
  database.change("INSERT INTO run VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", run.id, record.content_id,
                  to_column(run.time), run.time_source, run.operation, nlohmann::json(run.plays).dump(), run.check_mode,
                  run.status, run.check, run.revision, run.signed_by, add_contract(database, record.contract));
  const std::int64_t number = database.last_row();
  for (const history::Sighting& sighting : record.sightings) add_sighting(database, number, sighting);
  return number;
}

/// The fingerprint of the key whose good signature of these bytes is stored.
std::optional<std::string> stored_signer(const sql::Connection& database, const history::Record& record) {
  sql::Rows rows = database.select("SELECT signature FROM result WHERE id = ?", record.run.id);
  if (!rows.next() || rows.is_null(0)) return std::nullopt;
  return check_signature(record.bytes, rows.text(0)).fingerprint;
}

/// A signature may come after its result. A good one gives way only to a trusted one, so no writer can spoil it.
void add_signature(sql::Connection& database, std::int64_t run, const history::Record& record) {
  const std::optional<std::string> earlier = stored_signer(database, record);
  const bool has_signed_copy =
      database.number("SELECT count(signature) FROM result WHERE run = ? AND id != ?", run, record.run.id) > 0;
  if (!record.run.signed_by && (earlier || has_signed_copy)) return;
  if (!earlier || earlier != check_signature(record.bytes, record.signature.value_or("")).fingerprint)
    database.change("UPDATE result SET signature = ? WHERE id = ?", record.signature, record.run.id);
  database.change("UPDATE run SET id = ?, signed_by = ? WHERE number = ?", record.run.id, record.run.signed_by, run);
}

/// So may the contract, for a run that was stored without meeting one.
void add_check(sql::Connection& database, std::int64_t run, const history::Record& record) {
  if (database.number("SELECT contract IS NULL FROM run WHERE number = ?", run) == 0) return;
  database.change("UPDATE run SET check_state = ?, contract = ? WHERE number = ?", record.run.check,
                  add_contract(database, record.contract), run);
}

}  // namespace

bool add(sql::Connection& database, const history::Record& record) {
  sql::Transaction transaction(database, sql::Transaction::Kind::write);
  const std::int64_t earlier =
      database.number("SELECT run FROM result WHERE id = ? UNION ALL SELECT number FROM run WHERE content_id = ?",
                      record.run.id, record.content_id);
  const std::int64_t run = earlier != 0 ? earlier : add_run(database, record);
  // A copy that is spelled otherwise is the same run, and is found by its own id too.
  if (database.number("SELECT run FROM result WHERE id = ?", record.run.id) == 0) {
    database.change("INSERT INTO result VALUES (?, ?, NULL, ?, ?)", record.run.id, run,
                    static_cast<std::int64_t>(record.bytes.size()), sql::Blob{compressed(record.bytes)});
  }
  if (record.signature) add_signature(database, run, record);
  if (record.contract) add_check(database, run, record);
  transaction.commit();
  return earlier == 0;
}

std::size_t prune(sql::Connection& database, Timestamp before) {
  std::size_t pruned = 0;
  // One run at a time, so that writers need not wait and the log needs little room on a disk that is nearly full.
  while (true) {
    sql::Transaction transaction(database, sql::Transaction::Kind::write);
    const std::int64_t run = database.number("SELECT number FROM run WHERE time_ms < ? LIMIT 1", to_column(before));
    if (run == 0) break;
    database.change("DELETE FROM report WHERE number IN (SELECT report FROM sighting WHERE run = ?)", run);
    database.change("DELETE FROM run WHERE number = ?", run);
    transaction.commit();
    ++pruned;
  }
  database.change("DELETE FROM contract WHERE number NOT IN (SELECT contract FROM run WHERE contract IS NOT NULL)");
  while (database.number("PRAGMA freelist_count") > 0 && database.number("PRAGMA auto_vacuum") != 0)
    database.run_script("PRAGMA incremental_vacuum(2000)");
  return pruned;
}

bool looks_like_id(std::string_view text) {
  return text.size() >= kShortestId && text.size() <= kWholeId &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Result<StoredResult> find(const sql::Connection& database, std::string_view start_of_id) {
  if (!looks_like_id(start_of_id))
    return Diagnostic{.code = codes::unknown_run, .help = "A run's id is 8 to 64 lower-case hexadecimal digits."};
  sql::Rows rows = database.select(
      "SELECT result.id, size, data, signature, json FROM result JOIN run ON run.number = result.run "
      "LEFT JOIN contract ON contract.number = run.contract WHERE result.id BETWEEN ?1 AND ?1 || 'g'",
      start_of_id);
  if (!rows.next())
    return Diagnostic{.code = codes::unknown_run,
                      .help = text::concat({"No stored run has the id ", start_of_id, "."})};
  StoredResult found{rows.text(0), uncompressed(database, rows, 1), rows.optional_text(3), rows.optional_text(4)};
  if (!rows.next()) return found;
  return Diagnostic{.code = codes::unknown_run,
                    .help = text::concat({"Several ids begin with ", start_of_id, ". Give more of it."})};
}

}  // namespace playproof::store
