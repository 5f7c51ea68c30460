#pragma once

#include <playproof/checked_run.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// What becomes of `FILE.sig` when results are written.
namespace playproof::cli {

/// Call it once `path` holds `bytes`. It writes their signature or, without one, removes one that is of the file's
/// earlier content.
Result<Done> settle_signature(const std::string& path, std::string_view bytes,
                              const std::optional<std::string>& signature = {});

/// Tells the user of each signed input among these runs that its signature does not go with what is written.
void tell_of_dropped_signatures(const std::vector<RunCheck>& rewritten);

}  // namespace playproof::cli
