#include "triage/notes.hpp"

#include <algorithm>

#include "base/codes/fleets.hpp"
#include "base/codes/imports.hpp"
#include "base/codes/signatures.hpp"
#include "base/text.hpp"
#include "triage/gates.hpp"
#include "triage/hosts.hpp"
#include "triage/work.hpp"
#include "words/reasons.hpp"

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

  void add_run(const RunResult& run, bool excuses_failure) {
    const auto& hosts = run.targets.hosts;
    if (run.cause) add(codes::run_stopped, words::explain_run_cause(run));
    const bool has_recap =
        std::any_of(hosts.begin(), hosts.end(), [](const auto& host) { return host.second.counters; });
    const bool clean =
        std::none_of(hosts.begin(), hosts.end(), [](const auto& host) { return has_trouble(host.second); });
    if (run.status == RunStatus::failed && run.stage == Stage::execution && has_recap && clean && !run.cause) {
      add(codes::failed_with_clean_counters,
          text::concat({run.exit_code ? "Ansible's exit code was " + std::to_string(*run.exit_code) : "The job failed",
                        ", although the counters are clean. No host explains it: read the end of Ansible's output."}));
    }
    if (run.status == RunStatus::unknown && has_recap) {
      add(codes::exit_code_unknown,
          "The source has no exit code, and a green recap does not prove success. Give it with --exit-code.");
    }
    if (run.check_mode == true)
      add(codes::check_mode, "In check mode, changes are predictions: they were not applied.");
    if (run.evidence == EvidenceLevel::observed && run.operation_result) {
      add(codes::reports_observed,
          "Reports were only observed in task results. That is weaker than proof: no final statistic confirms them.");
    }
    for (const Diagnostic& diagnostic : run.diagnostics) {
      const bool matters = excuses_failure || diagnostic.code != codes::play_may_be_abandoned;
      if (!diagnostic.host && matters) add(diagnostic.code, diagnostic.help);
    }
  }

  void add_host(const FleetHost& host, const RunResult& run) {
    const Target& target = *host.target;
    const bool is_lost = target.outcome == Outcome::dropped || target.outcome == Outcome::unreachable;
    if (is_lost && run.targets.basis == Basis::counters && target.failures.empty()) {
      add(codes::outcome_inferred,
          "Dropped and unreachable are an inference from the counters: an unreachable host with ok above 0 reads as "
          "dropped. But debug counts as ok without a connection, and a loop can lose its host with ok still 0.");
    }
    if (target.counters && !target.counters->rescued && !has_diagnostic(run, codes::no_recap)) {
      add(codes::old_recap, "This Ansible does not count rescued and ignored failures, so a green host may hide one.");
    }
  }

  Diagnostics take() { return std::move(notes_); }

 private:
  Diagnostics notes_;
};

void note_repeated_hosts(const Fleet& fleet, std::size_t count, Notes& notes) {
  const bool later_wins = fleet.options().later_wins;
  notes.add(codes::hosts_repeated,
            text::concat({text::count_of(count, "host"), " appeared in more than one run. ",
                          later_wins ? "The later run in the input wins."
                                     : "The later run in the input wins where it is the same work, is not in check "
                                       "mode, and reached the host. Otherwise the worse standing stays."}));
  const auto is_unnamed = [&fleet](std::size_t run) { return !names_its_work(fleet.runs()[run]); };
  for (const FleetHost& host : fleet.hosts()) {
    bool replaced = false;
    bool unnamed = is_unnamed(host.run);
    for (const Appearance& other : host.others) {
      replaced |= other.replaced;
      unnamed |= is_unnamed(other.run);
    }
    if (later_wins || !replaced || !unnamed) continue;
    return notes.add(codes::work_unnamed,
                     "A run names neither its operation nor its plays, so the later run was taken for a retry. If it "
                     "was other work, it may hide a failure.");
  }
}

bool lets_hosts_fall_out(const Triage::Gate& gate) {
  const auto outcome = named<Outcome>(std::string_view(gate.name).substr(gate.name.rfind(':') + 1));
  return gate.passed && gate.count > 0 && outcome && fell_out(*outcome);
}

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

std::string explain_check(const RunCheck& check) {
  const Diagnostics& reasons = check.acceptance.refused() ? check.acceptance.refusals : check.diagnostics;
  if (reasons.empty()) return "";
  const Diagnostic& first = reasons.front();
  const std::string place =
      text::concat({first.host.value_or(""), first.host && first.path ? " " : "", first.path.value_or("")});
  const std::size_t more = reasons.size() - 1;
  return text::concat({place, place.empty() ? "" : ": ", first.help,
                       more > 0 ? text::concat({" (And ", text::count_of(more, "more problem"), ".)"}) : ""});
}

std::string_view verdict_of(const RunCheck& check) {
  return check.acceptance.refused() ? codes::not_accepted : name_of(check.state);
}

Diagnostics notes_on_checks(const Fleet& fleet) {
  Diagnostics notes;
  for (const std::string_view verdict : {std::string_view(codes::not_accepted), name_of(CheckState::inconsistent),
                                         name_of(CheckState::schema_changed), name_of(CheckState::not_checked)}) {
    const auto is_so = [verdict](const RunCheck& check) { return verdict_of(check) == verdict; };
    const auto& checks = fleet.checks();
    const auto first = std::find_if(checks.begin(), checks.end(), is_so);
    if (first == checks.end()) continue;
    const auto others = static_cast<std::size_t>(std::count_if(first, checks.end(), is_so) - 1);
    const std::string run = checks.size() == 1 ? "the run" : "run " + std::to_string(first - checks.begin() + 1);
    notes.push_back(
        {.code = std::string(verdict),
         .help = text::concat({"The check of ", run, others > 0 ? " and of " + text::count_of(others, "other run") : "",
                               " is `", verdict, "`. ", explain_check(*first)})});
  }
  return notes;
}

Diagnostics notes_on(const Fleet& fleet, const Triage& triage) {
  Notes notes;
  for (const Diagnostic& note : notes_on_checks(fleet)) notes.add(note.code, note.help);
  if (!triage.repeated.empty()) note_repeated_hosts(fleet, triage.repeated.size(), notes);
  if (lacks_slice(fleet))
    notes.add(codes::slice_absent,
              "Not every slice of a sliced launch is here. Import its workflow job to get them all.");
  const bool excuses_failure = std::any_of(triage.gates.begin(), triage.gates.end(), lets_hosts_fall_out);
  for (std::size_t run = 0; run < fleet.runs().size(); ++run) {
    if (!fleet.superseded(run)) notes.add_run(fleet.runs()[run], excuses_failure);
  }
  for (const FleetHost& host : fleet.hosts()) notes.add_host(host, fleet.runs()[host.run]);
  return notes.take();
}

}  // namespace playproof::triaging
