#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "json/lexer.hpp"

namespace playproof::secrets {

/// Finds any of many secrets in a text, in time that does not grow with their number.
///
/// Nearly every text holds none, so a filter comes first. Any occurrence covers one of the four-byte samples taken
/// `stride_` apart, so a text whose samples are all unknown is clean. In the rest, an Aho-Corasick automaton finds each
/// secret's head, which is enough of it to tell it from the others, and its short tail is then compared. No head begins
/// another, so that happens at most once for each byte of the text.
class Matcher {
 public:
  /// There is at least one value, and none is empty.
  explicit Matcher(std::vector<std::string_view> values);
  Matcher(const Matcher&) = delete;
  Matcher& operator=(const Matcher&) = delete;

  std::size_t shortest() const { return shortest_; }

  bool occurs_in(std::string_view text) const;

  bool has_numbers() const { return !numbers_.empty(); }
  bool equals(double number) const { return std::binary_search(numbers_.begin(), numbers_.end(), number); }

  /// A quicker answer for most texts, when the bytes from the text up to `readable_end` may be read. False means clean.
  /// It takes a fixed number of samples, past the text's end if need be: a loop that follows the lengths of short
  /// strings is mispredicted at nearly every one.
  bool may_occur_in(std::string_view text, const char* readable_end) const {
    if (text.size() >= glance_size_ || readable_end - text.data() < static_cast<std::ptrdiff_t>(glance_size_))
      return true;
    const char* sample = text.data() + stride_ - 1;
    return (is_known(sample) | is_known(sample + stride_) | is_known(sample + 2 * stride_) |
            is_known(sample + 3 * stride_) | is_known(sample + 4 * stride_)) != 0;
  }

  /// The same for a JSON string that is not decoded yet.
  bool may_occur_in_escaped(const json::StringToken& token) const {
    // At this size it escapes only what it must, and a secret that needs no escape then shows as it is.
    const bool is_literal = !needs_escapes_ && token.raw.size() == token.compact_size;
    return !is_literal || occurs_in(token.raw);
  }

 private:
  static constexpr std::size_t kSample = 4;

  static constexpr std::size_t kLongestTail = 32;

  struct Split {
    std::string_view head;
    std::string_view tail;
  };

  /// A prefix of a head. State 0 is the empty prefix, and also stands for "none". States are numbered by length, so
  /// the children of one lie side by side, and the short ones, which are visited most, share the processor's cache.
  struct State {
    std::uint32_t first_child = 0;
    std::uint32_t fallback = 0;  ///< The longest proper suffix that is also a prefix of a head.
    std::uint32_t ending = 0;    ///< Index in `endings_` of the longest head that ends here, or 0.
    std::uint32_t children = 0;
  };

  /// What must follow a head.
  struct Ending {
    std::string_view tail;
    std::uint32_t next = 0;  ///< Index of the next shorter head that ends in the same place, or 0.
  };

  std::uint32_t slot_of(const char* sample) const {
    return (json::simd::load_word<std::uint32_t>(sample) * 0x9E3779B1U) >> shift_;
  }
  std::uint8_t is_known(const char* sample) const { return samples_[slot_of(sample)]; }
  void build_filter(const std::vector<std::string_view>& values);
  std::vector<Split> split(std::vector<std::string_view> secrets);
  void build_automaton(std::vector<Split> secrets);
  std::uint32_t add_child(std::uint32_t parent, char byte);
  std::uint32_t child(std::uint32_t state, char byte) const;
  std::uint32_t advance(std::uint32_t state, char byte) const;
  bool search(std::string_view text) const;

  std::size_t shortest_ = SIZE_MAX;
  bool needs_escapes_ = false;  ///< Some secret holds a quote, a backslash or a control character.
  std::size_t stride_ = 0;      ///< 0 when a secret is shorter than a sample, and there is no filter.
  std::uint32_t shift_ = 0;
  std::size_t glance_size_ = 0;  ///< Five samples cover any shorter text.
  std::vector<std::uint8_t> samples_;
  std::vector<double> numbers_;  ///< The values of the secrets that are decimal numbers, in order.
  std::string sorted_;           ///< The secrets, side by side.
  std::vector<State> states_;
  std::vector<Ending> endings_;
  std::string last_bytes_;  ///< Of each state, and then room for one vector more.
  std::array<std::uint32_t, 256> first_states_{};
};

}  // namespace playproof::secrets
