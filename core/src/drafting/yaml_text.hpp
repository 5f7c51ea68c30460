#pragma once

#include <string>
#include <string_view>

#include "json/tree.hpp"

/// Pieces of YAML that Ansible and playproof read alike.
namespace playproof::drafting {

/// Text, in quotes unless it is plainly text, also between brackets.
std::string yaml_string(std::string_view text);

/// The start of a mapping's member, up to its colon.
std::string yaml_key(std::string_view name, std::string_view indent);

/// Any value, on one line.
std::string yaml_inline(const Json& value);

}  // namespace playproof::drafting
