#pragma once

#include <optional>
#include <string_view>

#include "stream/labels.hpp"

namespace playproof::stream {

/// What a recording says of its run. Nothing for a stream file, or where `reconcile` would refuse the text.
std::optional<Header> header_of(std::string_view recording);

}  // namespace playproof::stream
