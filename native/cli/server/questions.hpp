#pragma once

#include <string_view>

#include "history/sqlite.hpp"
#include "server/messages.hpp"

/// The routes that read. `name` is what the path has in place of a run's id or a host's name.
namespace playproof::server {

Response get_runs(sql::Connection& database, const Request& request, std::string_view name);
Response get_result(sql::Connection& database, const Request& request, std::string_view name);
Response get_signature(sql::Connection& database, const Request& request, std::string_view name);
Response get_contract(sql::Connection& database, const Request& request, std::string_view name);
Response get_host(sql::Connection& database, const Request& request, std::string_view name);
Response get_failing(sql::Connection& database, const Request& request, std::string_view name);
Response get_silent(sql::Connection& database, const Request& request, std::string_view name);
Response get_metrics(sql::Connection& database, const Request& request, std::string_view name);

}  // namespace playproof::server
