#pragma once

#include <playproof/triage.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "json/writer.hpp"

/// The rows of queries and checks, in words and in JSON. All words are printable.
namespace playproof::triaging {

std::string describe_host(const RowName& row);

/// A value for people. One of an expression that ends in `_bytes` is a size, such as `1.5 GiB`.
std::string describe_value(std::string_view expression, std::string_view json_text);

/// `web1: mount = /var, used_bytes = 1.5 GiB`
std::string describe_breach(const Triage::Check::Breach& breach);

/// The rows of one host must be neighbours.
std::size_t count_hosts(const std::vector<UnknownRow>& rows);

/// A line for each reason, with the first of its hosts.
std::vector<std::string> describe_unknown(const std::vector<UnknownRow>& rows);

/// The first breaches of a check, and then its unknown hosts.
std::vector<std::string> describe_check(const Triage::Check& check);

/// Opens the row's object with its `host` and `item`.
json::Writer& begin_row(const RowName& row, json::Writer& out);
/// Writes the member `unknown`.
void write_unknown(const std::vector<UnknownRow>& rows, json::Writer& out);
void write_checks(const std::vector<Triage::Check>& checks, json::Writer& out);

}  // namespace playproof::triaging
