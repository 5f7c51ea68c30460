#pragma once

#include "query/subjects.hpp"

namespace playproof::querying {

/// The plan's first expression is `when`, and the rest are `that`.
Question question_of(const Check& check);

/// Puts the reasons at the check's line, where it has one.
Diagnostics placed(Diagnostics reasons, const Check& check);

}  // namespace playproof::querying
