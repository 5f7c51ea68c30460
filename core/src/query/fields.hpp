#pragma once

#include <string>
#include <vector>

#include "expression/binder.hpp"

namespace playproof::querying {

/// The expression for this field of a row.
std::string way_to(const std::string& field, const expression::Names& names);

/// An expression for each field of a row, in the schema's order; one for the whole row when it has none.
std::vector<std::string> fields_of_row(const expression::Names& names);

}  // namespace playproof::querying
