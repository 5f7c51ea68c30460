#include "history/sqlite.hpp"

#include <new>
#include <utility>

#include "base/codes/history.hpp"

namespace playproof::sql {
namespace {

constexpr int kBusyMilliseconds = 30'000;

std::string_view explain(int status) {
  switch (status) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED: return "Another program keeps the database locked. Try again when it has finished.";
    case SQLITE_CANTOPEN: return "The database cannot be opened. Check its path, and the permissions of its folder.";
    case SQLITE_FULL: return "The database's disk is full. Free some space, or run `playproof history prune`.";
    case SQLITE_IOERR: return "The database could not be read or written. Check its disk, free space and quota.";
    case SQLITE_NOTADB: return "This is not a database. Name another file with --db.";
    case SQLITE_PERM:
    case SQLITE_READONLY: return "The database is read-only. It and its folder must be writable, for readers too.";
    default: return "The database is damaged. Restore it from a backup.";
  }
}

/// SQLite takes a null pointer for NULL, and an empty view may have one.
const char* start_of(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

}  // namespace

bool Rows::next() {
  const int status = sqlite3_step(statement_);
  connection_.check(status);
  return status == SQLITE_ROW;
}

std::string_view Rows::bytes(int column) const {
  const auto* start = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  return {start, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

void Rows::bind(int parameter, std::int64_t value) {
  connection_.check(sqlite3_bind_int64(statement_, parameter, value));
}

void Rows::bind(int parameter, std::string_view value) {
  connection_.check(
      sqlite3_bind_text64(statement_, parameter, start_of(value), value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Rows::bind(int parameter, Blob value) {
  connection_.check(
      sqlite3_bind_blob64(statement_, parameter, start_of(value.bytes), value.bytes.size(), SQLITE_TRANSIENT));
}

Connection::Connection(std::string path, bool create) : path_(std::move(path)) {
  // With a folder in front, no name is taken for `:memory:` or a URI.
  const std::string file = path_.starts_with('/') ? path_ : "./" + path_;
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);
  sqlite3* handle = nullptr;
  const int status = sqlite3_open_v2(file.c_str(), &handle, flags, nullptr);
  handle_.reset(handle);
  check(status);
  sqlite3_busy_timeout(handle, kBusyMilliseconds);
}

sqlite3_stmt* Connection::prepared(const char* statement) const {
  auto found = statements_.find(statement);
  if (found == statements_.end()) {
    sqlite3_stmt* handle = nullptr;
    check(sqlite3_prepare_v2(handle_.get(), statement, -1, &handle, nullptr));
    found = statements_.emplace(statement, Statement(handle, sqlite3_finalize)).first;
  }
  return found->second.get();
}

void Connection::check(int status) const {
  if (status == SQLITE_NOMEM) throw std::bad_alloc();
  if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
    fail(codes::unusable_database, explain(status));
}

void Connection::fail(std::string_view code, std::string_view help) const {
  throw Fault{{.code = std::string(code), .help = std::string(help), .file = path_}};
}

}  // namespace playproof::sql
