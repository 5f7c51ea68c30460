#pragma once

#include <string>

#include "history/sqlite.hpp"

/// The history's file. Every function here and on its connection may throw sql::Fault.
namespace playproof::store {

enum class IfAbsent { create, refuse };

/// Refuses another program's database, and one of a newer version, before it writes to it.
sql::Connection open_database(const std::string& path, IfAbsent if_absent);

}  // namespace playproof::store
