#include "importers/console/dialects.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/text.hpp"
#include "importers/console/prefix.hpp"

namespace playproof::importers::console {
namespace {

constexpr std::size_t kLongestPrefix = 1024;

/// Takes `start` off `text`, if it is there.
bool take(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

std::string_view without_end(std::string_view text, std::string_view end) {
  return text.substr(0, text.size() - (text.ends_with(end) ? end.size() : 0));
}

/// Takes `[` off `text`, with the `3/8 ` that `counter_enabled` puts before it.
bool take_bracket(std::string_view& text) {
  if (take(text, "[")) return true;
  const std::string_view rest = without_leading(text, "0123456789/");
  const bool counted = contains(text.substr(0, text.size() - rest.size()), "/");
  return counted && take(text = rest, " [");
}

/// Where the marker stands after a word of Ansible's, that word is at first taken for the end of the prefix.
std::string_view take_last_word(std::string_view& prefix) {
  const std::string_view whole = prefix;
  prefix = whole.substr(0, whole.find_last_of(kBlanks, whole.find_last_not_of(kBlanks)) + 1);
  return text::trim(whole.substr(prefix.size()));
}

/// `web1`, or `web1 -> localhost`.
void set_host(Line& line, std::string_view label) {
  line.subject = label.substr(0, label.find(" -> "));
  line.delegated = line.subject.size() < label.size();
}

/// Whether JSON or YAML follows on the next lines.
bool opens_dump(std::string_view content) {
  if (content.empty() || content.back() == '}') return false;
  return content.back() == '{' || content.ends_with("=>") || contains(content, "=> changed=");
}

// Zuul's executor prints `host | ok: message`, and a task's output in the same way.

bool read_zuul(std::string_view text, Line& line) {
  const std::size_t bar = text.find(" | ");
  if (bar == kNone) return false;
  set_host(line, text.substr(0, bar));
  if (line.subject.empty() || contains(line.subject, " ")) return false;
  line.prefix = text.substr(0, bar + 3);
  const std::string_view said = text::trim(text.substr(bar + 3));
  const std::string_view word = said.substr(0, said.find(':'));
  const std::string_view message = text::trim(said.substr(std::min(word.size() + 1, said.size())));
  // The results of an Ansible that a task runs.
  if (message.starts_with('[')) return false;

  line.kind = Kind::result;
  line.is_item = message.starts_with("Item: ") || message == "All items complete";
  if (word == "ok" && contains(message, " changed: ") && contains(message, " unreachable: ")) {
    line.kind = Kind::row;
    line.content = said;
  } else if (said == "ERROR: Ignoring Errors") {
    line.kind = Kind::ignoring;
  } else if (said == "Output suppressed because no_log was given") {
    line.kind = Kind::censored;
  } else if ((word == "ERROR" && (message.empty() || line.is_item)) || word == "MODULE FAILURE") {
    line.status = TaskStatus::failed;
    line.opens = Block::verbatim;
    if (word != "ERROR") line.content = said;
  } else if (word == "ok" && line.is_item && contains(message, " Result: ")) {
    line.status = TaskStatus::failed;
    line.content = message.substr(message.rfind(" Result: ") + 1);
  } else if (word == "changed" || word == "skipping") {
    line.status = word == "changed" ? TaskStatus::changed : TaskStatus::skipped;
  } else {
    return word == "ok" || said == "ERROR (ignored)";
  }
  return true;
}

constexpr Dialect kZuul{.shows_all = false, .read_unmarked = read_zuul};

// `unixy` prints `Start app...`, and then `  web1 failed | msg: text`.

bool read_unixy_task(std::string_view text, Line& line) {
  line.kind = Kind::task;
  line.subject = without_end(text::trim(text), "...");
  for (const std::string_view remark : {" (via handler)", " (via handler in check mode)", " (check mode)"})
    line.subject = without_end(line.subject, remark);
  return text::trim(text).ends_with("...");
}

bool read_unixy(std::string_view text, Line& line) {
  if (!take(text, "  ")) return read_unixy_task(text, line);
  constexpr std::pair<std::string_view, TaskStatus> kEndings[] = {{" ok", TaskStatus::ok},
                                                                  {" done", TaskStatus::changed},
                                                                  {" skipped", TaskStatus::skipped},
                                                                  {" failed", TaskStatus::failed},
                                                                  {" unreachable", TaskStatus::unreachable}};
  const std::size_t end = std::min({text.find(" | "), text.find(": "), text.find_last_not_of(" :") + 1});
  for (const auto& [ending, status] : kEndings) {
    if (!text.substr(0, end).ends_with(ending)) continue;
    set_host(line, text.substr(0, end - ending.size()));
    line.kind = Kind::result;
    line.status = status;
    line.content = text.substr(end);
    line.is_item = line.content.starts_with(" | item: ");
    if (contains(line.content, " | std")) line.opens = Block::verbatim;
    if (opens_dump(line.content)) line.opens = Block::indented;
    return !line.subject.empty() && !contains(line.subject, " ");
  }
  return false;
}

constexpr Dialect kUnixy{
    .marks_ignored = false, .shows_all = false, .silence_is_no_log = true, .read_unmarked = read_unixy};

// `selective` prints `# Start app ***`, and then `  * web1  - FAILED!!! -- text ---`.

bool read_selective(std::string_view text, Line& line) {
  if (!take(text, "  * ")) return false;
  constexpr std::pair<std::string_view, TaskStatus> kVerdicts[] = {{"- FAILED!!!", TaskStatus::failed},
                                                                   {"- changed=True", TaskStatus::changed},
                                                                   {"- changed=False", TaskStatus::ok}};
  for (const auto& [verdict, status] : kVerdicts) {
    const std::size_t at = text.find(verdict);
    if (at == kNone) continue;
    line.kind = Kind::result;
    line.status = status;
    line.opens = Block::verbatim;
    line.subject = text::trim(text.substr(0, at));
    line.content = without_leading(text.substr(at + verdict.size()), " -");
    line.content = line.content.substr(0, line.content.find_last_not_of(" -") + 1);
    return !line.subject.empty();
  }
  return false;
}

constexpr Dialect kSelective{
    .marks_ignored = false, .shows_all = false, .silence_is_no_log = true, .read_unmarked = read_selective};

/// The `minimal` and `oneline` callbacks, which ad hoc commands use.
constexpr Dialect kAdHoc{.marks_ignored = false, .silence_is_no_log = true};

// Each reader of a marked line gets what follows the marker, and tells whether the line really is of its kind.

bool read_any(Line& line, std::string_view text) {
  line.subject = text::trim(text);
  if (line.kind == Kind::retry && opens_dump(line.subject)) line.opens = Block::indented;
  return true;
}

/// What follows a banner's words.
bool read_rule(Line& line, std::string_view text) {
  text = without_leading(text, " \t\\");
  const bool is_zuuls = text.empty() && line.prefix.ends_with(" | ") && !lane_key(line.prefix).is_process;
  if (is_zuuls) line.dialect = &kZuul;
  line.ruled = is_zuuls || text.find_first_of("*>)") == 0;
  line.rest = without_leading(text, "*\\");
  return line.ruled || text.empty();
}

/// The position of the `]` that ends a banner's name: the first one that stars follow, or else the last.
std::size_t end_of_name(std::string_view text) {
  const std::size_t starred = text.find("] *");
  const std::size_t end = starred != kNone ? starred : text.rfind(']');
  constexpr std::string_view kCheckMarker = "] [CHECK MODE";
  return end != kNone && text.substr(0, end).ends_with(kCheckMarker) ? end - kCheckMarker.size() : end;
}

bool read_banner(Line& line, std::string_view text) {
  if (!take_bracket(text)) return false;
  const std::size_t end = end_of_name(text);
  line.subject = text.substr(0, end);
  if (end == kNone) {
    line.opens = line.prefix.ends_with("/ ") ? Block::bubble : Block::name;
    return line.kind == Kind::task || text.ends_with('\\');
  }
  text.remove_prefix(end + 1);
  take(text, " [CHECK MODE]");
  return read_rule(line, text);
}

bool read_zuul_loop(Line& line, std::string_view text) { return read_banner(line, text) && line.dialect == &kZuul; }

/// A recap that follows a result on its line, because line ends were lost. One in a string or a loop's label is
/// content.
std::string_view recap_after_result(std::string_view content) {
  const std::size_t recap = content.find("PLAY RECAP *");
  return recap != kNone && content.find_first_of("\"')", recap) == kNone ? content.substr(recap) : std::string_view();
}

bool read_result(Line& line, std::string_view text) {
  if (!take_bracket(text)) return false;
  std::size_t end = text.find(']');
  while (end != kNone && end + 1 < text.size() && (text[end + 1] == ']' || is_letter(text[end + 1])))
    end = text.find(']', end + 1);
  if (end == kNone) return false;
  set_host(line, text.substr(0, end));
  const std::string_view content = line.content = text::trim(text.substr(end + 1));
  if (opens_dump(content)) line.opens = Block::indented;
  line.is_item = content.starts_with("=> (") || content.starts_with('(');
  line.rest = recap_after_result(content);
  if (line.is_failure()) {
    // Error messages say `failed: [Errno 2]` too.
    if (!content.starts_with(':') && !content.starts_with("=>") && !line.is_item) return false;
    // Ansible 1 counts every `fatal: [host] =>` as unreachable.
    if (!content.starts_with(": UNREACHABLE") && !content.starts_with("=>")) line.status = TaskStatus::failed;
  }
  // Other programs print lists as `changed: [1, 2]`, but not with the words that follow a failure.
  const auto in_list = [&line](char c) {
    return c <= ',' && (c == '"' || c == '\'' || (c == ',' && !line.is_failure()));
  };
  return !line.subject.empty() && std::none_of(line.subject.begin(), line.subject.end(), in_list);
}

/// `web1 | SUCCESS => {`, `web1 | FAILED | rc=3 >>` or `web1 | UNREACHABLE!: text`.
bool read_ad_hoc(Line& line, std::string_view text) {
  line.dialect = &kAdHoc;
  if (!line.prefix.ends_with(' ')) return false;
  line.subject = take_last_word(line.prefix);
  const bool exclaimed = take(text, "!");
  if (line.subject.empty()) return false;
  if (line.status == TaskStatus::skipped) return text::trim(text).empty() && !contains(line.prefix, "|");
  line.content = text::trim(text);
  if (take(line.content, "| ")) {
    line.opens = line.content.ends_with(">>") ? Block::verbatim : Block::none;
    // `oneline` may print a command's failure once more, as JSON.
    line.is_item = line.is_failure() && line.opens == Block::none;
    return line.content.starts_with("rc=");
  }
  if (opens_dump(line.content)) line.opens = Block::indented;
  return line.content.starts_with("=>") || (exclaimed && line.content.starts_with(':'));
}

/// All that follows the line's prefix, up to the end of `text`.
std::string_view from_marker_on(const Line& line, std::string_view text) {
  const char* marker = line.prefix.data() + line.prefix.size();
  return {marker, static_cast<std::size_t>(text.data() + text.size() - marker)};
}

/// A row's marker is its first counter.
bool read_row(Line& line, std::string_view text) {
  if (!text::trim(line.prefix).ends_with(':')) return false;
  line.content = from_marker_on(line, text);
  line.prefix = line.subject = line.prefix.substr(0, line.prefix.rfind(':'));
  take_last_word(line.prefix);
  return true;
}

bool read_error(Line& line, std::string_view text) {
  if (text::trim(text).starts_with("User interrupted execution")) line.kind = Kind::restart;
  line.subject = from_marker_on(line, text);
  line.opens = Block::error;
  return line.prefix.empty() || !is_letter(line.prefix.back()) || line.prefix.back() == 'Z';
}

/// `- Deploy on hosts: web -`
bool read_unixy_play(Line& line, std::string_view text) {
  const std::size_t dash = line.prefix.starts_with("- ") ? 0 : line.prefix.find(" - ") + 1;
  std::string_view name = line.prefix.substr(dash);
  if (!take(name, "- ") || !text::trim(text).ends_with(" -")) return false;
  line.dialect = &kUnixy;
  line.subject = without_end(text::trim(name), " (in check mode)");
  line.prefix = line.prefix.substr(0, dash);
  return true;
}

bool read_unixy_recap(Line& line, std::string_view /*text*/) {
  line.ruled = line.prefix.ends_with("- ");
  line.prefix = without_end(line.prefix, "- ");
  return line.ruled;
}

/// Only its width tells it from a comment.
bool read_selective_banner(Line& line, std::string_view text) {
  constexpr std::size_t kWidth = 118;
  text = text::trim(text);
  if (!text.ends_with('*') || text::count_characters(text) != kWidth) return false;
  line.dialect = &kSelective;
  line.ruled = true;
  line.subject = text::trim(text.substr(0, text.find_last_not_of('*') + 1));
  if (line.subject == "STATS") line.kind = Kind::recap;
  return !line.subject.empty();
}

struct Marker {
  std::string_view text;
  bool (*read)(Line&, std::string_view);
  Kind kind;
  TaskStatus status = TaskStatus::ok;
};

/// The words by which a line is known behind any prefix.
constexpr Marker kMarkers[] = {
    // The default callback, and those that derive from it.
    {"ok: ", read_result, Kind::result},
    {"changed: ", read_result, Kind::result, TaskStatus::changed},
    {"skipping: ", read_result, Kind::result, TaskStatus::skipped},
    {"fatal: ", read_result, Kind::result, TaskStatus::unreachable},
    {"failed: ", read_result, Kind::result, TaskStatus::failed},
    {"TASK ", read_banner, Kind::task},
    {"RUNNING HANDLER ", read_banner, Kind::task},
    {"PLAY ", read_banner, Kind::play},
    {"PLAY RECAP", read_rule, Kind::recap},
    {"ok=", read_row, Kind::row},
    {"DRY RUN *", read_any, Kind::dry_run},
    {"NO MORE HOSTS LEFT", read_any, Kind::aborted},
    {"task path: ", read_any, Kind::task_path},
    {"...ignoring", read_any, Kind::ignoring},
    {"FAILED - RETRYING: ", read_any, Kind::retry},
    // Under every callback.
    {"ERROR! ", read_error, Kind::error},
    {"[ERROR]: ", read_error, Kind::error},
    {"ERROR: Ansible could not ", read_error, Kind::error},
    {"ERROR: Ansible requires ", read_error, Kind::error},
    {"ansible-playbook: error: ", read_error, Kind::error},
    {"User interrupted execution", read_any, Kind::restart},
    {"$ ansible-playbook ", read_any, Kind::restart},
    {"$ ansible ", read_any, Kind::restart},
    // Ansible 1.
    {"TASK: ", read_banner, Kind::task},
    {"NOTIFIED: ", read_banner, Kind::task},
    // `minimal` and `oneline`.
    {"| SUCCESS", read_ad_hoc, Kind::ad_hoc_result},
    {"| CHANGED", read_ad_hoc, Kind::ad_hoc_result, TaskStatus::changed},
    {"| SKIPPED", read_ad_hoc, Kind::ad_hoc_result, TaskStatus::skipped},
    {"| FAILED", read_ad_hoc, Kind::ad_hoc_result, TaskStatus::failed},
    {"| UNREACHABLE", read_ad_hoc, Kind::ad_hoc_result, TaskStatus::unreachable},
    // `unixy`.
    {"Executing playbook ", read_any, Kind::restart},
    {"on hosts: ", read_unixy_play, Kind::play},
    {"Play recap -", read_unixy_recap, Kind::recap},
    {"Ran out of hosts!", read_any, Kind::aborted},
    // `selective`, Zuul and `dense`.
    {"# ", read_selective_banner, Kind::task},
    {"LOOP ", read_zuul_loop, Kind::task},
    {"PLAY 1: ", read_any, Kind::dense},
};

/// For each byte, one bit for each marker that has it at that place. Most of a log is passed over by these alone.
constexpr std::array<std::uint64_t, 256> markers_by_byte(std::size_t place) {
  static_assert(std::size(kMarkers) <= 64);
  std::array<std::uint64_t, 256> bits{};
  for (std::size_t index = 0; index < std::size(kMarkers); ++index)
    bits[static_cast<unsigned char>(kMarkers[index].text[place])] |= std::uint64_t{1} << index;
  return bits;
}
constexpr auto kByFirstByte = markers_by_byte(0);
constexpr auto kBySecondByte = markers_by_byte(1);

}  // namespace

const Dialect kStandard;

Line classify(std::string_view text) {
  const std::size_t last = std::min(text.size(), kLongestPrefix);
  for (std::size_t at = 0; at + 1 < last; ++at) {
    std::uint64_t candidates =
        kByFirstByte[static_cast<unsigned char>(text[at])] & kBySecondByte[static_cast<unsigned char>(text[at + 1])];
    if (candidates == 0) continue;
    if (at > 0 && is_lower(text[at]) && (is_lower(text[at - 1]) || text[at - 1] == '_')) continue;
    const std::string_view here = text.substr(at);
    for (; candidates != 0; candidates &= candidates - 1) {
      const Marker& marker = kMarkers[std::countr_zero(candidates)];
      if (!here.starts_with(marker.text)) continue;
      Line line{.kind = marker.kind, .status = marker.status, .prefix = text.substr(0, at)};
      if (marker.read(line, here.substr(marker.text.size()))) return line;
    }
  }
  return {};
}

bool says_censored(std::string_view content) {
  if (content.empty()) return false;
  // Before 2.19, the items of such a loop are labelled None.
  return contains(content, "censored: ") || contains(content, "censored\": ") || contains(content, "censored\\\": ") ||
         contains(content, "(censored due to no_log)") || contains(content, "(item=None)");
}

}  // namespace playproof::importers::console
