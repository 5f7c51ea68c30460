#include <playproof/secrets.hpp>

#include <algorithm>

#include "base/text.hpp"
#include "json/reader.hpp"
#include "yaml/document.hpp"

namespace playproof {
namespace {

/// A report may hold a secret without the white space around it, such as the last newline of a key.
void add_secret(std::string_view value, std::vector<std::string>& found) {
  if (const std::string_view trimmed = text::trim(value); !trimmed.empty()) found.emplace_back(trimmed);
}

/// Takes the text and numbers under secret names and, with `every_string`, all other text too.
void collect_secrets(const yaml::Node& node, bool named_secret, bool every_string, std::vector<std::string>& found) {
  const bool wanted = named_secret || (every_string && node.origin().tag != yaml::kNumberTag);
  if (wanted && node.value().is_string()) add_secret(node.value().get_ref<const std::string&>(), found);
  for (const yaml::Node& child : node.children()) {
    collect_secrets(child, named_secret || is_secret_name(child.key()), every_string, found);
  }
}

/// Whether the first line that holds anything is `---`, or `name:` at the start of a mapping.
bool opens_like_yaml(std::string_view line) {
  const std::size_t name_end =
      line.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-");
  if (name_end == std::string_view::npos) return line == "---";
  return name_end > 0 && (line.substr(name_end) == ":" || line.substr(name_end).starts_with(": "));
}

/// A mapping with a mistake in it must not be read as lines: `name: value` would never match the value.
bool is_meant_as_mapping(const std::vector<std::string>& lines) {
  std::size_t content = 0;
  std::size_t yaml_like = 0;
  for (const std::string& line : lines) {
    if (line.starts_with('#')) continue;
    const bool like_yaml = opens_like_yaml(line) || line.starts_with("{\"") || line == "{";
    if (content++ == 0 && !like_yaml) return false;
    if (like_yaml) ++yaml_like;
  }
  return yaml_like > 1 || (content > 0 && lines[0].starts_with('{'));
}

Diagnostic in_file(Diagnostic problem, std::string_view file_name) {
  if (!file_name.empty()) problem.file = file_name;
  return problem;
}

}  // namespace

Result<std::vector<std::string>> read_secrets_file(std::string_view text, std::string_view file_name) {
  if (auto refusal = json::refuse_input(text, limits::kDocumentBytes)) return in_file(*refusal, file_name);
  text = json::without_byte_order_mark(text);
  if (auto refusal = yaml::refuse_non_text(text)) return in_file(*refusal, file_name);
  if (text.starts_with("$ANSIBLE_VAULT;")) {
    return in_file({.code = "encrypted_secrets",
                    .help = "The secrets file is encrypted. Pass `<(ansible-vault view FILE)` in its place."},
                   file_name);
  }

  std::vector<std::string> lines;
  for (const std::string_view line : text::lines(text)) add_secret(line, lines);
  const auto document = yaml::parse(text, file_name, {.any_tag = true, .numbers_as_text = true});
  if (!document && is_meant_as_mapping(lines)) return document.diagnostics();
  std::vector<std::string> values;
  if (document && document->value.is_object()) collect_secrets(document->root(), false, true, values);
  return values.empty() ? lines : values;
}

Result<std::vector<std::string>> secrets_in_variables(std::string_view text, std::string_view file_name) {
  const auto document = yaml::parse(text, file_name, {.playbook = true, .numbers_as_text = true});
  if (!document) return document.diagnostics();
  std::vector<std::string> values;
  collect_secrets(document->root(), false, false, values);
  return values;
}

}  // namespace playproof
