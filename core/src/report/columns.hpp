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

/// The columns of all these schemas, and then those of `unchecked`, the reports that have none. A name occurs once.
std::vector<Column> lay_out(const std::vector<const schema::Node*>& schemas, const std::vector<json::View>& unchecked,
                            Purpose purpose);

}  // namespace playproof::reporting
