#pragma once

#include <playproof/columns.hpp>

#include <vector>

#include "json/view.hpp"
#include "schema/model.hpp"

namespace playproof::reporting {

enum class Purpose {
  reading,    ///< Every known field has a column, and shares are added.
  exporting,  ///< Nothing is derived and no value is left out: an object with keys beyond its schema stays whole.
};

/// The schema that a run's reports are known to fit; null when there is none.
const schema::Node* schema_of(const RunCheck& check);

/// The columns of all these schemas, and then those of `unchecked`, the reports that have none. A name occurs once.
std::vector<Column> lay_out(const std::vector<const schema::Node*>& schemas, const std::vector<json::View>& unchecked,
                            Purpose purpose);

/// Reads many cells of one value. It finds the members of each object once, when columns come in their own order.
class RowReader {
 public:
  explicit RowReader(json::View value) : value_(value) {}

  /// Nothing when the field is absent. Every field of a null is null.
  json::View cell(const Column::Path& path);

 private:
  struct Level {
    json::View value;
    json::Object members;
  };

  json::View value_;
  std::vector<Level> levels_;  ///< The objects along the last path.
};

}  // namespace playproof::reporting
