#include "compare/pairing.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/text.hpp"
#include "compare/slices.hpp"

namespace playproof::comparing {
namespace {

using Records = std::vector<std::vector<slices::Member>>;
using Names = std::vector<std::string>;

constexpr std::array<std::string_view, 6> kIdentifyingKeys = {"id", "name", "mount", "path", "key", "title"};
constexpr std::size_t kKeysTried = 8;

Records records_of(const std::vector<std::string_view>& items) {
  Records records;
  for (const std::string_view item : items) records.push_back(slices::members_of(item));
  return records;
}

/// The string fields of a record, the likeliest to identify it first.
Names candidate_keys(const std::vector<slices::Member>& record) {
  Names keys;
  const auto consider = [&](std::string_view key) {
    if (keys.size() < kKeysTried && std::find(keys.begin(), keys.end(), key) == keys.end() &&
        slices::is_string(slices::find(record, key).value_or("")))
      keys.emplace_back(key);
  };
  for (const std::string_view key : kIdentifyingKeys) consider(key);
  for (const slices::Member& member : record) {
    if (slices::is_string(member.value)) consider(member.key);
  }
  return keys;
}

/// Names each record by these fields. False when one lacks a field, or two get one name.
bool name_records(const Records& records, std::string_view first, std::string_view second, Names& names) {
  names.clear();
  std::map<std::string, std::size_t> seen;
  for (const auto& record : records) {
    const auto major = slices::find(record, first);
    const auto minor = slices::find(record, second);
    if (!major || !minor) return false;
    names.push_back(slices::plain(*major));
    if (first != second) names.back() += text::concat({", ", slices::plain(*minor)});
    if (++seen[names.back()] > 1) return false;
  }
  return true;
}

bool name_both(const Records& earlier, const Records& later, Pairing& pairing) {
  if (earlier.empty() && later.empty()) return false;
  const Names keys = candidate_keys(later.empty() ? earlier[0] : later[0]);
  for (std::size_t first = 0; first < keys.size(); ++first) {
    for (std::size_t second = first; second < keys.size(); ++second) {
      if (name_records(earlier, keys[first], keys[second], pairing.earlier_names) &&
          name_records(later, keys[first], keys[second], pairing.later_names))
        return true;
    }
  }
  return false;
}

bool is_container(std::string_view value) { return slices::is_object(value) || slices::is_array(value); }

std::vector<std::size_t> pair_unnamed(const std::vector<std::string_view>& earlier,
                                      const std::vector<std::string_view>& later) {
  if (earlier.size() == 1 && later.size() == 1) return {0};
  std::vector<std::size_t> partners = pair_names({earlier.begin(), earlier.end()}, {later.begin(), later.end()});
  std::string taken(earlier.size(), 0);
  for (const std::size_t partner : partners) {
    if (partner != kNoPartner) taken[partner] = 1;
  }
  std::size_t next = 0;
  for (std::size_t index = 0; index < later.size(); ++index) {
    if (partners[index] != kNoPartner || !is_container(later[index])) continue;
    while (next < earlier.size() && (taken[next] != 0 || !is_container(earlier[next]))) ++next;
    if (next < earlier.size()) partners[index] = next++;
  }
  return partners;
}

}  // namespace

std::vector<std::size_t> pair_names(const Names& earlier, const Names& later) {
  // Each name leads to its first unpaired index, and each index to the next one of that name.
  std::map<std::string, std::size_t> first;
  std::vector<std::size_t> next(earlier.size());
  for (std::size_t index = earlier.size(); index-- > 0;) {
    std::size_t& head = first.try_emplace(earlier[index], kNoPartner).first->second;
    next[index] = head;
    head = index;
  }
  std::vector<std::size_t> partners;
  for (const std::string& name : later) {
    const auto head = first.find(name);
    partners.push_back(head == first.end() ? kNoPartner : head->second);
    if (partners.back() != kNoPartner) head->second = next[head->second];
  }
  return partners;
}

Pairing pair_items(const std::vector<std::string_view>& earlier, const std::vector<std::string_view>& later) {
  Pairing pairing;
  if (!name_both(records_of(earlier), records_of(later), pairing)) return {.partners = pair_unnamed(earlier, later)};
  pairing.partners = pair_names(pairing.earlier_names, pairing.later_names);
  return pairing;
}

}  // namespace playproof::comparing
