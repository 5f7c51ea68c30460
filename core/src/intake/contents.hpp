#pragma once

#include <playproof/diagnostic.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace playproof::intake {

/// What the readers find in one unpacked input, before anything is checked.
struct Contents {
  std::vector<std::string> results;  ///< The stored ones.
  bool has_other_runs = false;       ///< A recording, or another program's output.
  bool is_json_alone = false;        ///< Objects or arrays, with only white space between them.
  Diagnostics refusal;
};

Contents contents_of(std::string_view text);

}  // namespace playproof::intake
