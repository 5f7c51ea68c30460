#include "launch/extra_vars.hpp"

#include <playproof/limits.hpp>
#include <playproof/secrets.hpp>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "base/codes/launcher.hpp"
#include "base/text.hpp"
#include "files/files.hpp"
#include "process/environment.hpp"

namespace playproof::launching {
namespace {

/// Splits on white space outside quotes and `{{ }}`, as Ansible's `split_args` does.
std::vector<std::string> split_assignments(std::string_view text) {
  std::vector<std::string> assignments(1);
  char quote = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if ((c == '"' || c == '\'') && (at == 0 || text[at - 1] != '\\') && (quote == 0 || quote == c)) {
      quote = quote == 0 ? c : '\0';
    }
    if (text.substr(at, 2) == "{{") ++depth;
    if (text.substr(at, 2) == "}}" && depth > 0) --depth;
    if ((c == ' ' || c == '\n') && quote == 0 && depth == 0) {
      assignments.emplace_back();
    } else {
      assignments.back() += c;
    }
  }
  return assignments;
}

std::string_view unquoted(std::string_view value) {
  const bool quoted = value.size() > 1 && (value.front() == '"' || value.front() == '\'') && value.back() == value[0];
  return quoted ? value.substr(1, value.size() - 2) : value;
}

/// The character that four hexadecimal digits name.
std::optional<std::string> character_of(std::string_view digits) {
  const auto character = nlohmann::json::parse(text::concat({"\"\\u", digits, "\""}), nullptr, false);
  if (digits.size() != 4 || !character.is_string()) return std::nullopt;
  return character.get<std::string>();
}

/// Ansible decodes Python's escapes in a value, and keeps any other backslash.
std::string unescaped(std::string_view value) {
  constexpr std::string_view kLetters = "\\'\"abfnrtv";
  constexpr std::string_view kMeanings = "\\'\"\a\b\f\n\r\t\v";
  std::string decoded;
  while (!value.empty()) {
    const char letter = value.size() > 1 && value[0] == '\\' ? value[1] : '\0';
    std::optional<std::string> character;
    std::size_t length = 2;
    if (letter == 'u' || letter == 'x') {
      length = letter == 'u' ? 6 : 4;
      character = character_of(text::concat({letter == 'u' ? "" : "00", value.substr(2, length - 2)}));
    } else if (const std::size_t index = kLetters.find(letter); index != std::string_view::npos) {
      character = std::string(1, kMeanings[index]);
    }
    decoded += character.value_or(std::string(1, value[0]));
    value.remove_prefix(character ? length : 1);
  }
  return decoded;
}

bool reads_as_boolean(std::string_view value) {
  constexpr std::array<std::string_view, 6> kWords = {"true", "false", "yes", "no", "on", "off"};
  return std::find(kWords.begin(), kWords.end(), text::ascii_lower(value)) != kWords.end();
}

std::vector<std::string> secrets_in_assignments(std::string_view text) {
  std::vector<std::string> secrets;
  for (const std::string_view assignment : split_assignments(text)) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos || !is_secret_name(assignment.substr(0, equals))) continue;
    const std::string_view value = unquoted(text::trim(assignment.substr(equals + 1)));
    if (value.empty() || reads_as_boolean(value)) continue;
    secrets.emplace_back(value);
    if (std::string decoded = unescaped(value); decoded != value) secrets.push_back(std::move(decoded));
  }
  return secrets;
}

/// The YAML or JSON of `-e {...}` or `-e @file`.
std::optional<std::string> document_of(const std::string& value, const Arguments& arguments) {
  if (!value.starts_with('@')) return value;
  const std::string path = arguments.path_to(value.substr(1));
  // Reading a pipe would take it from Ansible.
  if (os::kind_of(path) != os::Kind::file) return std::nullopt;
  Result<std::string> text = files::read(path, limits::kDocumentBytes);
  if (!text) return std::nullopt;
  return *std::move(text);
}

/// Whether all of it could be read.
bool add_secrets_of(const std::string& value, const Arguments& arguments, const VaultReader& decrypt,
                    std::vector<std::string>& found) {
  const auto add = [&found](const Result<std::vector<std::string>>& secrets) {
    if (secrets) found.insert(found.end(), secrets->begin(), secrets->end());
    return static_cast<bool>(secrets);
  };
  if (value.find_first_of("@{[") != 0) return add(secrets_in_assignments(value));
  const std::optional<std::string> document = document_of(value, arguments);
  if (!document) return false;
  if (add(secrets_in_variables(*document, {}, decrypt))) return true;
  // Ansible opens a `!vault` value only where it is used, so the run may go on with the plain ones.
  add(secrets_in_variables(*document));
  return false;
}

}  // namespace

ExtraVarsSecrets secrets_in_extra_vars(const Arguments& arguments, const VaultReader& decrypt) {
  ExtraVarsSecrets found;
  for (const std::string& value : arguments.values_of(Flag::extra_vars)) {
    if (add_secrets_of(value, arguments, decrypt, found.values)) continue;
    found.unread.push_back(
        {.code = codes::extra_vars_not_searched,
         .help = text::concat({"The variables of -e ", value.starts_with('@') ? std::string_view(value) : "{...}",
                               " could not all be decrypted and read as a YAML mapping, so passwords among them are "
                               "not looked for in reports. Check the file and the vault password, or name them in "
                               "--secrets-file."})});
  }
  return found;
}

}  // namespace playproof::launching
