#include "compare/pairing.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <optional>
#include <tuple>

#include "base/text.hpp"
#include "json/tree.hpp"
#include "schema/name_index.hpp"

namespace playproof::comparing {
namespace {

using Items = std::vector<json::View>;
using Names = std::vector<std::string>;

constexpr std::array<std::string_view, 7> kIdentifyingKeys = {"id", "name", "mount", "path", "key", "title", "port"};
constexpr std::array<std::string_view, 5> kStateWords = {"state", "status", "result", "outcome", "health"};
/// Pairs of fields are tried among this many.
constexpr std::size_t kKeysPaired = 6;

/// A field that every item has, with its value in each.
struct Candidate {
  std::size_t rank = 0;  ///< Its place in kIdentifyingKeys, or past their end.
  bool is_number = false;
  std::string_view key;
  Names earlier;
  Names later;

  bool is_identifying() const { return rank < kIdentifyingKeys.size(); }
};

bool is_integer(json::View value) {
  return value.kind() == json::Kind::number && value.text().find_first_not_of("-0123456789") == std::string_view::npos;
}

bool is_state(std::string_view key, const schema::Node* items) {
  const schema::Node* node = schema::find_property(items, key);
  const std::string_view last_word = key.substr(key.rfind('_') + 1);
  return (node != nullptr && node->members) ||
         std::find(kStateWords.begin(), kStateWords.end(), last_word) != kStateWords.end();
}

bool gather(const std::vector<json::Object>& records, Candidate& candidate, Names& values) {
  for (const json::Object& record : records) {
    const json::View value = record[candidate.key];
    if (!value.is_string() && !is_integer(value)) return false;
    candidate.is_number |= !value.is_string();
    values.push_back(value.plain());
  }
  return true;
}

/// The likeliest to identify an item first. The order of the items' keys plays no part.
std::vector<Candidate> candidates_of(const std::vector<json::Object>& earlier, const std::vector<json::Object>& later,
                                     const schema::Node* items) {
  std::vector<Candidate> candidates;
  for (const json::Member& member : (later.empty() ? earlier : later).front().members()) {
    const auto place = std::find(kIdentifyingKeys.begin(), kIdentifyingKeys.end(), member.key);
    Candidate candidate{.rank = static_cast<std::size_t>(place - kIdentifyingKeys.begin()), .key = member.key};
    if (gather(earlier, candidate, candidate.earlier) && gather(later, candidate, candidate.later) &&
        !is_state(member.key, items))
      candidates.push_back(std::move(candidate));
  }
  std::sort(candidates.begin(), candidates.end(), [](const Candidate& left, const Candidate& right) {
    return std::tie(left.rank, left.is_number, left.key) < std::tie(right.rank, right.is_number, right.key);
  });
  return candidates;
}

Candidate combine(const Candidate& first, const Candidate& second) {
  Candidate both = first;
  both.is_number = (first.is_number && !first.is_identifying()) || (second.is_number && !second.is_identifying());
  for (std::size_t index = 0; index < both.earlier.size(); ++index) both.earlier[index] += ", " + second.earlier[index];
  for (std::size_t index = 0; index < both.later.size(); ++index) both.later[index] += ", " + second.later[index];
  return both;
}

bool all_differ(const Names& names) {
  schema::NameIndex seen;
  return std::all_of(names.begin(), names.end(), [&seen](const std::string& name) { return seen.add(name); });
}

/// Keeps the best of the ways to name the items that it is offered. Of equals, that is the first.
class Namer {
 public:
  /// `may_measure`: a number may be a size or a count, which identifies nothing when most of its values changed.
  void offer(const Candidate& candidate, bool may_measure) {
    if (!all_differ(candidate.earlier) || !all_differ(candidate.later)) return;
    std::vector<std::size_t> partners = pair_names(candidate.earlier, candidate.later);
    const auto paired = static_cast<std::size_t>(
        std::count_if(partners.begin(), partners.end(), [](std::size_t partner) { return partner != kNoPartner; }));
    if (may_measure && 2 * paired <= std::min(candidate.earlier.size(), candidate.later.size())) return;
    // Two items that trade a state look like two that traded places. Items rarely do.
    const bool wins_tie = best_ && paired == paired_ && keeps_order(partners) && !keeps_order(best_->partners);
    if (best_ && (candidate.rank > rank_ || (candidate.rank == rank_ && paired <= paired_ && !wins_tie))) return;
    best_ = Pairing{std::move(partners), candidate.earlier, candidate.later};
    rank_ = candidate.rank;
    paired_ = paired;
  }

  /// Whether a candidate of this rank could still be better.
  bool wants(const Candidate& candidate) const { return !best_ || candidate.rank <= rank_; }
  bool has_any_for(const Candidate& candidate) const { return best_ && rank_ <= candidate.rank; }
  std::optional<Pairing> take() { return std::move(best_); }

 private:
  std::optional<Pairing> best_;
  std::size_t rank_ = 0;
  std::size_t paired_ = 0;
};

std::vector<json::Object> records_of(const Items& items) {
  std::vector<json::Object> records;
  records.reserve(items.size());
  for (const json::View item : items) records.emplace_back(item);
  return records;
}

std::optional<Pairing> pair_by_fields(const Items& earlier, const Items& later, const schema::Node* items) {
  if (earlier.empty() && later.empty()) return std::nullopt;
  const std::vector<json::Object> before = records_of(earlier);
  const std::vector<json::Object> after = records_of(later);
  const std::vector<Candidate> candidates = candidates_of(before, after, items);
  Namer namer;
  for (const Candidate& candidate : candidates) {
    if (namer.wants(candidate)) namer.offer(candidate, candidate.is_number && !candidate.is_identifying());
  }
  // A second field is added only where none as likely tells the items apart alone.
  const std::size_t tried = std::min(candidates.size(), kKeysPaired);
  for (std::size_t first = 0; first < tried && !namer.has_any_for(candidates[first]); ++first) {
    for (std::size_t second = first + 1; second < tried; ++second) {
      const Candidate both = combine(candidates[first], candidates[second]);
      namer.offer(both, both.is_number);
    }
  }
  return namer.take();
}

bool is_container(json::View value) { return value.is_object() || value.is_array(); }

/// Texts that are equal exactly when the items are, whatever the order of their keys.
Names canonical_texts(const Items& items) {
  Names texts;
  for (const json::View item : items) {
    texts.emplace_back(item.text());
    if (!is_container(item)) continue;
    if (const Result<Json> tree = json::parse(item.text())) texts.back() = json::canonical(*tree);
  }
  return texts;
}

/// Only what lies between the first difference and the last is parsed.
std::vector<std::size_t> pair_equals(const Items& earlier, const Items& later) {
  const auto same = [](json::View left, json::View right) { return json::simd::equal_text(left.text(), right.text()); };
  const auto [earlier_first, later_first] =
      std::mismatch(earlier.begin(), earlier.end(), later.begin(), later.end(), same);
  const auto [earlier_last, later_last] = std::mismatch(earlier.rbegin(), std::reverse_iterator(earlier_first),
                                                        later.rbegin(), std::reverse_iterator(later_first), same);
  const auto head = static_cast<std::size_t>(earlier_first - earlier.begin());
  std::vector<std::size_t> partners(head);
  std::iota(partners.begin(), partners.end(), 0);
  for (const std::size_t partner : pair_names(canonical_texts(Items(earlier_first, earlier_last.base())),
                                              canonical_texts(Items(later_first, later_last.base()))))
    partners.push_back(partner == kNoPartner ? partner : head + partner);
  while (partners.size() < later.size()) partners.push_back(earlier.size() - (later.size() - partners.size()));
  return partners;
}

std::vector<std::size_t> pair_unnamed(const Items& earlier, const Items& later) {
  if (earlier.size() == 1 && later.size() == 1) return {0};
  std::vector<std::size_t> partners = pair_equals(earlier, later);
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

bool keeps_order(const std::vector<std::size_t>& partners) {
  std::size_t last = 0;
  for (const std::size_t partner : partners) {
    if (partner == kNoPartner) continue;
    if (partner < last) return false;
    last = partner;
  }
  return true;
}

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

Pairing pair_items(const Items& earlier, const Items& later, const schema::Node* items) {
  std::optional<Pairing> named = pair_by_fields(earlier, later, items);
  return named ? *std::move(named) : Pairing{.partners = pair_unnamed(earlier, later)};
}

}  // namespace playproof::comparing
