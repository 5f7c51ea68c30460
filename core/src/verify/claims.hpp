#pragma once

#include <playproof/run_result.hpp>

#include <optional>
#include <string>
#include <vector>

#include "verify/cursor.hpp"
#include "verify/host_list.hpp"
#include "verify/impacts.hpp"
#include "verify/outcomes.hpp"
#include "verify/outline.hpp"

/// Reading: the one pass over a result's text. It checks each value's shape and each report's data, and leaves what
/// the parts say of each other to judge.hpp.
namespace playproof::verifier {

/// What a result is checked against. Whatever is null is taken from the result, or not checked.
struct Expectation {
  const Schema* schema = nullptr;
  const Declaration* declaration = nullptr;
  const std::string* operation = nullptr;  ///< With no schema, it declares no report.
  Secrets secrets;
  bool keep = false;    ///< Store hosts, labels and diagnostics in `Claims::run`, rather than only counting them.
  bool locate = false;  ///< Note where each host lies, for an Outline.
};

/// What a result says, as far as its shape let it be read.
struct Claims {
  RunResult run;
  bool has_null_reports = false;
  HostList targets;
  std::size_t targets_with_impact = 0;  ///< Those that have the keys of version 1.1.
  OutcomeClaims outcomes;
  ImpactClaims impacts;
  HostList reporting_hosts;
  StatusCounts statuses;

  /// With Expectation::locate, in the order of `targets` and of `reporting_hosts`.
  std::vector<const char*> target_places;
  std::vector<EntryPlace> entry_places;
  std::optional<EntryPlace> global_place;

  /// With Expectation::keep, the hosts whose entry is at fault. The global entry has no name.
  std::vector<std::optional<std::string>> rejected;
  bool all_rejected = false;      ///< The reports are not those that the contract declares.
  std::size_t report_faults = 0;  ///< How many of Cursor::faults concern the reports alone.
};

/// What stands in for a report that is at fault.
inline Entry rejected_entry() { return {EntryStatus::invalid, ErrorCode::invalid}; }

/// Hosts mostly come in order.
template <class Value>
void append(std::map<std::string, Value>& hosts, std::string_view host, Value&& value) {
  hosts.emplace_hint(hosts.end(), host, std::forward<Value>(value));
}

void read_run(Cursor& cursor, const Expectation& expected, Claims& claims);
void read_targets(Cursor& cursor, const Expectation& expected, Claims& claims);
/// Reads an `aim_operation_result_v1` object, and checks everything that needs nothing outside it.
void read_reports(Cursor& cursor, const Expectation& expected, Claims& claims);

}  // namespace playproof::verifier
