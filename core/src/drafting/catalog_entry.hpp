#pragma once

#include <playproof/result.hpp>

#include <string>
#include <string_view>

#include "json/tree.hpp"

namespace playproof::drafting {

/// The text of a catalog with one more operation, in that text's own style. No comment or other entry changes. An
/// empty text becomes a new catalog. The name must be new.
Result<std::string> with_operation(std::string_view catalog, std::string_view file_name, const std::string& name,
                                   const Json& entry);

}  // namespace playproof::drafting
