#include "json/field_reader.hpp"

namespace playproof::json {

View FieldReader::field(const std::vector<std::string>& path) {
  View value = value_;
  for (std::size_t depth = 0; depth < path.size() && !value.is_null(); ++depth) {
    if (depth < levels_.size() && levels_[depth].value.text().data() != value.text().data()) levels_.resize(depth);
    if (depth == levels_.size()) levels_.push_back({value, Object(value)});
    value = levels_[depth].members[path[depth]];
  }
  return value;
}

}  // namespace playproof::json
