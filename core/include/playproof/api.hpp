#pragma once

/// The boundary that every door calls: the command line, the npm package and a server.
///
/// A request is a plain struct, and its `answer()` gives the answer, or a Result where it can be refused:
///
///     const Validation validation = api::Validate{.schema = &schema, .data = text}.answer();
///
/// A pointer or a view in a request is borrowed for the call, and a pointer is never null. <playproof/words.hpp> gives
/// each answer its text and its exit code.

#include <playproof/api/accepting.hpp>
#include <playproof/api/admission.hpp>
#include <playproof/api/catalogs.hpp>
#include <playproof/api/checking.hpp>
#include <playproof/api/collecting.hpp>
#include <playproof/api/fleets.hpp>
#include <playproof/api/operations.hpp>
#include <playproof/api/runs.hpp>
#include <playproof/api/views.hpp>
#include <playproof/words.hpp>
