#include "triage/notes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "triage/gates.hpp"
#include "triage/reports.hpp"

namespace playproof::triaging {
namespace {

constexpr std::size_t kMostNotes = 30;
constexpr std::size_t kMostSlices = 1000;

class Notes {
 public:
  void add(std::string_view code, std::string_view help) {
    const bool known =
        std::any_of(notes_.begin(), notes_.end(), [code](const Diagnostic& note) { return note.code == code; });
    if (!known && notes_.size() < kMostNotes) notes_.push_back({.code = std::string(code), .help = std::string(help)});
  }

  void add_run(const RunResult& run) {
    const auto& hosts = run.targets.hosts;
    const bool has_recap =
        std::any_of(hosts.begin(), hosts.end(), [](const auto& host) { return host.second.counters; });
    const bool clean =
        std::none_of(hosts.begin(), hosts.end(), [](const auto& host) { return has_trouble(host.second); });
    if (run.status == RunStatus::failed && run.stage == Stage::execution && has_recap && clean) {
      add("failed_with_clean_counters",
          text::concat({run.exit_code ? "Ansible's exit code was " + std::to_string(*run.exit_code) : "The job failed",
                        ", although the counters are clean. No host explains it: read the end of Ansible's output."}));
    }
    if (run.status == RunStatus::unknown && has_recap) {
      add("exit_code_unknown",
          "The source has no exit code, and a green recap does not prove success. Give it with --exit-code.");
    }
    if (run.check_mode == true) add("check_mode", "In check mode, changes are predictions: they were not applied.");
    if (run.evidence == EvidenceLevel::observed && run.operation_result) {
      add("reports_observed",
          "Reports were only observed in task results. That is weaker than proof: no final statistic confirms them.");
    }
    for (const Diagnostic& diagnostic : run.diagnostics) {
      if (!diagnostic.host) add(diagnostic.code, diagnostic.help);
    }
  }

  void add_host(const FleetHost& host, Basis basis) {
    const Target& target = *host.target;
    if (basis == Basis::counters && (target.outcome == Outcome::dropped || target.outcome == Outcome::unreachable)) {
      add("outcome_inferred",
          "Dropped and unreachable are an inference from the counters: an unreachable host with ok above 0 reads as "
          "dropped. But debug counts as ok without a connection, and a loop can lose its host with ok still 0.");
    }
    if (target.counters && !target.counters->rescued) {
      add("old_recap", "This Ansible does not count rescued and ignored failures, so a green host may hide one.");
    }
  }

  Diagnostics take() { return std::move(notes_); }

 private:
  Diagnostics notes_;
};

/// Whether some AWX job says that it is one of more slices than there are.
bool lacks_slice(const Fleet& fleet) {
  std::vector<std::string_view> slices;
  for (const RunResult& run : fleet.runs()) {
    const auto slice = run.meta.find("awx_slice");
    if (slice != run.meta.end() && std::find(slices.begin(), slices.end(), slice->second) == slices.end())
      slices.push_back(slice->second);
    if (slices.size() > kMostSlices) return false;
  }
  return std::any_of(slices.begin(), slices.end(), [&slices](std::string_view slice) {
    return text::parse_count(slice.substr(slice.find('/') + 1)).value_or(0) > slices.size();
  });
}

}  // namespace

Diagnostics notes_on(const Fleet& fleet, const Triage& triage) {
  Notes notes;
  if (!triage.repeated.empty()) {
    notes.add("hosts_repeated", text::concat({text::count_of(triage.repeated.size(), "host"),
                                              " appeared in more than one run. The later run in the input wins."}));
  }
  if (lacks_slice(fleet))
    notes.add("slice_absent", "Not every slice of a sliced launch is here. Import its workflow job to get them all.");
  const std::vector<bool> superseded = superseded_runs(fleet);
  for (std::size_t run = 0; run < fleet.runs().size(); ++run) {
    if (!superseded[run]) notes.add_run(fleet.runs()[run]);
  }
  for (const FleetHost& host : fleet.hosts()) notes.add_host(host, fleet.runs()[host.run].targets.basis);
  return notes.take();
}

}  // namespace playproof::triaging
