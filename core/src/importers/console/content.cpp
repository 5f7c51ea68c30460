// Every form of a printed result is turned back into the result's JSON, so that logs and events are diagnosed alike.

#include "importers/console/content.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "importers/console/dialects.hpp"
#include "importers/console/prefix.hpp"
#include "importers/symptoms.hpp"
#include "json/writer.hpp"

namespace playproof::importers::console {
namespace {

struct Heading {
  std::string_view text;
  std::string_view key;
};

constexpr Heading kHeadings[] = {
    // ansible.posix.debug
    {"\nMSG:\n", "msg"},
    {"\nSTDOUT:\n", "stdout"},
    {"\nSTDERR:\n", "stderr"},
    {"\nMODULE_STDOUT:\n", "module_stdout"},
    {"\nMODULE_STDERR:\n", "module_stderr"},
    // Ansible 1
    {"\nmsg: ", "msg"},
    {"\nstderr: ", "stderr"},
    // unixy
    {" | msg: ", "msg"},
    {" | stdout: ", "stdout"},
    {" | stderr: ", "stderr"},
    // Zuul
    {"MODULE FAILURE:", "module_stderr"},
};

/// False when `text` has no heading.
bool write_sections(std::string_view text, json::Writer& out) {
  std::vector<std::pair<std::size_t, const Heading*>> found;
  for (const Heading& heading : kHeadings) {
    if (const std::size_t at = text.find(heading.text); at != kNone) found.emplace_back(at, &heading);
  }
  std::sort(found.rbegin(), found.rend());
  for (const auto& [at, heading] : found) {
    out.member(heading->key, text::trim(text.substr(std::min(at + heading->text.size(), text.size()))));
    text = text.substr(0, at);
  }
  return !found.empty();
}

/// Gives what follows the last member. A value that is cut or wrapped is kept as text.
std::string_view write_json_members(std::string_view text, json::Writer& out) {
  std::string_view rest = text;
  for (const auto& [key, value] : json::View(text).members()) {
    if (key.empty()) break;
    if (json::View::read(value.text(), json::Dialect::python).exists()) {
      out.key(key).raw(value.text());
    } else {
      std::string words(without_leading(value.text(), "\""));
      std::replace(words.begin(), words.end(), '\n', ' ');
      out.member(key, words);
    }
    rest = text.substr(static_cast<std::size_t>(value.text().data() + value.text().size() - text.data()));
  }
  return rest;
}

void write_yaml_member(std::string_view key, std::string_view value, json::Writer& out) {
  const json::View as_json = json::View::read(value, json::Dialect::python);
  if (as_json.exists()) {
    out.key(key).raw(value);
    return;
  }
  if (!value.starts_with('\'')) {
    out.member(key, value);
    return;
  }
  std::string unquoted;
  for (std::size_t at = 1; at + 1 < value.size(); at += value[at] == '\'' ? 2 : 1) unquoted += value[at];
  out.member(key, unquoted);
}

/// Reads the outermost keys, and takes all that is nested under one for its text. No YAML parser would take what a log
/// has here: text that is cut, or has other lines after it.
void write_yaml_members(std::string_view text, json::Writer& out) {
  std::size_t indent = kNone;
  std::string_view key;
  std::string value;
  char line_break = ' ';
  for (const std::string_view line : text::lines(text)) {
    const std::size_t depth = line.find_first_not_of(' ');
    if (depth == kNone) continue;
    if (indent == kNone) indent = depth;
    if (depth < indent || depth == 0) break;
    const std::string_view words = line.substr(depth);
    if (depth > indent || words.starts_with("- ")) {
      value.append(value.empty() ? 0 : 1, line_break).append(words);
      continue;
    }
    if (!key.empty()) write_yaml_member(key, value, out);
    key = words.substr(0, words.find(':'));
    const std::string_view first = text::trim(words.substr(std::min(key.size() + 1, words.size())));
    line_break = first.starts_with('|') ? '\n' : ' ';
    value = first.find_first_of("|>") == 0 ? std::string_view() : first;
  }
  if (!key.empty()) write_yaml_member(key, value, out);
}

/// `rc=3 >>` and the output with the message glued to it, `rc=3 | (stdout) text`, or Zuul's `Result: 3`.
void write_command(std::string_view text, json::Writer& out) {
  text = text.substr(text.find_first_of("= ") + 1);
  const std::optional<std::uint32_t> code = text::parse_count(text.substr(0, text.find_first_not_of(kDigits)));
  std::string_view output = without_leading(text, "-0123456789 >|");
  if (output.starts_with("(stdout)")) output.remove_prefix(output.find(')') + 1);
  if (code) out.member("rc", *code);
  out.member(code ? "stderr" : "msg", text::trim(output));
}

/// From the start of the JSON or YAML that follows `=>`, past any label of a loop's item. Nothing when there is none.
std::optional<std::string_view> dump_in(std::string_view text) {
  if (text::trim(text).starts_with('{')) return text::trim(text);
  if (text.starts_with(":\n")) return text;
  if (text.starts_with(": {")) return text.substr(2);
  if (text.starts_with(" | ")) {
    const std::size_t brace = text.find(": {\n");
    return brace != kNone && brace < text.find(" | msg: ") ? std::optional(text.substr(brace + 2)) : std::nullopt;
  }
  for (std::size_t arrow = text.find("=>"); arrow != kNone; arrow = text.find("=>", arrow + 2)) {
    const std::string_view dump = without_leading(text.substr(arrow + 2), " ");
    if (text::trim(dump).starts_with('{')) return text::trim(dump);
    if (dump.starts_with('\n') || dump.starts_with("changed=")) return dump;
  }
  return std::nullopt;
}

void write_members(std::string_view text, json::Writer& out) {
  if (text.starts_with("rc=") || text.starts_with("Result: ")) return write_command(text, out);
  const std::optional<std::string_view> dump = dump_in(text);
  if (dump && !dump->starts_with('{')) {
    if (dump->starts_with("changed=true")) out.member("changed", true);
    return write_yaml_members(dump->substr(std::min(dump->find('\n'), dump->size())), out);
  }
  const std::string_view rest = dump ? write_json_members(*dump, out) : text;
  if (text.starts_with("MODULE FAILURE")) out.member("msg", "MODULE FAILURE");
  if (write_sections(rest, out) || (dump && (rest.size() < dump->size() || dump->starts_with("{}")))) return;
  out.member("msg", text::trim(without_leading(rest.substr(0, rest.find("(traceback unavailable)")), ":=> ")));
}

/// The first failed item, where one result stands for a whole loop.
json::View failed_item(const json::Object& result) {
  for (const json::View item : result["results"].items()) {
    if (item["failed"].is_true() || item["unreachable"].is_true()) return item;
  }
  return {};
}

std::string message_for_people(const json::Object& result) {
  std::string message = result[result.has("msg") ? "msg" : "reason"].plain();
  for (const std::string_view key : {"failures", "stderr", "module_stderr", "module_stdout", "stdout"}) {
    const json::View value = result[key];
    const std::string detail = value.is_string() || value.has_children() ? value.plain() : std::string();
    if (!detail.empty()) return message.empty() ? detail : text::concat({message, ": ", detail});
  }
  return message;
}

}  // namespace

Content read_content(std::string_view text, const Surroundings& known) {
  json::Writer out;
  write_members(text, out.begin_object());
  const std::string document = out.end_object().take();
  json::Object result{json::View(document)};
  if (const json::View item = failed_item(result); item.exists()) result = json::Object(item);

  Content content{.answered = module_answered(result), .message = message_for_people(result)};
  const bool silent = content.message.empty() && result.members().size() == 1 && !result.has("rc");
  content.censored = is_censored(result) || (silent && known.silence_is_no_log) ||
                     contains(text, "output has been hidden due to") || contains(text, "(censored due to no_log)");
  // `selective` prints a lost connection as any other failure.
  content.unreachable = known.unreachable || result["unreachable"].is_true() ||
                        (known.silence_is_no_log && contains(content.message, "Failed to connect to the host via"));
  if (content.censored) {
    return {.diagnosis = reconciler::diagnose({.no_log = true}), .unreachable = content.unreachable, .censored = true};
  }
  // A task that is only named like an action of the controller's shows itself by what a module returns.
  if (!content.answered || !reconciler::contacts_nobody(known.action)) content.action = known.action;
  if (result.has("assertion")) content.action = "assert";
  const std::uint32_t attempts = result["attempts"].count().value_or(0);
  const bool used_up =
      known.retries == Retries::unseen ? attempts > 1 : known.retries == Retries::used_up && attempts > 0;
  content.diagnosis = diagnose_result(result, {.action = content.action,
                                               .unreachable = content.unreachable,
                                               .retries_used_up = used_up,
                                               .printed = known.error});
  return content;
}

}  // namespace playproof::importers::console
