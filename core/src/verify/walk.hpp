#pragma once

#include <playproof/run_result.hpp>

#include <string_view>

#include "verify/cursor.hpp"
#include "verify/host_list.hpp"

/// The one pass over a result that `verify` and `read_result` share.
namespace playproof::verifier {

inline constexpr std::string_view kUnsupportedVersion = "unsupported_version";

/// What a result is checked against. Whatever is null is taken from the result, or not checked.
struct Expectation {
  const Schema* schema = nullptr;
  const Declaration* declaration = nullptr;
  const std::string* operation = nullptr;  ///< With no schema, it declares no report.
  Secrets secrets;
  bool keep = false;  ///< Store hosts, labels and diagnostics in `Claims::run`, rather than only counting them.
};

/// What a result says, as far as its shape let it be read.
struct Claims {
  RunResult run;
  HostList targets;
  std::array<std::uint32_t, kNames<Outcome>.size()> outcomes{};
  HostList reporting_hosts;
  StatusCounts statuses;
};

/// Reads an `aim_operation_result_v1` object and checks everything that needs nothing outside it.
void walk_reports(Cursor& cursor, const Expectation& expected, Claims& claims);

/// Reads a RunResult.
void walk_run(Cursor& cursor, const Expectation& expected, Claims& claims);

/// Checks that the parts of a RunResult of the right shape agree with each other.
void check_agreement(Cursor& cursor, const Claims& claims);

/// Why a host with these counters cannot have this outcome; empty when it can.
std::string_view outcome_conflict(const Target& target);

}  // namespace playproof::verifier
