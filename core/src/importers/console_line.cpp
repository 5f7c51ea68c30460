#include "importers/console_line.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "json/lexer.hpp"

namespace playproof::importers {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::size_t kLongestPrefix = 1024;

struct Marker {
  std::string_view text;
  LineKind kind;
  TaskStatus status = TaskStatus::ok;
};

constexpr Marker kMarkers[] = {
    {"ok: [", LineKind::result},
    {"changed: [", LineKind::result},
    {"skipping: [", LineKind::result, TaskStatus::skipped},
    {"fatal: [", LineKind::result, TaskStatus::unreachable},
    {"failed: [", LineKind::result, TaskStatus::failed},
    {"TASK [", LineKind::task},
    {"TASK: [", LineKind::task},
    {"RUNNING HANDLER [", LineKind::task},
    {"NOTIFIED: [", LineKind::task},
    {"PLAY [", LineKind::play},
    {"PLAY RECAP", LineKind::recap},
    {"DRY RUN *", LineKind::dry_run},
    {"NO MORE HOSTS LEFT", LineKind::aborted},
    {"User interrupted execution", LineKind::restart},
    {"$ ansible-playbook ", LineKind::restart},
    {"task path: ", LineKind::task_path},
    {"...ignoring", LineKind::ignoring},
    {"ok=", LineKind::row},
};

constexpr std::size_t pair_index(char first, char second) {
  return static_cast<std::size_t>((first & 0x7F) << 7 | (second & 0x7F));
}

/// One bit for each pair of bytes that can begin a marker: most of a log is passed over by this alone.
constexpr auto kMarkerStarts = [] {
  std::array<std::uint8_t, (1 << 14) / 8> bits{};
  for (const Marker& marker : kMarkers) {
    const std::size_t index = pair_index(marker.text[0], marker.text[1]);
    bits[index / 8] |= static_cast<std::uint8_t>(1U << index % 8);
  }
  return bits;
}();

bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
bool is_letter(char c) { return is_lower(static_cast<char>(c | 0x20)); }

std::string_view without_leading(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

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

/// The position of the `]` that ends a banner's name: the first one that stars follow, or else the last.
std::size_t end_of_name(std::string_view text) {
  const std::size_t starred = text.find("] *");
  const std::size_t end = starred != kNone ? starred : text.rfind(']');
  constexpr std::string_view kCheckMarker = "] [CHECK MODE";
  return end != kNone && text.substr(0, end).ends_with(kCheckMarker) ? end - kCheckMarker.size() : end;
}

bool read_banner(ConsoleLine& line, std::string_view text) {
  if (line.kind != LineKind::recap) {
    const std::size_t end = end_of_name(text);
    line.subject = text.substr(0, end);
    line.unclosed = end == kNone;
    if (line.unclosed) return line.kind == LineKind::task || text.ends_with('\\');
    text.remove_prefix(end + 1);
    if (text.starts_with(" [CHECK MODE]")) text.remove_prefix(text.find(']') + 1);
  }
  text = without_leading(text, " \t\\");
  line.ruled = text.starts_with('*') || text.starts_with('>') || text.starts_with(')');
  line.rest = without_leading(text, "*\\");
  return line.ruled || text.empty();
}

/// A recap that follows a result on its line, because line ends were lost. One in a string or a loop's label is
/// content.
std::string_view recap_after_result(std::string_view tail) {
  const std::size_t recap = tail.find("PLAY RECAP *");
  return recap != kNone && tail.find_first_of("\"')", recap) == kNone ? tail.substr(recap) : std::string_view();
}

bool read_result_line(ConsoleLine& line, std::string_view text) {
  std::size_t end = text.find(']');
  while (end != kNone && end + 1 < text.size() && (text[end + 1] == ']' || is_letter(text[end + 1])))
    end = text.find(']', end + 1);
  if (end == kNone) return false;
  line.subject = text.substr(0, std::min(end, text.substr(0, end).find(" -> ")));
  const std::string_view tail = text::trim(text.substr(end + 1));
  line.opens_output = tail.ends_with("=>") || tail.ends_with('{');
  line.is_item = tail.starts_with("=> (") || tail.starts_with('(');
  line.rest = recap_after_result(tail);
  if (line.status == TaskStatus::failed || line.status == TaskStatus::unreachable) {
    // Error messages say `failed: [Errno 2]` too.
    if (!tail.starts_with(':') && !tail.starts_with("=>") && !tail.starts_with('(')) return false;
    // Ansible 1 counts every `fatal: [host] =>` as unreachable.
    if (!tail.starts_with(": UNREACHABLE") && !tail.starts_with("=>")) line.status = TaskStatus::failed;
  }
  const auto in_list = [](char c) { return c == '"' || c == '\'' || c == ','; };
  return !line.subject.empty() && std::none_of(line.subject.begin(), line.subject.end(), in_list);
}

/// A row's marker is its first counter, so its host and colon are at first taken for part of the prefix.
bool read_label(ConsoleLine& line) {
  if (!text::trim(line.prefix).ends_with(':')) return false;
  line.subject = line.prefix.substr(0, line.prefix.rfind(':'));
  const std::size_t host_end = line.subject.find_last_not_of(" \t");
  line.prefix = line.subject.substr(0, line.subject.find_last_of(" \t", host_end) + 1);
  return true;
}

/// Fills in what follows the marker, and tells whether the line really is of its kind.
bool read_marked(ConsoleLine& line, std::string_view from_marker, std::size_t marker_size) {
  const std::string_view text = from_marker.substr(marker_size);
  switch (line.kind) {
    case LineKind::play:
    case LineKind::task:
    case LineKind::recap: return read_banner(line, text);
    case LineKind::result: return read_result_line(line, text);
    case LineKind::row: line.rest = from_marker; return read_label(line);
    default: line.subject = text::trim(text); return true;
  }
}

}  // namespace

std::string_view without_terminal_codes(std::string_view line, std::string& scratch) {
  scratch.clear();
  std::size_t kept = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (c != '\x1b' && c != '[' && c != '\xC2') continue;
    const std::string_view here = line.substr(at);
    const std::size_t length = c == '\x1b'                    ? escape_length(here)
                               : c == '['                     ? bare_colour_length(here)
                               : here.starts_with("\xC2\xA0") ? 2
                                                              : 0;
    if (length == 0) continue;
    scratch += line.substr(kept, at - kept);
    if (c == '[') remove_escape_stand_in(scratch);
    if (c == '\xC2') scratch += ' ';
    kept = at + length;
    at = kept - 1;
  }
  return kept == 0 ? line : std::string_view(scratch += line.substr(kept));
}

ConsoleLine classify(std::string_view text) {
  const std::size_t last = std::min(text.size(), kLongestPrefix);
  for (std::size_t at = 0; at + 1 < last; ++at) {
    const std::size_t index = pair_index(text[at], text[at + 1]);
    if ((kMarkerStarts[index / 8] >> index % 8 & 1) == 0) continue;
    if (at > 0 && is_lower(text[at]) && (is_lower(text[at - 1]) || text[at - 1] == '_')) continue;
    const std::string_view here = text.substr(at);
    for (const Marker& marker : kMarkers) {
      if (here[0] != marker.text[0] || !here.starts_with(marker.text)) continue;
      ConsoleLine line{.kind = marker.kind, .prefix = text.substr(0, at), .status = marker.status};
      if (read_marked(line, here, marker.text.size())) return line;
    }
  }
  return {};
}

std::size_t take_counters(std::string_view& text, Counters& counters) {
  constexpr std::array<std::string_view, kAllCounters> kLabels = {
      "ok=", "changed=", "unreachable=", "failed=", "skipped=", "rescued=", "ignored="};
  std::array<std::optional<std::uint32_t>, kLabels.size()> values;
  std::size_t count = 0;
  for (std::size_t index = 0; index < kLabels.size(); ++index) {
    std::string_view rest = without_leading(text, " \t,");
    if (!rest.starts_with(kLabels[index])) continue;
    rest.remove_prefix(kLabels[index].size());
    text = without_leading(rest, "0123456789");
    values[index] = text::parse_count(rest.substr(0, rest.size() - text.size()));
    count += values[index].has_value();
  }
  const auto& [ok, changed, unreachable, failed, skipped, rescued, ignored] = values;
  if (!ok || !changed || !unreachable || !failed) return std::min(count, kFewestCounters - 1);
  counters = {*ok, *changed, *unreachable, *failed, skipped, rescued, ignored};
  return count;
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
  constexpr std::string_view kDigits = "0123456789";
  while (true) {
    prefix = without_leading(prefix, " \t");
    text = without_leading(text, " \t");
    if (prefix.empty()) return text;
    const bool number = json::is_digit(prefix[0]);
    if (text.empty() || (number ? !json::is_digit(text[0]) : text[0] != prefix[0])) return std::nullopt;
    // A number at the very end may run into an address, so there its length counts.
    const bool any_length = number && !without_leading(prefix, kDigits).empty();
    text = any_length ? without_leading(text, kDigits) : text.substr(1);
    prefix = any_length ? without_leading(prefix, kDigits) : prefix.substr(1);
  }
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

}  // namespace playproof::importers
