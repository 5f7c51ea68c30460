#pragma once

#include <string_view>

namespace playproof::intake {

/// False when the bundled catalog has no operation or label of this name. It does not compile the catalog, which takes
/// longer than checking most results.
bool may_be_bundled(std::string_view name);

}  // namespace playproof::intake
