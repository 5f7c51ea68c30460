#include "secrets/matcher.hpp"

#include <playproof/secrets.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace playproof {
namespace secrets {

Matcher::Matcher(const std::vector<std::string>& values) {
  for (const std::string& value : values) {
    shortest_ = std::min(shortest_, value.size());
    for (const char byte : value)
      needs_escapes_ |= byte == '"' || byte == '\\' || static_cast<unsigned char>(byte) < ' ';
    // Without exponents, since a hexadecimal key such as 0e1234 would equal 0.
    if (value.find_first_not_of("+-.0123456789") != std::string::npos) continue;
    if (const double number = json::parse_decimal(value); !std::isnan(number)) numbers_.push_back(number);
  }
  std::sort(numbers_.begin(), numbers_.end());
  build_automaton(values);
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

/// One length after another. With the values sorted and side by side, each sweep reads and writes memory in order.
void Matcher::build_automaton(const std::vector<std::string>& values) {
  std::vector<std::string_view> sorted(values.begin(), values.end());
  std::sort(sorted.begin(), sorted.end());
  std::string joined;
  for (const std::string_view value : sorted) joined += value;
  struct Thread {
    std::string_view rest;
    std::uint32_t state = 0;
  };
  std::vector<Thread> threads(sorted.size());
  for (std::size_t index = 0, offset = 0; index < sorted.size(); offset += sorted[index++].size())
    threads[index].rest = std::string_view(joined).substr(offset, sorted[index].size());

  states_.reserve(1 + joined.size());
  states_.emplace_back();
  last_bytes_.resize(1 + joined.size() + json::simd::kWidth);
  while (!threads.empty()) {
    std::size_t unfinished = 0;
    for (const Thread thread : threads) {
      const char byte = thread.rest.front();
      const bool is_shared = states_[thread.state].children != 0 && last_bytes_[states_.size() - 1] == byte;
      const auto state = is_shared ? static_cast<std::uint32_t>(states_.size() - 1) : add_child(thread.state, byte);
      states_[state].ends_secret |= thread.rest.size() == 1;
      // The search stops at the first secret, so one that goes on from another needs no more states.
      if (!states_[state].ends_secret) threads[unfinished++] = {thread.rest.substr(1), state};
    }
    threads.resize(unfinished);
  }
}

std::uint32_t Matcher::add_child(std::uint32_t parent, char byte) {
  const auto state = static_cast<std::uint32_t>(states_.size());
  const std::uint32_t fallback = parent == 0 ? 0 : advance(states_[parent].fallback, byte);
  states_.push_back({.fallback = fallback, .ends_secret = states_[fallback].ends_secret});
  last_bytes_[state] = byte;
  if (states_[parent].children++ == 0) states_[parent].first_child = state;
  if (parent == 0) first_states_[static_cast<unsigned char>(byte)] = state;
  return state;
}

std::uint32_t Matcher::child(std::uint32_t state, char byte) const {
  if (state == 0) return first_states_[static_cast<unsigned char>(byte)];
  const std::uint32_t end = states_[state].first_child + states_[state].children;
  for (std::uint32_t first = states_[state].first_child; first < end; first += json::simd::kWidth) {
    if (const json::simd::Mask equal = json::simd::bytes_like(last_bytes_.data() + first, byte)) {
      const std::uint32_t found = first + static_cast<std::uint32_t>(std::countr_zero(equal));
      return found < end ? found : 0;
    }
  }
  return 0;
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
