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

}  // namespace

std::optional<Assignment> assignment_in(std::string_view line) {
  for (const std::string_view keyword : {"export ", "export\t", "declare -x ", "set ", "$env:"}) {
    if (line.starts_with(keyword)) line = text::trim(line.substr(keyword.size()));
  }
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
  if (const std::size_t end = closing_quote(written); end != std::string_view::npos && !is_followed) {
    readings.values.emplace_back(written.substr(1, end - 1));
    const auto scalar = yaml::parse(written.substr(0, end + 1));
    if (scalar && scalar->value.is_string()) readings.values.push_back(scalar->value.get<std::string>());
  } else if (quote != 0 && written[0] == quote) {
    readings.open_quote = quote;
  } else if (!is_followed) {
    readings.values.emplace_back(written.substr(0, written.find(" #")));
  }
  const bool is_whole = quote == 0 ? is_followed || is_line_ending(rest) : readings.open_quote != 0;
  if (is_whole) readings.values.push_back(std::move(word));
  return readings;
}

}  // namespace playproof::secrets
