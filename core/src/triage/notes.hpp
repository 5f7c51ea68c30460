#pragma once

#include <playproof/triage.hpp>

namespace playproof::triaging {

/// What a reader must know so as not to take the groups for more than they are. Each code occurs once.
Diagnostics notes_on(const Fleet& fleet, const Triage& triage);

}  // namespace playproof::triaging
