#include "secrets/lines.hpp"

#include <playproof/secrets.hpp>

#include <algorithm>

#include "base/text.hpp"
#include "yaml/document.hpp"

namespace playproof::secrets {
namespace {

constexpr std::string_view kNameCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-";
constexpr std::size_t kLongestName = 256;

bool is_quote(char c) { return c == '"' || c == '\''; }
bool is_blank(char c) { return c == ' ' || c == '\t'; }

/// What may follow a value on its line.
bool is_line_ending(std::string_view rest) {
  if (rest.starts_with(',') || rest.starts_with(';')) rest.remove_prefix(1);
  return rest.empty() || (is_blank(rest[0]) && text::trim(rest).starts_with('#'));
}

/// Where the quote that opens `written` closes with nothing but a line ending after it.
std::size_t closing_quote(std::string_view written) {
  if (written.empty() || !is_quote(written[0])) return std::string_view::npos;
  std::size_t at = written.find(written[0], 1);
  while (at != std::string_view::npos && !is_line_ending(written.substr(at + 1))) at = written.find(written[0], at + 1);
  return at;
}

/// Of the quoted text that opens `line`, with its quotes. It is 0 if they do not close.
std::size_t quoted_size(std::string_view line) {
  const std::string_view escape = line[0] == '"' ? "\\" : "''";
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (line.substr(at).starts_with(escape)) {
      ++at;
    } else if (line[at] == line[0]) {
      return at + 1;
    }
  }
  return 0;
}

/// Takes the first word off `written`, as a POSIX shell reads it. `quote` is left set when one does not close.
std::string take_shell_word(std::string_view& written, char& quote) {
  std::string word;
  for (; !written.empty() && (quote != 0 || !is_blank(written[0])); written.remove_prefix(1)) {
    const char c = written[0];
    const bool escapes =
        c == '\\' && written.size() > 1 &&
        (quote == 0 || (quote == '"' && std::string_view("\"\\$`").find(written[1]) != std::string_view::npos));
    if (escapes) {
      written.remove_prefix(1);
      word += written[0];
    } else if (is_quote(c) && (quote == 0 || quote == c)) {
      quote = quote == 0 ? c : '\0';
    } else if (quote != 0 || !is_line_ending(written)) {
      word += c;
    }
  }
  return word;
}

/// The bound keeps a long line of assignments from taking quadratic time.
std::string_view short_first_word(std::string_view line) { return text::first_word(line.substr(0, kLongestName)); }

/// Whether the line starts with what shells, cmd and Dockerfiles put before an assignment. `env = x` does not.
bool starts_with_keyword(std::string_view line) {
  constexpr std::string_view kKeywords[] = {"export", "readonly", "local", "declare", "typeset", "set", "env"};
  const std::string word = text::ascii_lower(short_first_word(line));
  const std::string_view rest = text::trim(line.substr(word.size()));
  return !rest.starts_with('=') && !rest.starts_with(':') &&
         std::find(std::begin(kKeywords), std::end(kKeywords), word) != std::end(kKeywords);
}

std::string_view without_keywords(std::string_view line) {
  constexpr std::string_view kPowerShell = "$env:";
  const bool has_keyword = starts_with_keyword(line);
  while (has_keyword && (line.starts_with('-') || starts_with_keyword(line)))
    line = text::trim(line.substr(short_first_word(line).size()));
  if (text::ascii_lower(line.substr(0, kPowerShell.size())) == kPowerShell) return line.substr(kPowerShell.size());
  // cmd's `set "NAME=value"`.
  const std::size_t end = has_keyword ? closing_quote(line) : std::string_view::npos;
  return end != std::string_view::npos ? line.substr(1, end - 1) : line;
}

/// Parts a line at `; ` and ` && `, up to its comment.
std::vector<std::string_view> commands_in(std::string_view line) {
  std::vector<std::string_view> commands;
  std::size_t start = 0;
  std::string_view rest = line;
  for (char quote = 0; !rest.empty() && !rest.starts_with('#'); rest = text::trim(rest)) {
    const std::size_t word_start = line.size() - rest.size();
    take_shell_word(rest, quote);
    const std::size_t word_end = line.size() - rest.size();
    const bool is_and = line.substr(word_start, word_end - word_start) == "&&";
    if (!is_and && line[word_end - 1] != ';') continue;
    commands.push_back(text::trim(line.substr(start, (is_and ? word_start : word_end - 1) - start)));
    start = word_end;
  }
  commands.push_back(text::trim(line.substr(start, line.size() - rest.size() - start)));
  return commands;
}

}  // namespace

std::vector<Assignment> assignments_among_commands(std::string_view line) {
  const std::vector<std::string_view> commands = commands_in(text::trim(line));
  if (commands.size() == 1) return {};
  const bool is_script = std::any_of(commands.begin(), commands.end(), starts_with_keyword);
  std::vector<Assignment> assignments;
  for (const std::string_view command : commands) {
    const std::optional<Assignment> assignment = assignment_in(command);
    if (assignment && (is_script || is_secret_name(assignment->name))) assignments.push_back(*assignment);
  }
  return assignments;
}

std::optional<Assignment> assignment_in(std::string_view line) {
  line = without_keywords(line);
  const std::string_view name = line.substr(0, line.substr(0, kLongestName).find_first_not_of(kNameCharacters));
  const std::string_view rest = text::trim(line.substr(name.size()));
  if (name.empty() || !(rest.starts_with('=') || (rest.starts_with(':') && is_secret_name(name)))) return std::nullopt;
  // Base64 ends in these.
  if (rest.find_first_not_of('=') == std::string_view::npos) return std::nullopt;
  return Assignment{name, text::trim(rest.substr(1))};
}

bool is_quoted(std::string_view line) { return closing_quote(line) != std::string_view::npos; }

std::vector<std::string> quoted_items_in(std::string_view line) {
  std::vector<std::string> items;
  for (bool follows_comma = false; !line.empty();) {
    const std::size_t size = is_quote(line[0]) ? quoted_size(line) : follows_comma ? line.find_first_of(",]") : 0;
    if (size == 0) return {};
    for (std::string& value : readings_of(text::trim(line.substr(0, size))).values) items.push_back(std::move(value));
    line.remove_prefix(std::min(size, line.size()));
    if (is_line_ending(line)) break;
    const std::string_view gap = line.substr(0, line.find_first_not_of(",;] \t"));
    if (gap.empty()) return {};
    follows_comma = gap.find(',') != std::string_view::npos;
    line.remove_prefix(gap.size());
  }
  return items;
}

Readings readings_of(std::string_view written) {
  Readings readings;
  std::string_view rest = written;
  char quote = 0;
  std::string word = take_shell_word(rest, quote);
  const bool is_followed = assignment_in(text::trim(rest)).has_value();
  if (is_followed) readings.rest = text::trim(rest);
  const std::size_t end = is_followed ? std::string_view::npos : closing_quote(written);
  if (end != std::string_view::npos) {
    readings.values.emplace_back(written.substr(1, end - 1));
    const auto scalar = yaml::parse(written.substr(0, end + 1));
    if (scalar && scalar->value.is_string()) readings.values.push_back(scalar->value.get<std::string>());
  } else if (quote != 0 && written[0] == quote) {
    readings.open_quote = quote;
  } else if (!is_followed) {
    readings.values.emplace_back(written.substr(0, written.find(" #")));
  }
  const bool is_whole = quote == 0 ? is_followed || is_line_ending(rest) : readings.open_quote != 0;
  // Bash's `$'...'`.
  if (is_whole && written.starts_with("$'")) readings.values.push_back(word.substr(1));
  if (is_whole) readings.values.push_back(std::move(word));
  return readings;
}

}  // namespace playproof::secrets
