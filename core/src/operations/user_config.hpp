#pragma once

#include <string>
#include <string_view>

#include "operations/value.hpp"
#include "yaml/document.hpp"

namespace playproof::operations {

/// The bytes of check_mk.user.yml from the input's `path`, `stat` and `slurp`; empty when it does not exist.
/// Refuses another name, a link and a file that is too large.
std::string read_user_config(Input& input);

/// A mapping of sections, or null for an empty file. Numbers are kept as text.
yaml::Document parse_sections(Input& input, std::string_view text);

}  // namespace playproof::operations
