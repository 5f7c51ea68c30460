#pragma once

#include <playproof/history.hpp>

#include <optional>
#include <string>
#include <string_view>

#include "history/sqlite.hpp"

/// Putting runs into the database, and taking them out.
namespace playproof::store {

/// When it returns, the run is on the disk. False if it was stored already, in which case it may gain a signature
/// or a contract.
bool add(sql::Connection& database, const history::Record& record);

/// Deletes the runs from before this time, gives their space back, and tells how many they were.
std::size_t prune(sql::Connection& database, Timestamp before);

/// Whether this could be an id, or enough of its start.
bool looks_like_id(std::string_view text);

struct StoredResult {
  std::string id;
  std::string bytes;  ///< As they are in the database. Whoever relies on them compares them with the id.
  std::optional<std::string> signature;
  std::optional<std::string> contract;
};

/// Fails with `unknown_run` unless the id of just one result begins so.
Result<StoredResult> find(const sql::Connection& database, std::string_view start_of_id);

}  // namespace playproof::store
