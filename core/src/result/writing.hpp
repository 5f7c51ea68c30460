#pragma once

#include <playproof/run_result.hpp>

#include <string_view>

#include "json/writer.hpp"

namespace playproof::result {

/// Whether an available entry has the key `data`.
enum class Data { written, left_out };

/// `{schema, status, data, error}`
void write_entry(const Entry& entry, std::string_view label, json::Writer& out, Data data = Data::written);
void write_reports(const OperationResult& reports, json::Writer& out, Data data);
void write_run(const RunResult& result, json::Writer& out, Data data);

/// A little more than most results need, so that the text is not copied as it grows.
std::size_t estimate_size(const RunResult& result, Data data);

}  // namespace playproof::result
