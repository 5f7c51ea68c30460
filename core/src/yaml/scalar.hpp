#pragma once

#include <string_view>

#include "json/tree.hpp"

namespace playproof::yaml {

/// What an unquoted scalar means: YAML 1.1's booleans and numbers as Ansible reads them, JSON's exponents, or text.
Json resolve_plain(std::string_view written);

}  // namespace playproof::yaml
