#pragma once

#include <string>
#include <vector>

#include "json/view.hpp"

namespace playproof::json {

/// Reads many fields of one value. It finds the members of each object once, when fields come in their own order.
class FieldReader {
 public:
  explicit FieldReader(View value) : value_(value) {}

  /// What these keys lead to, and nothing when it is absent. Every field of a null is null.
  View field(const std::vector<std::string>& path);

 private:
  struct Level {
    View value;
    Object members;
  };

  View value_;
  std::vector<Level> levels_;  ///< The objects along the last path.
};

}  // namespace playproof::json
