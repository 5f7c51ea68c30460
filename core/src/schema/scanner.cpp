#include "schema/scanner.hpp"

#include <algorithm>
#include <bit>

#include "secrets/matcher.hpp"

namespace playproof::schema {

using json::simd::load_word;

Scanner::Scanner(const Tables& tables, const Secrets& secrets)
    : tables_(tables),
      root_(&tables.root()),
      matcher_(secrets.matcher()),
      shortest_secret_(matcher_ == nullptr ? SIZE_MAX : matcher_->shortest()),
      guesses_(tables.guesses()) {
  recent_keys_.fill(guesses_.front());
}

/// Skips white space. Gives null at the end of the text, so that any other position can be read.
[[gnu::always_inline]] inline const char* Scanner::space(const char* at) {
  if (at != end_ && static_cast<unsigned char>(*at) > ' ') return at;
  if (end_ - at > 1 && *at == ' ' && static_cast<unsigned char>(at[1]) > ' ') {
    ++excess_bytes_;
    return at + 1;
  }
  return more_space(at);
}

[[gnu::noinline]] const char* Scanner::more_space(const char* at) {
  const char* next = json::skip_some_space(at, end_);
  excess_bytes_ += next - at;
  return next == end_ ? malformed(next) : next;
}

[[gnu::always_inline]] inline void Scanner::check_secrets(std::string_view text, const Rule& rule, Depth depth) {
  if (text.size() < shortest_secret_ || !matcher_->may_occur_in(text, end_)) return;
  if (matcher_->occurs_in(text)) report(Problem::supplied_secret, rule, depth);
}

[[gnu::always_inline]] inline const char* Scanner::boolean(const char* at, const Rule& rule, Depth depth) {
  // Without a branch on which of the two it is, since that cannot be predicted.
  const std::ptrdiff_t size = *at == 'f' ? 5 : 4;
  const std::uint32_t ending = *at == 'f' ? load_word<std::uint32_t>("alse") : load_word<std::uint32_t>("true");
  if (end_ - at < size || load_word<std::uint32_t>(at + size - 4) != ending) [[unlikely]]
    return malformed_value(at, depth);
  if ((rule.free_types & kBoolean) == 0) [[unlikely]]
    check_constant(kBoolean, {at, static_cast<std::size_t>(size)}, rule, depth);
  return at + size;
}

[[gnu::always_inline]] inline const char* Scanner::null(const char* at, const Rule& rule, Depth depth) {
  if (end_ - at < 4 || load_word<std::uint32_t>(at) != load_word<std::uint32_t>("null")) [[unlikely]]
    return malformed(at);
  if ((rule.free_types & kNull) == 0) [[unlikely]]
    check_constant(kNull, "null", rule, depth);
  return at + 4;
}

[[gnu::always_inline]] inline const char* Scanner::string(const char* at, const Rule& rule, Depth depth) {
  if ((rule.free_types & kString) == 0) {
    for (const Literal& member : rule.quoted_members) {
      if (!member.starts(at, end_)) continue;
      check_secrets({at + 1, member.size() - 2}, rule, depth);
      return at + member.size();
    }
    return checked_string(at, at + 1, rule, depth);
  }
  const char* stop = json::simd::find_string_stop(at + 1, end_);
  const auto size = static_cast<std::size_t>(stop - at - 1);
  if (stop == end_ || *stop != '"' || size > rule.max_length) [[unlikely]]
    return checked_string(at, stop, rule, depth);
  check_secrets({at + 1, size}, rule, depth);
  return stop + 1;
}

[[gnu::always_inline]] inline const char* Scanner::number(const char* at, const Rule& rule, Depth depth) {
  if (quick_numbers_end_ - at > json::simd::kWidth) [[likely]] {
    // A positive number that is short enough is valid whatever its value.
    const json::simd::Mask digits = json::simd::digits(at);
    const int whole = std::countr_one(digits);
    if (whole == 0 || (*at == '0' && whole > 1)) [[unlikely]]
      return checked_number(at, rule, depth);
    if (at[whole] != '.') {
      if (whole <= rule.free_digits && (at[whole] | 0x20) != 'e') [[likely]]
        return at + whole;
    } else if (whole <= rule.free_whole_digits) {
      // With few digits and no final zero, JSON.stringify writes it the same way.
      const int decimals = std::countr_one(digits >> (whole + 1));
      const int size = whole + 1 + decimals;
      const bool as_written = decimals > 0 && decimals <= json::kPlainDecimals && size < json::simd::kWidth;
      if (as_written && at[size - 1] != '0' && (at[size] | 0x20) != 'e') return at + size;
    }
  }
  return checked_number(at, rule, depth);
}

/// `at` is before the end of the text.
[[gnu::always_inline]] inline const char* Scanner::value(const char* at, const Rule& rule, Depth depth) {
  if (static_cast<unsigned char>(*at) <= ' ' && (at = space(at)) == nullptr) [[unlikely]]
    return nullptr;
  const char first = *at;
  if (first == '"') return string(at, rule, depth);
  if (first <= '9') return number(at, rule, depth);
  if (first == '[')
    return (rule.free_types & kArray) != 0 ? array(at, rule, depth) : checked_container(at, rule, depth);
  if (first == '{')
    return (rule.free_types & kObject) != 0 ? object(at, rule, depth) : checked_container(at, rule, depth);
  return first == 'n' ? null(at, rule, depth) : boolean(at, rule, depth);
}

[[gnu::noinline]] const char* Scanner::any_value(const char* at, const Rule& rule, Depth depth) {
  return at == end_ ? malformed(at) : value(at, rule, depth);
}

const char* Scanner::array(const char* at, const Rule& rule, Depth depth) {
  if (depth == limits::kDepth) [[unlikely]]
    return skip_too_deep(at, rule, depth);
  at = space(at + 1);
  if (at == nullptr) return nullptr;
  if (*at == ']') return at + 1;

  Frame& frame = frames_[depth];
  frame.is_array = true;
  for (std::uint32_t count = 0;;) {
    if (count == rule.max_items) [[unlikely]]
      report(Problem::too_many_items, rule, depth);
    frame.item = count++;
    at = value(at, *rule.items, depth + 1);
    if (at == nullptr || (at = space(at)) == nullptr) return nullptr;
    if (*at == ']') return close(at, count, rule, depth);
    if (*at != ',' || ++at == end_) return malformed(at);
  }
}

[[gnu::always_inline]] inline const char* Scanner::close(const char* at, std::uint32_t count, const Rule& rule,
                                                         Depth depth) {
  nodes_ += count;
  if (count > limits::kCollectionItems) [[unlikely]]
    report(Problem::collection_limit, rule, depth);
  return at + 1;
}

/// Where the key at `at` is remembered, by a hash of its two ends that takes no branch. Other keys may share the place.
[[gnu::always_inline]] inline const Key*& Scanner::recent_key(const char* at, const Rule& rule) {
  if (end_ - at <= json::simd::kWidth) return recent_keys_[0];
  const char* name = at + 1;
  const int size = std::countr_zero(json::simd::string_stops(name) | 1U << json::simd::kWidth);
  const std::uint32_t first = load_word<std::uint32_t>(name) + rule.first_key + size;
  const std::uint32_t last = load_word<std::uint32_t>(name + std::max(size, 4) - 4);
  return recent_keys_[(first * 0x9E3779B1U + last) * 0x85EBCA6BU >> (32 - kRecentKeyBits)];
}

const char* Scanner::object(const char* at, const Rule& rule, Depth depth) {
  if (depth == limits::kDepth) [[unlikely]]
    return skip_too_deep(at, rule, depth);
  Frame& frame = frames_[depth];
  frame.is_array = false;
  if (rule.wide || frame.has_lists) [[unlikely]]
    frame.reset_lists(rule);

  std::uint64_t seen = kWideBit;
  std::uint32_t count = 0;
  // Each round starts at the brace or comma before a key.
  for (const Key** guess = &guesses_[rule.first_key];; ++count) {
    const Key* key = *guess;
    if (const Literal& opening = count == 0 ? key->after_brace : key->after_comma; opening.starts(at, end_))
        [[likely]] {
      at += opening.size();
    } else {
      if ((at = space(at)) == nullptr) return nullptr;
      if (*at == '}') break;
      if (count != 0 && *at != ',') return malformed(at);
      if ((at = space(at + 1)) == nullptr) return nullptr;
      if (count == 0 && *at == '}') break;
      if (key->bare.starts(at, end_)) {
        at += key->bare.size();
      } else if (const Key*& recent = recent_key(at, rule); recent->owner == &rule && recent->bare.starts(at, end_)) {
        at += recent->bare.size();
        key = *guess = recent;
      } else {
        if ((at = look_up_member(at, rule, depth)) == nullptr) return nullptr;
        if (frame.key == nullptr) continue;
        key = *guess = recent = frame.key;
      }
    }
    frame.key = key;
    if ((seen & key->bit) != 0) [[unlikely]]
      check_repeat(*key, rule, depth);
    seen |= key->bit;
    guess = &guesses_[key->successor];
    if ((at = value(at, *key->rule, depth + 1)) == nullptr) return nullptr;
  }
  if ((rule.required_bits & ~seen) != 0 || rule.wide) [[unlikely]]
    check_required(rule, depth, seen);
  return close(at, count, rule, depth);
}

/// Reads a key that was neither guessed nor remembered: it is new, escaped, long or not declared. A declared key is
/// left in the frame, and its value is next. Of an undeclared one the value is read too.
const char* Scanner::look_up_member(const char* at, const Rule& rule, Depth depth) {
  json::StringToken token;
  const char* next = *at == '"' ? json::lex_string(at + 1, end_, json::Dialect::strict, token) : nullptr;
  if (next == nullptr) return malformed(at);
  note_spelling(token);
  if ((at = space(next)) == nullptr) return nullptr;
  if (*at != ':' || ++at == end_) return malformed(at);

  const std::string_view name = json::decode(token, scratch_);
  const std::uint32_t index = rule.key_index.find(name);
  if (index == NameIndex::kAbsent) return undeclared_member(at, name, token, rule, depth);
  frames_[depth].key = &rule.keys[index];
  return at;
}

const Findings& Scanner::scan(json::Reader& reader) {
  findings_.problems = 0;
  findings_.diagnostics.clear();
  findings_.malformed_path.reset();
  excess_bytes_ = 0;
  is_respelt_ = false;
  nodes_ = 1;
  end_ = reader.end();
  const char* start = reader.position();
  quick_numbers_end_ = matcher_ != nullptr && matcher_->has_numbers() ? start : end_;
  const bool is_usual_report = start != end_ && *start == '{' && (root_->free_types & kObject) != 0;
  const char* stop = is_usual_report ? object(start, *root_, 0) : any_value(start, *root_, 0);
  if (stop == nullptr) {
    findings_.bytes = 0;
    findings_.text = {};
    reader.fail_at(error_at_);
    return findings_;
  }
  reader.resume_at(stop);
  findings_.bytes = static_cast<std::size_t>(stop - start - excess_bytes_);
  findings_.text = {start, static_cast<std::size_t>(stop - start)};
  findings_.is_compact = excess_bytes_ == 0 && !is_respelt_;
  if (nodes_ > limits::kNodes) report(Problem::node_limit, tables_.root(), 0);
  return findings_;
}

}  // namespace playproof::schema
