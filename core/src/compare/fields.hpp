#pragma once

#include <playproof/compare.hpp>

#include <map>
#include <string>
#include <string_view>

#include "schema/model.hpp"

namespace playproof::comparing {

/// The fields that differ, with `*` for any item of a list: each path with its label.
using ChangedFields = std::map<std::string, std::string>;

/// Fills `fields` and `more_fields` with the differences between two reports' compact JSON. Key order is no difference.
/// `schema` may be null. The answer has every field, however many are listed.
ChangedFields compare_data(std::string_view before, std::string_view after, const schema::Node* schema,
                           HostChange& change);

}  // namespace playproof::comparing
