#include "importers/console/prefix.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "json/lexer.hpp"

namespace playproof::importers::console {
namespace {

/// The length of the escape sequence at the start of `text`.
std::size_t escape_length(std::string_view text) {
  // Jenkins hides its own notes in the log as concealed text.
  if (text.starts_with("\x1b[8mha:")) return std::min(text.find('\x1b', 1), text.size());
  if (text.starts_with("\x1b]") || text.starts_with("\x1b_")) {
    const std::size_t end = text.find_first_of("\a\x1b", 1);
    return end == kNone ? text.size() : end + (text[end] == '\a' ? 1 : 0);
  }
  std::size_t length = text.starts_with("\x1b[") ? 2 : 1;
  const char first_final = length == 2 ? '@' : '0';
  while (length < text.size() && text[length] >= ' ' && text[length] < first_final) ++length;
  return std::min(length + 1, text.size());
}

/// The length of `[0;32m` or the like at the start of `text`: a colour code whose escape character was lost.
std::size_t bare_colour_length(std::string_view text) {
  if (text.size() < 3 || (text[1] != '0' && (text[1] != '1' || text[2] != ';'))) return 0;
  const std::size_t end = text.find_first_not_of("0123456789;", 1);
  return end != kNone && text[end] == 'm' && (end <= 3 || text.find(';') < end) ? end + 1 : 0;
}

void remove_escape_stand_in(std::string& text) {
  for (const std::string_view stand_in : {"\\u001b", "\\u001B", "\\x1b", "\\x1B", "\\033", "#033", "\\e", "^[", "ESC",
                                          "\xEF\xBF\xBD", "\xE2\x90\x9B", "\xE2\x86\x90"}) {
    if (text.ends_with(stand_in)) return text.resize(text.size() - stand_in.size());
  }
}

/// In `shape`, `9` stands for any digit.
bool has_shape(std::string_view text, std::string_view shape) {
  const auto fits = [](char wanted, char c) { return wanted == '9' ? json::is_digit(c) : wanted == c; };
  return text.size() >= shape.size() && std::equal(shape.begin(), shape.end(), text.begin(), fits);
}

}  // namespace

std::string_view without_terminal_codes(std::string_view line, std::string& scratch) {
  scratch.clear();
  std::size_t kept = 0;
  // Each of the three bytes that can begin one is searched for only once it has been passed.
  std::size_t escape = line.find('\x1b');
  std::size_t bracket = line.find('[');
  std::size_t latin = line.find('\xC2');
  for (std::size_t at = std::min({escape, bracket, latin}); at != kNone; at = std::min({escape, bracket, latin})) {
    const std::string_view here = line.substr(at);
    const std::size_t length = at == escape                   ? escape_length(here)
                               : at == bracket                ? bare_colour_length(here)
                               : here.starts_with("\xC2\xA0") ? 2
                                                              : 0;
    if (length > 0) {
      scratch += line.substr(kept, at - kept);
      if (at == bracket) remove_escape_stand_in(scratch);
      if (at == latin) scratch += ' ';
      kept = at + length;
    }
    const std::size_t next = at + std::max<std::size_t>(length, 1);
    if (escape < next) escape = line.find('\x1b', next);
    if (bracket < next) bracket = line.find('[', next);
    if (latin < next) latin = line.find('\xC2', next);
  }
  return kept == 0 ? line : std::string_view(scratch += line.substr(kept));
}

LaneKey lane_key(std::string_view prefix) {
  LaneKey key;
  if (const std::size_t process = prefix.find(" p="); process != kNone && prefix.find(" u=", process) != kNone) {
    prefix = prefix.substr(process + 1, prefix.find(' ', process + 1) - process);
    key.is_process = true;
  }
  enum class Word { none, counted, number } word = Word::none;
  for (const char c : prefix) {
    constexpr std::uint64_t kPrime = 1099511628211;
    if (c == ' ' || c == '\t') word = Word::none;
    if (word == Word::none && json::is_digit(c)) word = Word::number;
    if (word == Word::none && is_letter(c)) word = Word::counted;
    if (word == Word::counted && (is_letter(c) || json::is_digit(c)))
      key.hash = (key.hash ^ static_cast<unsigned char>(c)) * kPrime;
  }
  return key;
}

std::optional<std::string_view> after_like_prefix(std::string_view text, std::string_view prefix) {
  while (prefix.find_first_not_of(kBlanks) != kNone) {
    prefix = without_leading(prefix, kBlanks);
    text = without_leading(text, kBlanks);
    const bool number = json::is_digit(prefix[0]);
    if (text.empty() || (number ? !json::is_digit(text[0]) : text[0] != prefix[0])) return std::nullopt;
    // A number at the very end may run into an address, so there its length counts.
    const bool any_length = number && !without_leading(prefix, kDigits).empty();
    text = any_length ? without_leading(text, kDigits) : text.substr(1);
    prefix = any_length ? without_leading(prefix, kDigits) : prefix.substr(1);
  }
  return text.substr(std::min({prefix.size(), text.find_first_not_of(kBlanks), text.size()}));
}

std::string_view time_in(std::string_view prefix) {
  constexpr std::string_view kClock = "99:99:99";
  constexpr std::string_view kDate = "9999-99-99";
  constexpr std::string_view kOffset = "99:99";
  std::size_t start = 0;
  while (start < prefix.size() && !has_shape(prefix.substr(start), kClock)) ++start;
  if (start == prefix.size()) return {};
  std::string_view rest = prefix.substr(start + kClock.size());
  if (has_shape(rest, ".9") || has_shape(rest, ",9")) rest = without_leading(rest.substr(1), kDigits);
  if (rest.starts_with('Z')) {
    rest.remove_prefix(1);
  } else if (rest.find_first_of("+-") == 0 && has_shape(rest.substr(1), kOffset)) {
    rest.remove_prefix(1 + kOffset.size());
  }
  if (start > kDate.size() && has_shape(prefix.substr(start - kDate.size() - 1), kDate)) start -= kDate.size() + 1;
  return prefix.substr(start, prefix.size() - rest.size() - start);
}

std::string_view without_leading(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

std::string as_utf8(std::string_view text) {
  std::string valid;
  while (true) {
    const std::size_t length = text::utf8_prefix_length(text);
    valid += text.substr(0, length);
    if (length == text.size()) return valid;
    valid += json::kReplacementCharacter;
    text.remove_prefix(length + 1);
  }
}

}  // namespace playproof::importers::console
