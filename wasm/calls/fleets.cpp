#include <playproof/triage.hpp>

#include <array>

#include "calls/options.hpp"
#include "calls/runs.hpp"
#include "json/writer.hpp"

namespace playproof::calls {
namespace {

Answer import_inputs(Session& session, const Arguments& arguments) {
  const Result<std::vector<RunResult>> runs = read_runs(session, arguments, arguments.from(kFirstInput));
  if (!runs) return runs.diagnostics();
  json::Writer out;
  out.begin_array();
  for (const RunResult& run : *runs) out.raw(to_json(run));
  return out.end_array().take();
}

/// The options also have `allow`, `expect` and `expectHosts`.
Answer triage_inputs(Session& session, const Arguments& arguments) {
  Options options(arguments[kOptions]);
  Gates gates;
  options.read("allow", gates.allow);
  options.read("expect", gates.expect);
  options.read("expectHosts", gates.expect_hosts);
  if (!options.problems().empty()) return options.problems();
  const Result<Fleet> fleet = read_fleet(session, arguments, arguments.from(kFirstInput));
  if (!fleet) return fleet.diagnostics();
  return json_of(triage(*fleet, gates));
}

/// ({hosts})
Answer limit_hosts(Session& /*session*/, const Arguments& arguments) {
  Options options(arguments[0]);
  std::vector<std::string> hosts;
  options.read("hosts", hosts);
  if (!options.problems().empty()) return options.problems();
  return limit_list(hosts);
}

constexpr std::array kFleetCalls = {
    Call{"import", import_inputs},
    Call{"triage", triage_inputs},
    Call{"limitList", limit_hosts},
};

}  // namespace

std::span<const Call> fleet_calls() { return kFleetCalls; }

}  // namespace playproof::calls
