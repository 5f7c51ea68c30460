#include "triage/rules.hpp"

#include <algorithm>
#include <optional>

#include "base/codes/fleets.hpp"
#include "base/text.hpp"
#include "json/reader.hpp"
#include "triage/hosts.hpp"
#include "triage/secrecy.hpp"
#include "triage/words.hpp"

namespace playproof {
namespace triaging {
namespace {

/// In whole numbers, because 0.29 * 100 is less than 29 in floating point.
std::optional<std::size_t> share_of(std::size_t hosts, std::string_view percent) {
  constexpr std::size_t kDecimals = 4;
  constexpr std::uint64_t kWhole = 1'000'000;
  const std::size_t point = std::min(percent.find('.'), percent.size());
  std::string decimals(percent.substr(std::min(point + 1, percent.size())));
  if ((point == 0 && decimals.empty()) || decimals.size() > kDecimals) return std::nullopt;
  decimals.resize(kDecimals, '0');
  const auto share = text::parse_count(text::concat({percent.substr(0, point), decimals}));
  if (!share || *share > kWhole) return std::nullopt;
  return static_cast<std::size_t>(std::uint64_t{*share} * hosts / kWhole);
}

Result<Rule> parse_rule(std::string_view written, bool exact, const Fleet& fleet) {
  const auto refusal = [written](std::string_view why) {
    return Diagnostic{.code = codes::invalid_gate,
                      .help = text::concat({"Cannot read the gate `", written, "`. ", why})};
  };
  const std::size_t equals = std::min(written.find('='), written.size());
  const std::string_view label = written.substr(0, equals);
  const std::size_t colon = label.rfind(':');
  const std::string_view amount = text::trim(written.substr(std::min(equals + 1, written.size())));
  Rule rule{.name = std::string(text::trim(label.substr(colon + 1))), .amount = std::string(amount), .exact = exact};
  if (!is_outcome_or_status(rule.name) && !(exact && rule.name == kAllHosts))
    return refusal(explain_unknown_word(rule.name));
  if (colon != std::string_view::npos) {
    rule.group = text::trim(label.substr(0, colon));
    if (rule.group->empty()) return refusal("Name a group before the colon, as in prod:unreachable=0.");
    if (const auto absence = explain_absent_group(fleet, *rule.group)) return refusal(*absence);
  }
  const auto hosts = std::count_if(fleet.hosts().begin(), fleet.hosts().end(),
                                   [&rule](const FleetHost& host) { return rule.covers(&host); });
  const std::optional<std::size_t> count = parse_allowance(amount, static_cast<std::size_t>(hosts));
  if (!count || (exact && amount.ends_with('%'))) {
    return refusal(exact ? "Give a count, as in skipped=120."
                         : "Give a count, or a percentage up to 100, as in failed=1 or unreachable=2.5%.");
  }
  rule.count = *count;
  return rule;
}

}  // namespace

std::optional<std::size_t> parse_allowance(std::string_view amount, std::size_t hosts) {
  if (amount.ends_with('%')) return share_of(hosts, amount.substr(0, amount.size() - 1));
  return text::parse_count(amount);
}

bool Rule::covers(const FleetHost* host) const { return !group || (host != nullptr && is_in_group(*host, *group)); }

std::string Rule::label() const { return group ? text::concat({*group, ":", name}) : name; }

Result<std::vector<Rule>> parse_rules(const Gates& gates, const Fleet& fleet) {
  std::vector<Rule> rules;
  for (const bool exact : {false, true}) {
    for (const std::string_view written : split_words(exact ? gates.expect : gates.allow)) {
      Result<Rule> rule = parse_rule(written, exact, fleet);
      if (rule ? holds_secret(fleet, rule->group.value_or("")) : holds_secret(fleet, written))
        return secret_in("A rule");
      if (!rule) return rule.diagnostics();
      if (std::any_of(rules.begin(), rules.end(),
                      [&rule](const Rule& other) { return other.label() == rule->label(); })) {
        return Diagnostic{.code = codes::invalid_gate,
                          .help = text::concat({"There are two gates for `", rule->label(), "`. Keep one."})};
      }
      rules.push_back(std::move(*rule));
    }
  }
  return rules;
}

}  // namespace triaging

Result<std::vector<std::string>> read_host_list(std::string_view text) {
  if (auto refusal = json::refuse_input(text, limits::kDocumentBytes)) return *refusal;
  std::vector<std::string> hosts;
  for (const std::string_view line : text::lines(json::without_byte_order_mark(text))) {
    const std::string_view name = text::trim(line);
    const bool is_heading = name.starts_with("hosts (") && name.ends_with("):");
    if (!name.empty() && !name.starts_with('#') && !is_heading) hosts.emplace_back(name);
  }
  if (!hosts.empty()) return hosts;
  return Diagnostic{.code = codes::invalid_gate,
                    .help = "The list of expected hosts is empty, so it would check nothing. Write one host a line."};
}

}  // namespace playproof
