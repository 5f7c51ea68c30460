#include "secrets/matcher.hpp"

#include <playproof/secrets.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace playproof {
namespace secrets {

Matcher::Matcher(std::vector<std::string_view> values) {
  for (const std::string_view value : values) {
    shortest_ = std::min(shortest_, value.size());
    for (const char byte : value)
      needs_escapes_ |= byte == '"' || byte == '\\' || static_cast<unsigned char>(byte) < ' ';
    // Without exponents, since a hexadecimal key such as 0e1234 would equal 0.
    if (value.find_first_not_of("+-.0123456789") != std::string_view::npos) continue;
    if (const double number = json::parse_decimal(value); !std::isnan(number)) numbers_.push_back(number);
  }
  std::sort(numbers_.begin(), numbers_.end());
  if (shortest_ >= kSample) build_filter(values);
  build_automaton(split(std::move(values)));
}

void Matcher::build_filter(const std::vector<std::string_view>& values) {
  stride_ = std::min<std::size_t>(shortest_ - kSample + 1, 32);
  glance_size_ = 6 * stride_ + kSample - 1;
  // About one slot in 500 is set, until the table would outgrow the processor's cache.
  const int width = std::clamp(static_cast<int>(std::bit_width(values.size() * stride_)) + 8, 12, 20);
  shift_ = 32 - width;
  samples_.resize(std::size_t{1} << width);
  for (const std::string_view value : values) {
    for (std::size_t offset = 0; offset < stride_; ++offset) samples_[slot_of(value.data() + offset)] = 1;
  }
}

/// In byte order. A secret that goes on from another is left out, since the search stops at the first.
std::vector<Matcher::Split> Matcher::split(std::vector<std::string_view> secrets) {
  std::sort(secrets.begin(), secrets.end());
  std::size_t bytes = 0;
  for (const std::string_view secret : secrets) bytes += secret.size();
  sorted_.reserve(bytes);
  std::size_t kept = 0;
  for (const std::string_view secret : secrets) {
    if (kept != 0 && secret.starts_with(secrets[kept - 1])) continue;
    sorted_ += secret;
    secrets[kept++] = std::string_view(sorted_).substr(sorted_.size() - secret.size());
  }

  std::vector<Split> splits(kept);
  for (std::size_t index = 0, shared_before = 0; index < kept; ++index) {
    const std::string_view secret = secrets[index];
    const std::string_view next = index + 1 < kept ? secrets[index + 1] : std::string_view();
    const auto shared_after = static_cast<std::size_t>(
        std::mismatch(secret.begin(), secret.end(), next.begin(), next.end()).first - secret.begin());
    const std::size_t head =
        std::max({shared_before + 1, shared_after + 1, secret.size() - std::min(secret.size(), kLongestTail)});
    splits[index] = {secret.substr(0, head), secret.substr(head)};
    shared_before = shared_after;
  }
  return splits;
}

/// One length after another. With the secrets sorted and side by side, each sweep reads and writes memory in order.
void Matcher::build_automaton(std::vector<Split> secrets) {
  std::size_t most_states = 1;
  for (const Split& secret : secrets) most_states += secret.head.size();
  states_.reserve(most_states);
  states_.emplace_back();
  last_bytes_.resize(most_states + json::simd::kWidth);
  endings_.reserve(1 + secrets.size());
  endings_.emplace_back();
  std::vector<std::uint32_t> reached(secrets.size());
  for (std::size_t length = 1; !secrets.empty(); ++length) {
    std::size_t unfinished = 0;
    for (std::size_t index = 0; index < secrets.size(); ++index) {
      const char byte = secrets[index].head[length - 1];
      const bool is_shared = states_[reached[index]].children != 0 && last_bytes_[states_.size() - 1] == byte;
      const auto state = is_shared ? static_cast<std::uint32_t>(states_.size() - 1) : add_child(reached[index], byte);
      if (length < secrets[index].head.size()) {
        secrets[unfinished] = secrets[index];
        reached[unfinished++] = state;
      } else {
        const auto ending = static_cast<std::uint32_t>(endings_.size());
        endings_.push_back({secrets[index].tail, std::exchange(states_[state].ending, ending)});
      }
    }
    secrets.resize(unfinished);
  }
}

std::uint32_t Matcher::add_child(std::uint32_t parent, char byte) {
  const auto state = static_cast<std::uint32_t>(states_.size());
  const std::uint32_t fallback = parent == 0 ? 0 : advance(states_[parent].fallback, byte);
  states_.push_back({.fallback = fallback, .ending = states_[fallback].ending});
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
  while (!text.empty()) {
    state = advance(state, text.front());
    text.remove_prefix(1);
    for (std::uint32_t ending = states_[state].ending; ending != 0; ending = endings_[ending].next) {
      if (text.starts_with(endings_[ending].tail)) return true;
    }
  }
  return false;
}

}  // namespace secrets

Secrets::Secrets(const std::vector<std::string>& values) {
  std::vector<std::string_view> kept(values.begin(), values.end());
  std::erase(kept, std::string_view());
  if (!kept.empty()) matcher_ = std::make_shared<const secrets::Matcher>(std::move(kept));
}

bool Secrets::occur_in(std::string_view text) const { return matcher_ && matcher_->occurs_in(text); }

bool Secrets::equal_number(double number) const { return matcher_ && matcher_->equals(number); }

}  // namespace playproof
