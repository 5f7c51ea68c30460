#pragma once

#include <playproof/names.hpp>
#include <playproof/result.hpp>

#include <sqlite3.h>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

/// As much of SQLite as the history needs. A fault is thrown, since it must pass through the core's questions.
namespace playproof::sql {

struct Fault {
  Diagnostic reason;
};

/// Runs `work`, which gives a Result, and puts a fault of the database in its place.
template <class Work>
auto guarded(const Work& work) -> decltype(work()) {
  try {
    return work();
  } catch (const Fault& fault) {
    return fault.reason;
  }
}

struct Blob {
  std::string_view bytes;
};

class Connection;

/// One use of a prepared statement. A view of a column lasts until the next row.
class Rows {
 public:
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;
  ~Rows() { sqlite3_reset(statement_); }

  bool next();

  bool is_null(int column) const { return sqlite3_column_type(statement_, column) == SQLITE_NULL; }
  std::int64_t number(int column) const { return sqlite3_column_int64(statement_, column); }
  bool flag(int column) const { return number(column) != 0; }
  std::string_view bytes(int column) const;
  std::string text(int column) const { return std::string(bytes(column)); }
  std::optional<std::string> optional_text(int column) const {
    return is_null(column) ? std::nullopt : std::optional(text(column));
  }

 private:
  friend class Connection;

  template <class... Values>
  Rows(const Connection& connection, sqlite3_stmt* statement, const Values&... values)
      : connection_(connection), statement_(statement) {
    [[maybe_unused]] int parameter = 0;
    (bind(++parameter, values), ...);
  }

  void bind(int parameter, std::int64_t value);
  void bind(int parameter, std::string_view value);
  void bind(int parameter, Blob value);
  template <class Enum>
  requires std::is_enum_v<Enum>
  void bind(int parameter, Enum value) { bind(parameter, name_of(value)); }
  template <class Value>
  void bind(int parameter, const std::optional<Value>& value) {
    if (value) return bind(parameter, *value);
    sqlite3_bind_null(statement_, parameter);
  }

  const Connection& connection_;
  sqlite3_stmt* statement_;
};

/// It belongs to one thread.
class Connection {
 public:
  Connection(std::string path, bool create);

  const std::string& path() const { return path_; }

  /// `statement` is a literal. It is prepared once, so two uses of it must not overlap.
  template <class... Values>
  Rows select(const char* statement, const Values&... values) const {
    return Rows(*this, prepared(statement), values...);
  }

  /// Gives how many rows it changed.
  template <class... Values>
  int change(const char* statement, const Values&... values) {
    for (Rows rows = select(statement, values...); rows.next();) {
    }
    return sqlite3_changes(handle_.get());
  }

  /// The first column of the first row, or 0.
  template <class... Values>
  std::int64_t number(const char* statement, const Values&... values) const {
    Rows rows = select(statement, values...);
    return rows.next() ? rows.number(0) : 0;
  }

  std::int64_t last_row() const { return sqlite3_last_insert_rowid(handle_.get()); }

  void run_script(const char* statements) { check(try_script(statements)); }
  /// Gives SQLite's status.
  int try_script(const char* statements) { return sqlite3_exec(handle_.get(), statements, nullptr, nullptr, nullptr); }

  /// Throws for a status that is an error.
  void check(int status) const;
  [[noreturn]] void fail(std::string_view code, std::string_view help) const;

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

  sqlite3_stmt* prepared(const char* statement) const;

  std::string path_;
  std::unique_ptr<sqlite3, decltype(&sqlite3_close)> handle_{nullptr, sqlite3_close};
  mutable std::map<const char*, Statement> statements_;
};

/// Without `commit`, all that was done in it is undone.
class Transaction {
 public:
  enum class Kind { read, write };

  Transaction(Connection& connection, Kind kind) : connection_(connection) {
    connection_.run_script(kind == Kind::write ? "BEGIN IMMEDIATE" : "BEGIN");
  }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction() {
    if (!committed_) connection_.try_script("ROLLBACK");
  }

  void commit() {
    connection_.run_script("COMMIT");
    committed_ = true;
  }

 private:
  Connection& connection_;
  bool committed_ = false;
};

}  // namespace playproof::sql
