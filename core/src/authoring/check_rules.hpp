#pragma once

#include <playproof/authoring.hpp>

#include "authoring/findings.hpp"

namespace playproof::authoring {

/// Compiles the checks files of `options` against the catalog. Fails when one that was named cannot be read.
Result<Done> lint_checks(const Project& project, const Catalog& catalog, const LintOptions& options, Findings findings);

}  // namespace playproof::authoring
