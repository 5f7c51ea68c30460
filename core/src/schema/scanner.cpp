#include "schema/scanner.hpp"

#include <bit>

#include "secrets/matcher.hpp"

namespace playproof::schema {

using json::simd::load_word;

Scanner::Scanner(const Tables& tables, const Secrets& secrets)
    : tables_(tables),
      root_(&tables.root()),
      matcher_(secrets.matcher()),
      shortest_secret_(matcher_ == nullptr ? SIZE_MAX : matcher_->shortest()),
      guesses_(tables.guesses()) {}

/// Skips white space. Gives null at the end of the text, so that any other position can be read.
[[gnu::always_inline]] inline const char* Scanner::space(const char* at) {
  if (at != end_ && static_cast<unsigned char>(*at) > ' ') [[likely]]
    return at;
  const char* next = json::skip_space(at, end_);
  excess_bytes_ += next - at;
  return next == end_ ? malformed(next) : next;
}

[[gnu::always_inline]] inline void Scanner::check_secrets(std::string_view text, const Rule& rule, Depth depth) {
  if (text.size() >= shortest_secret_ && matcher_->occurs_in(text)) [[unlikely]]
    report(Problem::supplied_secret, rule, depth);
}

[[gnu::always_inline]] inline const char* Scanner::boolean(const char* at, const Rule& rule, Depth depth) {
  // Without a branch on which of the two it is, since that cannot be predicted.
  const std::ptrdiff_t size = *at == 'f' ? 5 : 4;
  const std::uint32_t ending = *at == 'f' ? load_word<std::uint32_t>("alse") : load_word<std::uint32_t>("true");
  if (end_ - at < size || load_word<std::uint32_t>(at + size - 4) != ending) [[unlikely]]
    return malformed(at);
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
  if (end_ - at > json::simd::kWidth) [[likely]] {
    // A natural number that is short enough is valid whatever its value.
    const int digits = std::countr_one(json::simd::digits(at));
    const bool short_enough = digits > 0 && digits <= rule.free_digits && (*at != '0' || digits == 1);
    if (short_enough && at[digits] != '.' && (at[digits] | 0x20) != 'e') [[likely]]
      return at + digits;
  }
  return checked_number(at, rule, depth);
}

[[gnu::always_inline]] inline const char* Scanner::value(const char* at, const Rule& rule, Depth depth) {
  at = space(at);
  if (at == nullptr) return nullptr;
  const char first = *at;
  if (first == '"') return string(at, rule, depth);
  if (first <= '9') return number(at, rule, depth);
  if (first == '[')
    return (rule.free_types & kArray) != 0 ? array(at, rule, depth) : checked_container(at, rule, depth);
  if (first == '{')
    return (rule.free_types & kObject) != 0 ? object(at, rule, depth) : checked_container(at, rule, depth);
  return first == 'n' ? null(at, rule, depth) : boolean(at, rule, depth);
}

const char* Scanner::any_value(const char* at, const Rule& rule, Depth depth) { return value(at, rule, depth); }

const char* Scanner::array(const char* at, const Rule& rule, Depth depth) {
  if (depth == limits::kDepth) [[unlikely]]
    return skip_too_deep(at, rule, depth);
  at = space(at + 1);
  if (at == nullptr) return nullptr;
  if (*at == ']') return at + 1;

  Frame& frame = frames_[depth];
  frame.is_array = true;
  std::uint32_t count = 0;
  do {
    if (count == rule.max_items || count == limits::kCollectionItems) [[unlikely]] {
      report(count == limits::kCollectionItems ? Problem::collection_limit : Problem::too_many_items, rule, depth);
    }
    frame.item = count++;
    at = value(at, *rule.items, depth + 1);
    if (at == nullptr || (at = space(at)) == nullptr) return nullptr;
  } while (*at++ == ',');
  nodes_ += count;
  return at[-1] == ']' ? at : malformed(at - 1);
}

/// `at` is past the colon of a declared key.
[[gnu::always_inline]] inline const char* Scanner::member_value(const char* at, const Key& key, const Rule& rule,
                                                                Depth depth, Members& members) {
  frames_[depth].key = &key;
  if (key.bit == 0) [[unlikely]]
    check_wide_repeat(key, rule, depth);
  if ((members.seen & key.bit) != 0) [[unlikely]]
    report(Problem::duplicate_key, rule, depth + 1);
  members.seen |= key.bit;
  members.guess = key.successor;
  return value(at, *key.rule, depth + 1);
}

const char* Scanner::object(const char* at, const Rule& rule, Depth depth) {
  if (depth == limits::kDepth) [[unlikely]]
    return skip_too_deep(at, rule, depth);
  at = space(at + 1);
  if (at == nullptr) return nullptr;

  Frame& frame = frames_[depth];
  frame.is_array = false;
  if (rule.wide) [[unlikely]]
    frame.seen_keys.assign(rule.keys.size(), false);
  if (frame.undeclared_keys.size() != 0) [[unlikely]]
    frame.undeclared_keys.clear();
  Members members{.guess = rule.first_key};
  std::uint32_t count = 0;
  for (bool more = *at != '}'; more;) {
    if (count++ == limits::kCollectionItems) [[unlikely]]
      report(Problem::collection_limit, rule, depth);
    const Key* key = guesses_[members.guess];
    if (key->token.starts(at, end_)) [[likely]] {
      at = member_value(at + key->token.size(), *key, rule, depth, members);
    } else {
      Members updated = members;  // A copy, so that `members` can stay in registers.
      at = unexpected_member(at, rule, depth, updated);
      members = updated;
    }
    if (at == nullptr || (at = space(at)) == nullptr) return nullptr;
    more = *at == ',';
    if (more && (at = space(at + 1)) == nullptr) return nullptr;
  }
  if (*at != '}') return malformed(at);
  nodes_ += count;
  if ((rule.required_bits & ~members.seen) != 0 || rule.wide) [[unlikely]]
    check_required(rule, depth, members.seen);
  return at + 1;
}

/// A member whose key is not the one guessed: out of order, escaped, long, or not declared.
const char* Scanner::unexpected_member(const char* at, const Rule& rule, Depth depth, Members& members) {
  json::StringToken token;
  const char* next = *at == '"' ? json::lex_string(at + 1, end_, json::Dialect::strict, token) : nullptr;
  if (next == nullptr) return malformed(at);
  excess_bytes_ += static_cast<std::ptrdiff_t>(token.raw.size() - token.compact_size);
  at = space(next);
  if (at == nullptr) return nullptr;
  if (*at != ':') return malformed(at);

  const std::string_view name = json::decode(token, scratch_);
  const std::uint32_t index = rule.key_index.find(name);
  if (index == NameIndex::kAbsent) return undeclared_member(at + 1, name, token, rule, depth);
  const Key& key = rule.keys[index];
  if (key.rule == nullptr) {
    members.seen |= key.bit;
    if (key.bit == 0) frames_[depth].seen_keys[index] = true;
    return undeclared_member(at + 1, name, token, rule, depth);
  }
  guesses_[members.guess] = &key;
  return member_value(at + 1, key, rule, depth, members);
}

const Findings& Scanner::scan(json::Reader& reader) {
  findings_.problems = 0;
  findings_.diagnostics.clear();
  excess_bytes_ = 0;
  nodes_ = 1;
  end_ = reader.end();
  const char* start = reader.position();
  const char* stop = any_value(start, *root_, 0);
  if (stop == nullptr) {
    findings_.bytes = 0;
    reader.fail_at(error_at_);
    return findings_;
  }
  reader.resume_at(stop);
  findings_.bytes = static_cast<std::size_t>(stop - start - excess_bytes_);
  if (nodes_ > limits::kNodes) report(Problem::node_limit, tables_.root(), 0);
  return findings_;
}

}  // namespace playproof::schema
