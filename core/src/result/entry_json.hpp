#pragma once

#include <playproof/run_result.hpp>

#include <string_view>

#include "json/writer.hpp"

namespace playproof::result {

/// `{schema, status, data, error}`
void write_entry(const Entry& entry, std::string_view label, json::Writer& out);

}  // namespace playproof::result
