#pragma once

#include <playproof/catalog.hpp>
#include <playproof/run_result.hpp>
#include <playproof/schema.hpp>
#include <playproof/verify.hpp>

#include <string>
#include <string_view>

/// Every answer of the library has a `to_json` beside its type. Here it gets its text for people and its exit code.
namespace playproof {

enum class Exit { accepted = 0, rejected = 1, could_not_check = 2 };

struct TextStyle {
  bool colour = false;
};

/// The library's version, such as `0.1.0`.
std::string_view version();

/// What this build speaks, the limits that it enforces, and what it was tested against.
struct Capabilities {};
std::string to_json(Capabilities);

// Text ends with a newline. Control characters from the input are escaped, so it is safe on a terminal.
std::string to_text(const Diagnostics& diagnostics, TextStyle style = {});
std::string to_text(const Validation& validation, TextStyle style = {});
std::string to_text(const Verification& verification, TextStyle style = {});
std::string to_text(const Catalog& catalog, TextStyle style = {});
/// The summary that ends a run: counts and, for each report that is not available, why and what to do.
std::string to_text(const RunResult& result, TextStyle style = {});

Exit exit_code(const Validation& validation);
Exit exit_code(const Verification& verification);
Exit exit_code(const RunResult& result);

/// Compact JSON laid out with two-space indentation, as `JSON.stringify(value, null, 2)` does.
std::string indent_json(std::string_view compact_json);

}  // namespace playproof
