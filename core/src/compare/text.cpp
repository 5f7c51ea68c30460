#include <playproof/compare.hpp>

#include <algorithm>

#include "base/text.hpp"
#include "words/style.hpp"

namespace playproof {
namespace {

constexpr std::size_t kHostsListed = 200;
constexpr std::size_t kFieldsListed = 20;
constexpr std::size_t kValueBytes = 160;

template <class Enum>
std::string_view name_or_none(const std::optional<Enum>& value) {
  return value ? name_of(*value) : "none";
}

std::string excerpt(std::string_view value) {
  if (value.size() <= kValueBytes) return text::printable(value);
  std::size_t end = kValueBytes;
  while (end > 0 && (static_cast<unsigned char>(value[end]) & 0xC0) == 0x80) --end;
  return text::printable(value.substr(0, end)) + "...";
}

std::string describe_field(const FieldChange& field) {
  const std::string place = field.label.empty() ? "the report" : excerpt(field.label);
  if (field.kind == FieldChangeKind::no_longer_known)
    return text::concat({place, ": no longer known (was ", excerpt(field.before.value_or("")), ")"});
  if (field.before && field.after)
    return text::concat({place, ": ", excerpt(*field.before), " -> ", excerpt(*field.after)});
  const auto& value = field.before ? field.before : field.after;
  return text::concat({place, ": ", name_of(field.kind), value ? " " + excerpt(*value) : ""});
}

std::string describe_standing(const Standing& standing) {
  return text::concat({": ", name_or_none(standing.outcome), standing.report ? ", report " : "",
                       standing.report ? name_of(*standing.report) : "", "\n"});
}

std::string describe_change(const HostChange& change) {
  const Standing& before = change.before;
  const Standing& after = change.after;
  if (before.outcome.has_value() != after.outcome.has_value()) return describe_standing(after.outcome ? after : before);
  std::string out = "\n";
  if (before.outcome != after.outcome)
    out += text::concat({"    outcome: ", name_or_none(before.outcome), " -> ", name_or_none(after.outcome), "\n"});
  if (before.report != after.report) {
    out += text::concat({"    report: ", name_or_none(before.report), " -> ", name_or_none(after.report),
                         " (fields are not compared)\n"});
  }
  const std::size_t listed = std::min(change.fields.size(), kFieldsListed);
  for (std::size_t index = 0; index < listed; ++index)
    out += text::concat({"    ", describe_field(change.fields[index]), "\n"});
  if (const std::size_t more = change.fields.size() - listed + change.more_fields; more > 0)
    out += text::concat({"    and ", text::count_of(more, "more field"), "\n"});
  return out;
}

std::string describe_hosts(std::string_view title, const std::vector<HostChange>& changes, TextStyle style) {
  if (changes.empty()) return "";
  std::string out = text::concat({"\n", words::paint(title, words::Tone::strong, style), "\n"});
  for (std::size_t index = 0; index < changes.size() && index < kHostsListed; ++index)
    out += text::concat({"  ", text::printable(changes[index].host.value_or("")), describe_change(changes[index])});
  if (changes.size() > kHostsListed)
    out += text::concat({"  and ", text::count_of(changes.size() - kHostsListed, "more host"), ": --json lists all\n"});
  return out;
}

/// In the order of NotComparedReason.
constexpr std::array<std::string_view, kNames<NotComparedReason>.size()> kObstacles = {
    "a report is not available", "the reports are of different kinds", "only one side has a report",
    "an outcome is unknown", "a redacted name may stand for another host on each side"};

std::string describe_not_compared(const std::vector<NotCompared>& all, TextStyle style) {
  if (all.empty()) return "";
  std::string out = text::concat({"\n", words::paint("Not compared", words::Tone::warning, style), "\n"});
  for (std::size_t reason = 0; reason < kObstacles.size(); ++reason) {
    std::vector<std::string> names;
    for (const NotCompared& each : all) {
      if (static_cast<std::size_t>(each.reason) == reason)
        names.push_back(text::printable(each.host.value_or("the global report")));
    }
    const std::size_t more = names.size() - std::min(names.size(), kHostsListed);
    names.resize(names.size() - more);
    if (more > 0) names.push_back(text::concat({"and ", text::count_of(more, "more host"), ": --json lists all"}));
    if (!names.empty()) out += text::concat({"  Because ", kObstacles[reason], ": ", text::join(names, ", "), "\n"});
  }
  return out;
}

}  // namespace

std::string headline_of(const Comparison& comparison) {
  const auto& left_out = comparison.not_compared;
  const bool global_left_out = !left_out.empty() && !left_out.front().host;
  const std::size_t hosts_left_out = left_out.size() - (global_left_out ? 1 : 0);
  std::vector<std::string> parts;
  if (comparison.has_refused_run) parts.emplace_back("A run was not accepted");
  if (!comparison.added.empty() || !comparison.removed.empty() || !comparison.changed.empty()) {
    parts.push_back(text::concat({"Hosts: ", std::to_string(comparison.added.size()), " added, ",
                                  std::to_string(comparison.removed.size()), " removed, ",
                                  std::to_string(comparison.changed.size()), " different, ",
                                  std::to_string(comparison.unchanged), " the same"}));
  } else if (comparison.unchanged > 0 || (hosts_left_out == 0 && parts.empty())) {
    parts.push_back("No difference in " + text::count_of(comparison.unchanged, "host"));
  }
  if (hosts_left_out > 0) parts.push_back(text::count_of(hosts_left_out, "host") + " could not be compared");
  if (comparison.global) parts.emplace_back("The global report differs");
  if (global_left_out && !comparison.global) parts.emplace_back("The global report could not be compared");
  // A line of counts alone is no sentence.
  return text::join(parts, ". ") + (parts.size() == 1 && parts[0].starts_with("Hosts:") ? "" : ".");
}

std::string to_text(const Comparison& comparison, TextStyle style) {
  std::string out = headline_of(comparison) + "\n";
  out += text::concat({to_text(comparison.diagnostics, style), describe_hosts("Added", comparison.added, style),
                       describe_hosts("Removed", comparison.removed, style),
                       describe_hosts("Different", comparison.changed, style)});
  if (comparison.global)
    out += text::concat(
        {"\n", words::paint("The global report", words::Tone::strong, style), describe_change(*comparison.global)});
  return out + describe_not_compared(comparison.not_compared, style);
}

}  // namespace playproof
