#pragma once

#include <string_view>

#include "yaml/builder.hpp"

/// The two sources of a Builder's events. Both throw Refusal.
namespace playproof::yaml {

/// `text` is known to be well-formed JSON.
void read_json(std::string_view text, Builder& builder);

/// `text` is UTF-8 without a byte-order mark. Tags other than YAML's own are refused unless `keep_tags`.
void read_yaml(std::string_view text, bool keep_tags, Builder& builder);

}  // namespace playproof::yaml
