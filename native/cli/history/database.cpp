#include "history/database.hpp"

#include <chrono>
#include <thread>

#include "base/codes/history.hpp"
#include "base/text.hpp"
#include "files/os.hpp"

namespace playproof::store {
namespace {

constexpr std::int64_t kApplicationId = 0x706C7066;  // "plpf"
constexpr std::int64_t kDatabaseVersion = 1;

// The views are public, and the tables are not. `result` and `contract` hold the evidence; all else about a run follows
// from them and its time. Reports have a table of their own, so that a question about outcomes reads none of them.
constexpr const char* kTables = R"(
CREATE TABLE contract (number INTEGER PRIMARY KEY, json TEXT NOT NULL UNIQUE);

CREATE TABLE run (
  number INTEGER PRIMARY KEY, id TEXT NOT NULL, content_id TEXT NOT NULL UNIQUE,
  time_ms INTEGER NOT NULL, time_source TEXT NOT NULL, operation TEXT, plays TEXT NOT NULL,
  check_mode INTEGER NOT NULL, status TEXT NOT NULL, check_state TEXT NOT NULL, revision TEXT, signed_by TEXT,
  contract INTEGER REFERENCES contract);
CREATE INDEX run_in_order ON run (time_ms, CASE time_source WHEN 'own' THEN id END);

CREATE TABLE result (
  id TEXT PRIMARY KEY, run INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
  signature TEXT, size INTEGER NOT NULL, data BLOB NOT NULL);
CREATE INDEX result_of_run ON result (run);

CREATE TABLE sighting (
  run INTEGER NOT NULL REFERENCES run ON DELETE CASCADE, host TEXT NOT NULL, standing INTEGER NOT NULL,
  outcome TEXT NOT NULL, cause TEXT, impact TEXT, report_status TEXT, report INTEGER,
  PRIMARY KEY (run, host)) WITHOUT ROWID;

CREATE TABLE report (number INTEGER PRIMARY KEY, size INTEGER NOT NULL, data BLOB NOT NULL);

CREATE TABLE token (name TEXT PRIMARY KEY, role TEXT NOT NULL, hash TEXT NOT NULL, created_ms INTEGER NOT NULL);

CREATE VIEW host_runs AS
  SELECT id AS run, time_ms / 1000 AS time, coalesce(operation, plays) AS work, check_mode,
         host, outcome, cause, impact, report_status
  FROM run JOIN sighting ON sighting.run = run.number;

CREATE VIEW run_outcomes AS
  SELECT id AS run, time_ms / 1000 AS time, coalesce(operation, plays) AS work, check_mode,
         outcome, count(*) AS hosts
  FROM run JOIN sighting ON sighting.run = run.number GROUP BY run.number, outcome;

CREATE VIEW host_reports AS
  SELECT id AS run, time_ms / 1000 AS time, coalesce(operation, plays) AS work, check_mode,
         check_state, host, data, size
  FROM run JOIN sighting ON sighting.run = run.number JOIN report ON report.number = sighting.report;
)";

bool is_blank(const sql::Connection& database) {
  return database.number("SELECT count(*) FROM sqlite_master") == 0 && database.number("PRAGMA application_id") == 0;
}

/// SQLite does not wait for this lock itself, and two programs may come upon a new file together.
void use_write_ahead_log(sql::Connection& database) {
  constexpr int kAttempts = 200;
  int status = SQLITE_BUSY;
  for (int attempt = 0; attempt < kAttempts && status == SQLITE_BUSY; ++attempt) {
    if (attempt > 0) std::this_thread::sleep_for(std::chrono::milliseconds(25));
    status = database.try_script("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL");
  }
  database.check(status);
}

void create_tables(sql::Connection& database) {
  use_write_ahead_log(database);
  sql::Transaction transaction(database, sql::Transaction::Kind::write);
  if (!is_blank(database)) return;
  database.run_script(kTables);
  database.run_script(text::concat({"PRAGMA application_id = ", std::to_string(kApplicationId),
                                    "; PRAGMA user_version = ", std::to_string(kDatabaseVersion)})
                          .c_str());
  transaction.commit();
}

}  // namespace

sql::Connection open_database(const std::string& path, IfAbsent if_absent) {
  if (if_absent == IfAbsent::refuse && os::kind_of(path) == os::Kind::absent) {
    throw sql::Fault{{.code = codes::unusable_database,
                      .help = "There is no history here. Begin one with `playproof history add`, or name it with --db.",
                      .file = path}};
  }
  sql::Connection database(path, if_absent == IfAbsent::create);
  // FULL flushes the log to the disk at every commit.
  database.run_script("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 8388608");
  if (is_blank(database)) create_tables(database);
  if (database.number("PRAGMA application_id") != kApplicationId)
    database.fail(codes::unusable_database, "This is another program's database. Name another file with --db.");
  if (const std::int64_t version = database.number("PRAGMA user_version"); version > kDatabaseVersion) {
    database.fail(codes::newer_database,
                  text::concat({"This database has version ", std::to_string(version), ", which is newer than ",
                                std::to_string(kDatabaseVersion), ". Upgrade playproof."}));
  }
  return database;
}

}  // namespace playproof::store
