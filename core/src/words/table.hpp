#pragma once

#include <playproof/words.hpp>

#include <string>
#include <vector>

namespace playproof::words {

/// Printable cells in aligned columns, a line for each row. The first row has the headings.
/// The columns marked in `to_the_right` are aligned as numbers are.
std::string lay_out_rows(const std::vector<std::vector<std::string>>& rows, TextStyle style,
                         const std::vector<bool>& to_the_right = {});

}  // namespace playproof::words
