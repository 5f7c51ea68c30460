#include <playproof/fleet.hpp>

#include <algorithm>
#include <map>
#include <span>
#include <tuple>
#include <utility>

#include "base/codes/imports.hpp"
#include "base/codes/results.hpp"
#include "json/simd.hpp"
#include "triage/gates.hpp"
#include "triage/hosts.hpp"
#include "triage/work.hpp"

namespace playproof {
namespace {

using triaging::began_before;
using triaging::is_redacted;

struct Named {
  std::string_view name;
  Appearance appearance;
};

/// Both maps are in order, and nearly always have the same hosts.
void add_appearances(const RunResult& run, std::size_t index, std::vector<Named>& all) {
  static const std::map<std::string, Entry> kNoReports;
  const std::map<std::string, Entry>& reports = run.operation_result ? run.operation_result->hosts : kNoReports;
  auto next = reports.begin();
  for (const auto& [name, target] : run.targets.hosts) {
    const bool is_next = next != reports.end() && json::simd::equal_text(next->first, name);
    const auto report = is_next ? next : reports.find(name);
    if (report != reports.end()) next = std::next(report);
    all.push_back({name, {index, &target, report != reports.end() ? &report->second : nullptr}});
  }
}

RunCheck unchecked(const RunResult& run) {
  if (!run.operation_result) return {.state = CheckState::consistent};
  return {.diagnostics = {{.code = codes::not_checked, .help = "The reports were not checked against a contract."}}};
}

/// Format 1.0 has no plays, so without an operation nothing tells a retry from other work.
bool keeps_plain_rule(const RunResult& run) { return run.version == ResultVersion::v1_0 && !run.operation; }

/// What a console log shows although the names do not: another playbook with the same plays, or an ad hoc command.
bool is_other_work(const RunResult& first, const RunResult& second) {
  return second.source == Source::console &&
         (triaging::has_diagnostic(second, codes::other_tasks) ||
          (triaging::has_diagnostic(second, codes::no_recap) && !triaging::has_diagnostic(first, codes::no_recap)));
}

/// Whether it failed or was lost, and is not known to be as it was before.
bool may_be_half_changed(const Target& target) {
  if (triaging::rank_of(target.outcome) > triaging::rank_of(Outcome::unreachable)) return false;
  return target.impact ? triaging::was_touched(target) : target.outcome != Outcome::unreachable;
}

/// Settles the standing of a host from the runs that have it.
class Referee {
 public:
  explicit Referee(const Fleet& fleet) : fleet_(fleet) {}

  FleetHost settle(std::span<const Named> sightings) const {
    const auto& [name, first] = sightings.front();
    if (sightings.size() == 1) return {name, first.target, first.report, first.run};
    std::vector<Appearance> all;
    for (const Named& each : sightings) all.push_back(each.appearance);
    return settle(name, std::move(all));
  }

 private:
  FleetHost settle(std::string_view name, std::vector<Appearance> all) const {
    std::vector<Appearance*> counting;
    for (Appearance& later : all) {
      std::erase_if(counting, [&](Appearance* earlier) { return earlier->replaced = replaces(name, later, *earlier); });
      counting.push_back(&later);
    }
    // Of equals, the fresher one stands, and then the later input.
    const auto stands_before = [this](const Appearance* left, const Appearance* right) {
      if (health_of(*left) != health_of(*right)) return health_of(*left) < health_of(*right);
      return triaging::is_fresher(fleet_.runs()[left->run], fleet_.runs()[right->run]);
    };
    const Appearance* worst = *std::min_element(counting.rbegin(), counting.rend(), stands_before);
    FleetHost host{name, worst->target, worst->report, worst->run, true};
    all.erase(all.begin() + (worst - all.data()));
    host.others = std::move(all);
    return host;
  }

  bool replaces(std::string_view host, const Appearance& later, const Appearance& earlier) const {
    const RunResult& first = fleet_.runs()[earlier.run];
    const RunResult& second = fleet_.runs()[later.run];
    if (is_pasted_into(later.run, earlier.run)) return false;
    if (fleet_.options().later_wins) return true;
    const bool is_stored = fleet_.checks()[later.run].stored;
    if (is_redacted(host) && (is_stored || fleet_.checks()[earlier.run].stored)) return false;
    if (keeps_plain_rule(first) || keeps_plain_rule(second)) return true;
    if (began_before(second, first)) return false;
    // Nothing tells one ad hoc command from another.
    if (triaging::has_diagnostic(first, codes::no_recap) && earlier.target->outcome == Outcome::failed) return false;
    if (second.check_mode == true || !triaging::was_reached(*later.target) || is_other_work(first, second))
      return false;
    // A retry that fell out before it changed anything leaves the host as the earlier run left it.
    const bool did_nothing = triaging::fell_out(later.target->outcome) && later.target->impact == Impact::none;
    if (did_nothing && may_be_half_changed(*earlier.target)) return false;
    if (!triaging::names_its_work(first)) return true;
    if (!triaging::names_its_work(second)) return is_stored;
    const bool is_named_in_secret = first.operation && second.operation
                                        ? is_redacted(*first.operation)
                                        : std::any_of(first.plays.begin(), first.plays.end(), is_redacted);
    return !is_named_in_secret && triaging::repeats_work(first, second.operation, second.plays);
  }

  /// A host can print anything into a log, a result too.
  bool is_pasted_into(std::size_t result, std::size_t log) const {
    const std::vector<RunCheck>& checks = fleet_.checks();
    return checks[result].stored && !checks[log].stored && fleet_.runs()[log].source == Source::console &&
           checks[result].input == checks[log].input;
  }

  /// Lower is worse.
  std::tuple<bool, bool, bool, std::size_t> health_of(const Appearance& appearance) const {
    const Target& target = *appearance.target;
    return {!may_be_half_changed(target), !triaging::is_gated(target.outcome),
            !triaging::has_own_report_problem(appearance, fleet_.runs()[appearance.run]),
            triaging::rank_of(target.outcome)};
  }

  const Fleet& fleet_;
};

}  // namespace

Fleet Fleet::of(std::vector<CheckedRun> runs, FleetOptions options) {
  if (runs.size() == 1) return {std::move(runs.front().alone_), {runs.front().check()}, options};
  std::vector<RunCheck> checks;
  std::vector<RunResult> results;
  for (CheckedRun& run : runs) {
    checks.push_back(run.check());
    results.push_back(std::move(run).result());
  }
  return {std::make_shared<const std::vector<RunResult>>(std::move(results)), std::move(checks), options};
}

Fleet::Fleet(std::vector<RunResult> runs, FleetOptions options)
    : Fleet(std::make_shared<const std::vector<RunResult>>(std::move(runs)), {}, options) {}

Fleet::Fleet(std::shared_ptr<const std::vector<RunResult>> runs, std::vector<RunCheck> checks, FleetOptions options)
    : checks_(std::move(checks)), runs_(std::move(runs)), options_(options) {
  std::vector<Named> all;
  for (std::size_t index = 0; index < runs_->size(); ++index) {
    const RunResult& run = (*runs_)[index];
    if (index == checks_.size()) checks_.push_back(unchecked(run));
    superseded_.push_back(!run.targets.hosts.empty());
    if (index == 0) all.reserve(run.targets.hosts.size());
    add_appearances(run, index, all);
  }
  if (runs_->size() > 1) {
    std::sort(all.begin(), all.end(), [](const Named& left, const Named& right) {
      return std::tie(left.name, left.appearance.run) < std::tie(right.name, right.appearance.run);
    });
  }
  hosts_.reserve(all.size());
  for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
    end = first + 1;
    while (end < all.size() && runs_->size() > 1 && all[end].name == all[first].name) ++end;
    const FleetHost& host = hosts_.emplace_back(Referee(*this).settle({&all[first], end - first}));
    superseded_[host.run] = false;
    for (const Appearance& other : host.others) {
      if (!other.replaced) superseded_[other.run] = false;
    }
  }
}

const FleetHost* Fleet::find(std::string_view name) const {
  const auto found =
      std::partition_point(hosts_.begin(), hosts_.end(), [name](const FleetHost& host) { return host.name < name; });
  return found != hosts_.end() && found->name == name ? &*found : nullptr;
}

}  // namespace playproof
