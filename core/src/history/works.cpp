#include "history/works.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/codes/general.hpp"
#include "base/text.hpp"

namespace playproof::history {
namespace {

bool begins_with(const std::vector<std::string>& plays, const std::vector<std::string>& first) {
  return !first.empty() && first.size() <= plays.size() && std::equal(first.begin(), first.end(), plays.begin());
}

}  // namespace

bool Works::continues(const Work& work, const Run& run) {
  if (work.operation || run.operation) return work.operation == run.operation;
  return work.plays == run.plays || (work.may_lack_plays && begins_with(run.plays, work.plays)) ||
         (run.status != RunStatus::succeeded && begins_with(work.plays, run.plays));
}

std::size_t Works::place(const Run& run) {
  // Of several that it may continue, one with just its plays, or else the one that ran last.
  const auto rank = [&run](const Work& work) { return std::pair(work.plays == run.plays, work.last_placed); };
  std::size_t best = works_.size();
  for (std::size_t index = 0; index < works_.size(); ++index) {
    if (continues(works_[index], run) && (best == works_.size() || rank(works_[index]) > rank(works_[best])))
      best = index;
  }
  if (best == works_.size()) works_.emplace_back().operation = run.operation;
  Work& work = works_[best];
  if (run.plays.size() > work.plays.size()) work.plays = run.plays;
  work.may_lack_plays &= run.status != RunStatus::succeeded;
  work.last_placed = ++placed_;
  return best;
}

std::string Works::name(std::size_t work) const {
  return works_[work].operation.value_or(text::join(works_[work].plays, " + "));
}

Result<Works> for_each_run_of(const Reader& reader, const std::optional<std::string>& operation,
                              const std::function<void(const Run&, std::size_t)>& visit) {
  Works works;
  std::set<std::string> operations;
  reader.for_each_run([&](const Run& run) {
    if (run.operation) operations.insert(*run.operation);
    if (!operation || run.operation == operation) visit(run, works.place(run));
  });
  if (!operation || operations.contains(*operation)) return works;
  return Diagnostic{.code = codes::unknown_operation,
                    .help = text::concat({"The history has no run of `", *operation, "`.",
                                          text::suggestion(*operation, {operations.begin(), operations.end()})})};
}

}  // namespace playproof::history
