#include "importers/report_trail.hpp"

#include "base/codes/imports.hpp"
#include "json/tree.hpp"

namespace playproof::importers {
namespace {

/// In the order of ReportTrail::doubts.
enum class Doubt : std::uint8_t { emptied, lost, censored, unproven };

bool same_value(const std::string& left, const std::string& right) {
  if (left == right) return true;
  const Result<Json> one = json::parse(left);
  const Result<Json> other = json::parse(right);
  return one && other && json::canonical(*one) == json::canonical(*other);
}

}  // namespace

Diagnostics ReportTrail::doubts() {
  return {{.code = codes::result_emptied,
           .help = "ansible-runner emptied a task result that was longer than MAX_EVENT_RES, and it may have held the "
                   "report. Raise MAX_EVENT_RES, or publish less."},
          {.code = codes::result_lost,
           .help = "A set_stats task began, but its result is not among the events. ansible-runner drops a result that "
                   "JSON cannot hold, such as bytes or a set."},
          {.code = codes::censored_after_publication,
           .help = "A no_log task succeeded after the publication and may have replaced it, which this source cannot "
                   "show. Publish last, or use the playproof callback."},
          {.code = codes::publisher_unproven,
           .help = "This source does not show whether the publisher was the builtin set_stats or a plugin of that "
                   "name. Write it as ansible.builtin.set_stats."}};
}

void ReportTrail::add(const Observation& seen) {
  if (seen.phase == Phase::start) unanswered_publishers_ += seen.named_set_stats;
  if (seen.phase != Phase::result) return;
  unanswered_publishers_ -= seen.named_set_stats;
  if (seen.status != TaskStatus::ok) return;
  const bool published = !seen.publications.empty();
  publisher_emptied_ |= seen.emptied && seen.named_set_stats;
  publisher_resolved_ |= published && seen.identity == Identity::resolved;
  publisher_unproven_ |= published && seen.identity == Identity::unproven;
  censored_since_ = !published && (censored_since_ || seen.censored);
  emptied_since_ = !published && (emptied_since_ || seen.emptied);
}

void ReportTrail::settle(reconciler::Slot& slot, const Ending& ending) const {
  using reconciler::Final;
  const bool reconciled = ending.shows_final;
  if (reconciled && ending.final_envelope == nullptr) {
    slot.final = Final::absent;
  } else if (reconciled) {
    slot.final = same_value(slot.envelope, *ending.final_envelope) ? Final::same : Final::different;
  }

  // A report that is already withheld or invalid stays so, whatever else happened to it.
  const bool clean = slot.publications == 1 && !slot.sensitive && !slot.foreign && !slot.looped && !slot.aggregated &&
                     !slot.wrong_scope && slot.final != Final::different;
  const auto doubt = [&slot](Doubt reason) { slot.doubt = static_cast<std::uint8_t>(reason); };
  if (publisher_emptied_ || (!reconciled && emptied_since_)) return doubt(Doubt::emptied);
  if (ending.accounted && unanswered_publishers_ > 0) return doubt(Doubt::lost);
  if (clean && !reconciled && censored_since_) return doubt(Doubt::censored);
  if (clean && (publisher_unproven_ || (publisher_resolved_ && !ending.trusts_resolution))) doubt(Doubt::unproven);
}

}  // namespace playproof::importers
