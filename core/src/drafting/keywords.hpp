#pragma once

#include <string_view>

#include "yaml/document.hpp"

/// What JSON Schema's keywords are to the conversion.
namespace playproof::drafting {

enum class Role {
  none,       ///< An annotation, an unknown keyword, or a constraint that every value meets.
  converted,  ///< The subset can say it, wholly or in part.
  dropped,
};

Role role_of(const yaml::Node& keyword);

/// ` Did you mean ...?` for an unknown keyword that is close to a constraint, and otherwise nothing.
std::string misspelling(std::string_view keyword);

/// Whether a schema is `true` or has no constraint.
bool says_nothing(const yaml::Node& schema);

}  // namespace playproof::drafting
