#pragma once

#include <playproof/fleet.hpp>

#include <optional>
#include <string>
#include <string_view>

/// Questions about one host that triage, retries and reports share.
namespace playproof::triaging {

/// Its place in kWorstFirst.
std::size_t rank_of(Outcome outcome);

/// Whether the outcome fails triage unless it is allowed.
bool is_gated(Outcome outcome);

/// Whether a host with this outcome left the run before its end.
bool fell_out(Outcome outcome);

/// Whether the run is known to have done anything on the host. A skipped task makes no connection.
bool was_reached(const Target& target);

/// Whether its impact is `possible` or `changed`.
bool was_touched(const Target& target);

/// Whether a host's counters show a failure or a lost connection.
bool has_trouble(const Target& target);

/// Available, or missing and optional.
bool is_acceptable(const Entry& report, const RunResult& run);

/// Whether a report is at fault although the host did all its work, so that the outcome does not explain it.
bool has_own_report_problem(const Appearance& appearance, const RunResult& run);

/// Whether a later run replaced this one for the host.
bool was_replaced(const FleetHost& host, std::size_t run);

/// The failure that gave the host its outcome; null when there is none.
const Failure* deciding_failure(const Target& target);

/// The cause of that failure, where the source tells.
std::optional<Cause> deciding_cause(const Target& target);

/// Where the host failed, was lost, or was last seen; null when that is not known.
const TaskLocation* deciding_task(const Target& target);

/// `ansible.log:412`, or `line 412 of the log` when the log itself is not the run's input.
std::optional<std::string> place_in_log(const Failure& failure, const RunCheck& check);

/// The host's inventory groups, from any run that knows them; null when none does.
const std::vector<std::string>* groups_of(const FleetHost& host);

/// False also when its groups are not known. Every host is in `all`.
bool is_in_group(const FleetHost& host, std::string_view group);

/// Why a rule about this group could never apply, unless a host is in it or there are no hosts.
std::optional<std::string> explain_absent_group(const Fleet& fleet, std::string_view group);

/// Names that were redacted look alike, whatever they were.
inline bool is_redacted(std::string_view name) { return name.starts_with("[REDACTED]"); }

/// Inputs may be named or listed in any order.
inline bool began_before(const RunResult& run, const RunResult& other) {
  return run.started_at && other.started_at && *run.started_at < *other.started_at;
}

/// Whether it shows better how a host is now: it is real and the other is in check mode, or else it began later.
inline bool is_fresher(const RunResult& run, const RunResult& other) {
  const bool is_dry = run.check_mode == true;
  return is_dry != (other.check_mode == true) ? !is_dry : began_before(other, run);
}

}  // namespace playproof::triaging
