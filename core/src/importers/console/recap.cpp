#include "importers/console/recap.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "importers/console/prefix.hpp"

namespace playproof::importers::console {
namespace {

constexpr std::size_t kHostColumn = 27;  ///< Ansible pads a host's name so that its colon stands here.
constexpr std::size_t kLongestCounters = 256;
constexpr std::array<std::string_view, 7> kCounterNames = {"ok",      "changed", "unreachable", "failed",
                                                           "skipped", "rescued", "ignored"};

}  // namespace

RowCounters::RowCounters(std::string_view text) : rest(text) {
  std::array<std::optional<std::uint32_t>, kCounterNames.size()> values;
  for (std::size_t turn = 0; turn < values.size(); ++turn) {
    std::string_view pair = without_leading(rest, " \t,");
    const auto name = std::find_if(kCounterNames.begin(), kCounterNames.end(),
                                   [pair](std::string_view each) { return pair.starts_with(each); });
    if (name == kCounterNames.end()) break;
    std::optional<std::uint32_t>& value = values[static_cast<std::size_t>(name - kCounterNames.begin())];
    pair.remove_prefix(name->size());
    if (value || (!pair.starts_with('=') && !pair.starts_with(": "))) break;
    pair.remove_prefix(pair.starts_with('=') ? 1 : 2);
    rest = without_leading(pair, kDigits);
    value = text::parse_count(pair.substr(0, pair.size() - rest.size()));
    count += value.has_value();
  }
  const auto& [ok, changed, unreachable, failed, skipped, rescued, ignored] = values;
  if (ok && changed && unreachable && failed)
    counters = {*ok, *changed, *unreachable, *failed, skipped, rescued, ignored};
}

std::string Recap::host_in(std::string_view label, reconciler::HostTable& known) const {
  // What is left of a log that was kept as one string has its line ends written out.
  if (const std::size_t escaped = label.rfind("\\n"); escaped != kNone) {
    label.remove_prefix(escaped + 2);
  } else {
    label = without_leading(after_like_prefix(label, prefix_).value_or(label), kBlanks);
  }
  std::string_view name = text::trim(label);
  if (label.ends_with("  ") && text::count_characters(label) == kHostColumn) return as_utf8(name);
  // Only a name that the tasks have shown can hold a space. Anything else before the last word is a prefix.
  while (known.find(name) == nullptr) {
    const std::size_t space = name.find_first_of(kBlanks);
    if (space == kNone) break;
    name.remove_prefix(space + 1);
  }
  return as_utf8(name);
}

bool Recap::is_cut(const RowCounters& row) const {
  if (!row.counters || row.counters->ignored) return false;
  return (!rows_.empty() && rows_.begin()->second.ignored) || (row.counters->skipped && !row.rest.empty());
}

bool Recap::add(const std::string& host, const Counters& counters) {
  return rows_.try_emplace(rows_.end(), host, counters)->second == counters;
}

void Recap::hold_open(const std::string& host, std::string_view counters, bool prefixed) {
  open_row_ = OpenRow{host, std::string(counters.substr(0, kLongestCounters)), prefixed};
}

bool Recap::continue_row(std::string_view text) {
  if (!open_row_) return false;
  OpenRow row = *std::exchange(open_row_, std::nullopt);
  if (row.prefixed && !row.counters.ends_with('=')) text.remove_prefix(text.find_last_of(kBlanks, text.find('=')) + 1);
  const std::size_t count_before = RowCounters(row.counters).count;
  const RowCounters joined(row.counters += text.substr(0, kLongestCounters));
  // The digits of a time or an address are no counter's.
  if (joined.count <= count_before || joined.rest.find_first_of("-:.") != kNone) return false;
  if (joined.counters) rows_[row.host] = *joined.counters;
  open_row_ = std::move(row);
  return true;
}

}  // namespace playproof::importers::console
