#pragma once

#include <playproof/history.hpp>

#include <string>
#include <string_view>

#include "history/sqlite.hpp"

/// How values that SQLite has no type for stand in a column.
namespace playproof::store {

/// zlib's format, or the bytes themselves where that is no smaller, as `sqlar_uncompress` of `sqlite3` reads them.
std::string compressed(std::string_view bytes);
/// Reads the size in `size_column`, and the data in the column after it.
std::string uncompressed(const sql::Connection& database, const sql::Rows& rows, int size_column);

std::int64_t to_column(history::Standing standing);
history::Standing standing_from(std::int64_t column);

inline std::int64_t to_column(Timestamp time) { return time.time_since_epoch().count(); }
inline Timestamp time_from(std::int64_t column) { return Timestamp(std::chrono::milliseconds(column)); }

}  // namespace playproof::store
