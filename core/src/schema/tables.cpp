#include "schema/tables.hpp"

#include <playproof/limits.hpp>

#include <algorithm>

#include "json/reader.hpp"
#include "json/writer.hpp"

namespace playproof::schema {
namespace {

constexpr std::size_t kQuotedMembers = 8;  // Trying more, one by one, is slower than a lookup.

std::uint32_t bounded(std::optional<std::uint64_t> keyword, std::size_t limit) {
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(keyword.value_or(limit), limit));
}

/// How many digits before the point make a positive number of this type valid whatever they are.
std::uint8_t count_free_digits(const Rule& rule, Types type) {
  if ((rule.free_types & type) == 0 || rule.minimum > 0) return 0;
  const std::int64_t gap = type == kInteger ? 1 : 0;  // Between the largest such number and the next power of ten.
  std::uint8_t digits = 0;
  for (std::int64_t power = 10; static_cast<double>(power - gap) <= rule.maximum; power *= 10) ++digits;
  return digits;
}

void add_members(Rule& rule, const std::vector<std::string>& members) {
  rule.free_types = 0;
  for (const std::string& member : members) {
    if (!member.starts_with('"')) {
      rule.other_members.add(member);
      rule.longest_member = std::max(rule.longest_member, member.size());
      continue;
    }
    const std::string decoded = json::Reader(member).string();
    rule.string_members.add(decoded);
    const bool valid_as_written =
        (rule.types & kString) != 0 && member.size() == decoded.size() + 2 && decoded.size() <= rule.max_length;
    if (valid_as_written && rule.quoted_members.size() < kQuotedMembers) rule.quoted_members.emplace_back(member);
  }
}

}  // namespace

Tables::Tables(const Node& root) : guesses_{&no_key_} {
  closed_ = &add_catch_all(Undeclared::refused);
  open_ = &add_catch_all(Undeclared::allowed);
  unchecked_ = &add_catch_all(Undeclared::ignored);
  root_ = &add(root);
}

Rule& Tables::add_catch_all(Undeclared undeclared) {
  Rule& rule = add(any_node_);
  rule.undeclared = undeclared;
  rule.items = &rule;
  return rule;
}

Rule& Tables::add(const Node& node) {
  constexpr auto kMagnitude = static_cast<double>(limits::kNumberMagnitude);
  Rule& rule = rules_.emplace_back();
  rule.node = &node;
  rule.types = rule.free_types = node.types;
  rule.undeclared = node.open ? Undeclared::allowed : Undeclared::refused;
  rule.max_length = bounded(node.max_length, limits::kStringCharacters);
  rule.max_items = bounded(node.max_items, UINT32_MAX);
  rule.minimum = std::max(node.minimum.value_or(-kMagnitude), -kMagnitude);
  rule.maximum = std::min(node.maximum.value_or(kMagnitude), kMagnitude);
  if (node.members) add_members(rule, *node.members);
  rule.free_digits = count_free_digits(rule, kInteger);
  rule.free_whole_digits = count_free_digits(rule, kFraction);
  rule.items = node.items ? &add(*node.items) : closed_;
  if (!node.properties.empty()) add_keys(rule);
  return rule;
}

void Tables::add_keys(Rule& rule) {
  constexpr std::size_t kOwnBits = 63;
  const std::vector<Property>& properties = rule.node->properties;
  rule.keys.resize(std::count_if(properties.begin(), properties.end(),
                                 [](const Property& property) { return property.node != nullptr; }));
  rule.wide = properties.size() > std::min(kOwnBits, rule.keys.size());
  rule.first_key = static_cast<std::uint32_t>(guesses_.size());
  for (const Key& key : rule.keys) guesses_.push_back(&key);
  guesses_.push_back(&no_key_);

  for (std::uint32_t index = 0; index < rule.keys.size(); ++index) {
    const Property& property = properties[index];
    const std::string token = json::quote(property.name) + ":";
    const std::uint64_t bit = index < kOwnBits ? std::uint64_t{1} << index : kWideBit;
    rule.keys[index] = {Literal("," + token),
                        Literal("{" + token),
                        Literal(token),
                        &add(*property.node),
                        bit,
                        rule.first_key + index + 1,
                        &property,
                        &rule};
    rule.key_index.add(property.name);
    if (property.required) rule.required_bits |= bit;
  }
}

}  // namespace playproof::schema
