#pragma once

#include <playproof/catalog.hpp>

#include <vector>

#include "drafting/draft.hpp"

namespace playproof::drafting {

/// Its draft points into `documents`, so it can be moved but not copied.
struct Samples {
  std::vector<yaml::Document> documents;
  Draft draft;  ///< Objects are closed, and a field is required when no sample lacks it.
  Diagnostics warnings;
};

/// There must be at least one.
Result<Samples> read_samples(const std::vector<SourceFile>& files);

/// Where a sample breaks the schema that was drafted from it, which is by the protocol's limits.
Diagnostics check_samples(const Samples& samples, const Schema& schema);

}  // namespace playproof::drafting
