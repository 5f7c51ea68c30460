#pragma once

#include <set>
#include <string>

#include "json/writer.hpp"
#include "yaml/document.hpp"

namespace playproof::operations {

/// Writes the sections of a Checkmk configuration, with each value that may hold a secret replaced as a whole.
/// Gives the JSON Pointers of the markers. The document was read with `numbers_as_text` and `any_tag`.
std::set<std::string> write_redacted(const yaml::Node& sections, json::Writer& out);

}  // namespace playproof::operations
