#include <cmath>

#include "json/tree.hpp"
#include "json/writer.hpp"
#include "schema/scanner.hpp"
#include "secrets/matcher.hpp"

namespace playproof::schema {

void Scanner::note_spelling(const json::StringToken& token) {
  excess_bytes_ += static_cast<std::ptrdiff_t>(token.raw.size() - token.compact_size);
  is_respelt_ |= token.raw.size() != token.compact_size || token.has_numeric_escape;
}

/// `at` is the opening quote, and the content is plain up to `stop`.
const char* Scanner::checked_string(const char* at, const char* stop, const Rule& rule, Depth depth) {
  json::StringToken token;
  const char* next =
      json::lex_string_rest(at + 1, json::simd::find_string_stop(stop, end_), end_, json::Dialect::strict, token);
  if (next == nullptr) return malformed_value(at, depth);
  note_spelling(token);
  if (token.characters > limits::kStringCharacters) report(Problem::string_limit, rule, depth);

  const bool has_enum = rule.node->members.has_value();
  const bool may_hold_secret = token.raw.size() >= shortest_secret_ && matcher_->may_occur_in_escaped(token);
  const std::string_view text = has_enum || may_hold_secret ? json::decode(token, scratch_) : std::string_view();
  if (may_hold_secret && matcher_->occurs_in(text)) report(Problem::supplied_secret, rule, depth);
  if (!check_type(kString, rule, depth)) return next;
  if (token.characters > rule.node->max_length.value_or(UINT64_MAX)) report(Problem::too_long, rule, depth);
  if (has_enum && rule.string_members.find(text) == NameIndex::kAbsent) report(Problem::not_in_enum, rule, depth);
  return next;
}

const char* Scanner::checked_number(const char* at, const Rule& rule, Depth depth) {
  json::NumberToken token;
  const char* next = json::lex_number(at, end_, token);
  if (next == nullptr) return malformed(at);
  excess_bytes_ += next - at - static_cast<std::ptrdiff_t>(token.compact_size);
  is_respelt_ |= !token.as_written;
  const double number = token.value;
  if (matcher_ != nullptr && matcher_->equals(number)) report(Problem::supplied_secret, rule, depth);
  if (std::abs(number) > static_cast<double>(limits::kNumberMagnitude)) {
    report(Problem::unsafe_number, rule, depth);
    return next;
  }
  const bool whole = number == static_cast<double>(static_cast<std::int64_t>(number));
  if (!check_type(whole ? kInteger : kFraction, rule, depth)) return next;
  if (number < rule.minimum) report(Problem::below_minimum, rule, depth);
  if (number > rule.maximum) report(Problem::above_maximum, rule, depth);
  if (rule.node->members) check_constant(whole ? kInteger : kFraction, json::format_number(number), rule, depth);
  return next;
}

/// An array or object that the rule forbids, or narrows with `enum`.
const char* Scanner::checked_container(const char* at, const Rule& rule, Depth depth) {
  const Types type = *at == '[' ? kArray : kObject;
  if (!check_type(type, rule, depth)) return any_value(at, tables_.unchecked(), depth);
  const std::ptrdiff_t excess_before = excess_bytes_;
  const char* next = type == kArray ? array(at, rule, depth) : object(at, rule, depth);
  if (next == nullptr) return nullptr;
  // The one place where a tree is built, and only of a value that is no larger than a member.
  const auto size = static_cast<std::size_t>(next - at - (excess_bytes_ - excess_before));
  std::string canonical;
  if (size <= rule.longest_member) {
    if (const auto tree = json::parse({at, static_cast<std::size_t>(next - at)})) canonical = json::canonical(*tree);
  }
  check_constant(type, canonical, rule, depth);
  return next;
}

/// `at` is past the colon. A diagnostic names the object, never the key.
const char* Scanner::undeclared_member(const char* at, std::string_view name, const json::StringToken& token,
                                       const Rule& rule, Depth depth) {
  Frame& frame = frames_[depth];
  frame.key = nullptr;
  frame.has_lists = true;
  const bool too_long = token.characters > limits::kStringCharacters;
  if (too_long) report(Problem::string_limit, rule, depth);
  const bool holds_secret = name.size() >= shortest_secret_ && matcher_->occurs_in(name);
  if (holds_secret) report(Problem::supplied_secret, rule, depth);
  // Past a limit the value is refused anyway, and remembering its keys would only cost memory.
  const bool within_limits = !too_long && frame.undeclared_keys.size() < limits::kCollectionItems;
  if (within_limits && !frame.undeclared_keys.add(name)) report(Problem::duplicate_key, rule, depth);

  if (rule.undeclared == Undeclared::allowed) {
    return !too_long && is_secret_name(name) ? secret_named_value(at, rule, depth)
                                             : any_value(at, tables_.open(), depth + 1);
  }
  // The nearest declared name would hint at a secret.
  if (rule.undeclared == Undeclared::refused)
    report(Problem::unknown_property, rule, depth, {.key = holds_secret ? "" : name});
  return any_value(at, tables_.unchecked(), depth + 1);
}

const char* Scanner::secret_named_value(const char* at, const Rule& rule, Depth depth) {
  const char* start = json::skip_space(at, end_);
  json::StringToken token;
  const bool is_string =
      start != end_ && *start == '"' && json::lex_string(start + 1, end_, json::Dialect::strict, token) != nullptr;
  if (!is_string || json::decode(token, scratch_) != kRedacted) report(Problem::unredacted_secret, rule, depth);
  return any_value(at, tables_.unchecked(), depth + 1);
}

const char* Scanner::skip_too_deep(const char* at, const Rule& rule, Depth depth) {
  report(Problem::depth_limit, rule, depth);
  json::Reader reader({at, static_cast<std::size_t>(end_ - at)});
  reader.skip();
  return reader.failed() ? malformed(reader.error_position()) : reader.position();
}

bool Scanner::check_type(Types found, const Rule& rule, Depth depth) {
  const bool allowed = (rule.types & found) != 0;
  if (!allowed) report(Problem::wrong_type, rule, depth, {.found = found});
  return allowed;
}

/// Any value but a string, where its type is forbidden or `enum` applies.
void Scanner::check_constant(Types found, std::string_view canonical, const Rule& rule, Depth depth) {
  if (check_type(found, rule, depth) && rule.other_members.find(canonical) == NameIndex::kAbsent)
    report(Problem::not_in_enum, rule, depth);
}

void Scanner::Frame::reset_lists(const Rule& rule) {
  has_lists = false;
  seen_keys.assign(rule.wide ? rule.keys.size() : 0, false);
  undeclared_keys.clear();
}

/// The key's bit was set: it is a repeat, unless it is one of the many that share kWideBit.
void Scanner::check_repeat(const Key& key, const Rule& rule, Depth depth) {
  if (key.bit == kWideBit) {
    auto seen = frames_[depth].seen_keys[&key - rule.keys.data()];
    const bool is_first = !seen;
    seen = true;
    if (is_first) return;
  }
  report(Problem::duplicate_key, rule, depth + 1);
}

void Scanner::check_required(const Rule& rule, Depth depth, std::uint64_t seen) {
  const Frame& frame = frames_[depth];
  const std::vector<Property>& properties = rule.node->properties;
  const auto is_present = [&](std::size_t index) {
    if (index >= rule.keys.size()) return frame.undeclared_keys.find(properties[index].name) != NameIndex::kAbsent;
    return rule.keys[index].bit == kWideBit ? frame.seen_keys[index] : (seen & rule.keys[index].bit) != 0;
  };
  for (std::size_t index = 0; index < properties.size(); ++index) {
    if (!properties[index].required || is_present(index)) continue;
    report(Problem::missing_property, rule, depth, {.key = properties[index].name});
    if (findings_.diagnostics.size() >= max_diagnostics_) return;
  }
}

[[gnu::cold, gnu::noinline]] void Scanner::report(Problem problem, const Rule& rule, Depth depth,
                                                  const Circumstances& circumstances) {
  findings_.problems |= 1U << static_cast<int>(problem);
  if (findings_.diagnostics.size() < max_diagnostics_) {
    findings_.diagnostics.push_back(explain(problem, *rule.node, path_to(depth), circumstances));
  }
}

/// The pointer to the value being read at this depth, as far as the schema declares its keys.
std::string Scanner::path_to(Depth depth) const {
  std::string path;
  for (Depth level = 0; level < depth; ++level) {
    const Frame& frame = frames_[level];
    if (!frame.is_array && frame.key == nullptr) break;
    path = frame.is_array ? json::pointer_to(path, frame.item) : json::pointer_to(path, frame.key->property->name);
  }
  return path;
}

[[gnu::cold, gnu::noinline]] const char* Scanner::malformed_value(const char* at, Depth depth) {
  findings_.malformed_path = path_to(depth);
  return malformed(at);
}

[[gnu::cold, gnu::noinline]] const char* Scanner::malformed(const char* at) {
  error_at_ = at;
  return nullptr;
}

}  // namespace playproof::schema
