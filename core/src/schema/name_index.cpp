#include "schema/name_index.hpp"

#include <algorithm>
#include <bit>

#include "json/simd.hpp"

namespace playproof::schema {
namespace {

using json::simd::load_word;

/// The last one to eight bytes of a text that is not empty. With its size, they tell apart texts that short.
std::uint64_t last_word(std::string_view text) {
  const char* end = text.data() + text.size();
  if (text.size() >= 8) return load_word<std::uint64_t>(end - 8);
  if (text.size() >= 4)
    return load_word<std::uint32_t>(text.data()) | std::uint64_t{load_word<std::uint32_t>(end - 4)} << 32;
  const auto byte = [text](std::size_t index) { return std::uint64_t{static_cast<unsigned char>(text[index])}; };
  return text.empty() ? 0 : byte(0) | byte(text.size() / 2) << 8 | byte(text.size() - 1) << 16;
}

std::uint32_t hash_name(std::string_view text) {
  constexpr std::uint64_t kMultiplier = 0x9E3779B97F4A7C15;
  const auto mix = [](std::uint64_t state, std::uint64_t word) {
    state = (state ^ word) * kMultiplier;
    return state ^ state >> 32;
  };
  std::uint64_t state = text.size();
  for (std::size_t offset = 0; offset + 8 < text.size(); offset += 8)
    state = mix(state, load_word<std::uint64_t>(text.data() + offset));
  return static_cast<std::uint32_t>(mix(state, last_word(text)) * kMultiplier >> 32);
}

/// WebAssembly's memcmp goes byte by byte.
bool same_name(std::string_view left, std::string_view right) {
  if (left.size() != right.size()) return false;
  for (std::size_t offset = 0; offset + 8 < left.size(); offset += 8) {
    if (load_word<std::uint64_t>(left.data() + offset) != load_word<std::uint64_t>(right.data() + offset)) return false;
  }
  return last_word(left) == last_word(right);
}

}  // namespace

std::size_t NameIndex::slot_of(std::string_view name) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = hash_name(name) & mask;
  while (slots_[slot] != kAbsent && !same_name(this->name(slots_[slot]), name)) slot = (slot + 1) & mask;
  return slot;
}

std::uint32_t NameIndex::find(std::string_view name) const { return slots_.empty() ? kAbsent : slots_[slot_of(name)]; }

bool NameIndex::add(std::string_view name) {
  if (entries_.size() * 4 >= slots_.size()) {
    slots_.assign(std::max<std::size_t>(slots_.size() * 4, 32), kAbsent);
    for (std::uint32_t number = 0; number < entries_.size(); ++number) slots_[slot_of(this->name(number))] = number;
  }
  std::uint32_t& slot = slots_[slot_of(name)];
  if (slot != kAbsent) return false;
  slot = static_cast<std::uint32_t>(entries_.size());
  entries_.push_back({static_cast<std::uint32_t>(bytes_.size()), static_cast<std::uint32_t>(name.size())});
  bytes_ += name;
  return true;
}

void NameIndex::clear() {
  bytes_.clear();
  entries_.clear();
  slots_.clear();
}

}  // namespace playproof::schema
