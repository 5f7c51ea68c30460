#pragma once

#include <playproof/triage.hpp>

namespace playproof::triaging {

/// The first reason why a run is not `consistent`, and how many more there are. Empty when it is.
std::string explain_check(const RunCheck& check);

/// One note for each state other than `consistent` that a run has, with the state as its code.
Diagnostics notes_on_checks(const Fleet& fleet);

/// What a reader must know so as not to take the groups for more than they are. Each code occurs once.
Diagnostics notes_on(const Fleet& fleet, const Triage& triage);

/// `not_accepted`, or else the name of its state.
std::string_view verdict_of(const RunCheck& check);

}  // namespace playproof::triaging
