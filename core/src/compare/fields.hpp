#pragma once

#include <playproof/compare.hpp>

#include <string_view>

namespace playproof::comparing {

/// Fills `fields` and `more_fields` with the differences between two reports' compact JSON. Key order is no difference.
void compare_data(std::string_view before, std::string_view after, HostChange& change);

}  // namespace playproof::comparing
