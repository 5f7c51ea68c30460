#pragma once

#include <playproof/schema.hpp>

#include <string>
#include <string_view>

#include "drafting/draft.hpp"

namespace playproof::drafting {

struct SchemaFile {
  std::string yaml;
  Schema schema;
};

/// Writes the draft in the subset, under `comment`, and compiles that. A field that the compiler refuses is reported
/// where its name was written.
Result<SchemaFile> to_schema_file(const Draft& draft, std::string_view comment);

}  // namespace playproof::drafting
