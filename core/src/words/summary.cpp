#include <playproof/words.hpp>

#include <map>
#include <tuple>

#include "base/codes/runs.hpp"
#include "base/text.hpp"
#include "words/reasons.hpp"
#include "words/style.hpp"

namespace playproof {
namespace {

constexpr std::size_t kReasonsPerReport = 3;
constexpr std::size_t kHostsPerGroup = 10;
constexpr std::size_t kGroupsShown = 25;

std::string headline(const RunResult& result, TextStyle style) {
  std::string verdict(name_of(result.status));
  if (result.stage && result.status == RunStatus::failed) verdict += text::concat({" at ", name_of(*result.stage)});
  const bool succeeded = result.status == RunStatus::succeeded;
  const words::Tone tone = succeeded                             ? words::Tone::good
                           : result.status == RunStatus::unknown ? words::Tone::warning
                                                                 : words::Tone::bad;
  std::string out =
      text::concat({text::printable(result.operation.value_or("The run")), ": ", words::paint(verdict, tone, style)});
  if (result.exit_code && !succeeded)
    out += text::concat({" (Ansible's exit code was ", std::to_string(*result.exit_code), ")"});
  return out + (result.check_mode == true ? ", in check mode: changes are predictions\n" : "\n");
}

std::string count_outcomes(const Targets& targets) {
  std::array<std::size_t, kNames<Outcome>.size()> hosts{};
  for (const auto& [name, target] : targets.hosts) ++hosts[static_cast<std::size_t>(target.outcome)];
  std::vector<std::string> parts;
  for (std::size_t outcome = 0; outcome < hosts.size(); ++outcome) {
    if (hosts[outcome] > 0)
      parts.push_back(text::concat({std::to_string(hosts[outcome]), " ", kNames<Outcome>[outcome]}));
  }
  return parts.empty() ? "none" : text::join(parts, ", ");
}

/// The first names of a long list, and how many more there are.
std::string name_some(std::vector<std::string> names, TextStyle style) {
  const std::size_t hidden = names.size() - std::min(names.size(), kHostsPerGroup);
  names.resize(names.size() - hidden);
  return text::concat({words::paint(text::join(names, ", "), words::Tone::strong, style),
                       hidden > 0 ? " and " + std::to_string(hidden) + " more" : ""});
}

/// Why the run stopped, and a paragraph for the hosts of each cause that did not finish.
std::string explain_failures(const RunResult& result, TextStyle style) {
  std::map<std::tuple<Outcome, Cause, std::optional<Impact>>, std::vector<std::string>> by_cause;
  for (const auto& [name, target] : result.targets.hosts) {
    const bool carried_on = target.outcome == Outcome::rescued || target.outcome == Outcome::ignored;
    if (target.cause && !carried_on)
      by_cause[{target.outcome, *target.cause, target.impact}].push_back(text::printable(name));
  }
  std::string out = result.cause ? words::explain_run_cause(result) + "\n" : "";
  for (const auto& [key, names] : by_cause) {
    const auto& [outcome, cause, impact] = key;
    out += text::concat({name_some(names, style), ": ", words::paint(name_of(outcome), words::Tone::bad, style), ", ",
                         name_of(cause), "\n  ", message_of(cause), " ", remedy_of(cause), "\n"});
    if (impact) out += text::concat({"  ", message_of(*impact), "\n"});
  }
  return out;
}

std::string why_unavailable(const Entry& entry, const Target* target) {
  switch (entry.status) {
    case EntryStatus::missing: return text::printable(words::why_missing(target));
    case EntryStatus::not_started: return "Nothing ran. Correct the error above and run again.";
    case EntryStatus::indeterminate:
      return "The evidence is not whole, and work may have been done. Inspect before you run again.";
    default: return std::string(message_of(entry.error.value_or(ErrorCode::invalid)));
  }
}

/// Gathers the reports that are not available, so that those with the same reasons share a paragraph.
class Unavailable {
 public:
  explicit Unavailable(TextStyle style) : style_(style) {}

  void add(const std::string& name, const Entry& entry, const Target* target, const Diagnostics& diagnostics) {
    if (entry.status == EntryStatus::available) return;
    std::string reasons = text::concat({": ", words::paint(name_of(entry.status), words::Tone::warning, style_), "\n"});
    if (diagnostics.empty()) reasons += text::concat({"  ", why_unavailable(entry, target), "\n"});
    const std::vector<std::string> lines = words::describe(diagnostics, style_);
    for (std::size_t index = 0; index < lines.size() && index < kReasonsPerReport; ++index) {
      reasons += text::concat({"  ", lines[index], "\n"});
    }
    if (lines.size() > kReasonsPerReport)
      reasons += text::concat({"  and ", std::to_string(lines.size() - kReasonsPerReport), " more in the result\n"});
    const auto [group, is_new] = names_.try_emplace(reasons);
    if (is_new) order_.push_back(reasons);
    group->second.push_back(text::printable(name));
  }

  std::string text() const {
    std::string out;
    for (std::size_t index = 0; index < order_.size() && index < kGroupsShown; ++index) {
      out += name_some(names_.at(order_[index]), style_) + order_[index];
    }
    return order_.size() > kGroupsShown
               ? out + "More reports are not available: `playproof triage` on the result lists them.\n"
               : out;
  }

 private:
  TextStyle style_;
  std::map<std::string, std::vector<std::string>> names_;
  std::vector<std::string> order_;
};

}  // namespace

std::string to_text(const RunResult& result, TextStyle style) {
  std::string out = text::concat({headline(result, style), "Hosts: ", count_outcomes(result.targets), "\n"});
  const OperationResult none;
  const OperationResult& reports = result.operation_result ? *result.operation_result : none;
  if (const StatusCounts counts = count_statuses(reports); counts.total() > 0) {
    const bool observed = result.evidence == EvidenceLevel::observed;
    out += text::concat({"Reports: ", words::describe(counts),
                         observed ? " (observed only: no final statistic confirms them)\n" : "\n"});
  }

  std::map<std::string, Diagnostics> by_host;
  Diagnostics general;
  for (Diagnostic diagnostic : result.diagnostics) {
    if (diagnostic.code == codes::report_missing) continue;  // The host's outcome gives better advice.
    const auto entry = diagnostic.host ? reports.hosts.find(*diagnostic.host) : reports.hosts.end();
    const bool explains_entry = entry != reports.hosts.end() && entry->second.status != EntryStatus::available;
    if (explains_entry) diagnostic.host.reset();
    if (explains_entry || general.size() < kGroupsShown)
      (explains_entry ? by_host[entry->first] : general).push_back(std::move(diagnostic));
  }
  Unavailable unavailable(style);
  for (const auto& [host, entry] : reports.hosts) {
    const auto target = result.targets.hosts.find(host);
    unavailable.add(host, entry, target != result.targets.hosts.end() ? &target->second : nullptr, by_host[host]);
  }
  if (reports.global) unavailable.add("The global report", *reports.global, nullptr, {});
  return text::concat({out, explain_failures(result, style), to_text(general, style), unavailable.text()});
}

}  // namespace playproof
