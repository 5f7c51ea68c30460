#include "secrets/matcher.hpp"

#include <playproof/secrets.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace playproof {
namespace secrets {

Matcher::Matcher(const std::vector<std::string>& values) : states_(1) {
  for (const std::string& value : values) {
    shortest_ = std::min(shortest_, value.size());
    insert(value);
    // Without exponents, since a hexadecimal key such as 0e1234 would equal 0.
    if (value.find_first_not_of("+-.0123456789") != std::string::npos) continue;
    if (const double number = json::parse_decimal(value); !std::isnan(number)) numbers_.push_back(number);
  }
  std::sort(numbers_.begin(), numbers_.end());
  link_fallbacks();
  if (shortest_ >= kSample) build_filter(values);
}

void Matcher::build_filter(const std::vector<std::string>& values) {
  stride_ = std::min<std::size_t>(shortest_ - kSample + 1, 32);
  glance_size_ = 6 * stride_ + kSample - 1;
  // About one slot in 500 is set, until the table would outgrow the processor's cache.
  const int width = std::clamp(static_cast<int>(std::bit_width(values.size() * stride_)) + 8, 12, 20);
  shift_ = 32 - width;
  samples_.resize(std::size_t{1} << width);
  for (const std::string& value : values) {
    for (std::size_t offset = 0; offset < stride_; ++offset) samples_[slot_of(value.data() + offset)] = 1;
  }
}

void Matcher::insert(std::string_view value) {
  std::uint32_t state = 0;
  for (const char byte : value) {
    needs_escapes_ = needs_escapes_ || byte == '"' || byte == '\\' || static_cast<unsigned char>(byte) < ' ';
    std::uint32_t next = child(state, byte);
    if (next == 0) {
      next = static_cast<std::uint32_t>(states_.size());
      states_.push_back({.next_sibling = states_[state].first_child, .byte = byte});
      states_[state].first_child = next;
      if (state == 0) first_states_[static_cast<unsigned char>(byte)] = next;
    }
    state = next;
  }
  states_[state].ends_secret = true;
}

void Matcher::link_fallbacks() {
  std::vector<std::uint32_t> by_length = {0};
  for (std::size_t index = 0; index < by_length.size(); ++index) {
    const std::uint32_t parent = by_length[index];
    for (std::uint32_t next = states_[parent].first_child; next != 0; next = states_[next].next_sibling) {
      State& state = states_[next];
      state.fallback = parent == 0 ? 0 : advance(states_[parent].fallback, state.byte);
      state.ends_secret = state.ends_secret || states_[state.fallback].ends_secret;
      by_length.push_back(next);
    }
  }
}

std::uint32_t Matcher::child(std::uint32_t state, char byte) const {
  if (state == 0) return first_states_[static_cast<unsigned char>(byte)];
  std::uint32_t next = states_[state].first_child;
  while (next != 0 && states_[next].byte != byte) next = states_[next].next_sibling;
  return next;
}

std::uint32_t Matcher::advance(std::uint32_t state, char byte) const {
  for (;; state = states_[state].fallback) {
    const std::uint32_t next = child(state, byte);
    if (next != 0 || state == 0) return next;
  }
}

bool Matcher::occurs_in(std::string_view text) const {
  if (stride_ == 0) return search(text);
  for (std::size_t offset = stride_ - 1; offset + kSample <= text.size(); offset += stride_) {
    if (is_known(text.data() + offset) != 0) return search(text);
  }
  return false;
}

bool Matcher::search(std::string_view text) const {
  std::uint32_t state = 0;
  for (const char byte : text) {
    state = advance(state, byte);
    if (states_[state].ends_secret) return true;
  }
  return false;
}

}  // namespace secrets

Secrets::Secrets(const std::vector<std::string>& values) {
  std::vector<std::string> kept = values;
  std::erase(kept, "");
  if (!kept.empty()) matcher_ = std::make_shared<const secrets::Matcher>(kept);
}

bool Secrets::occur_in(std::string_view text) const { return matcher_ && matcher_->occurs_in(text); }

bool Secrets::equal_number(double number) const { return matcher_ && matcher_->equals(number); }

}  // namespace playproof
