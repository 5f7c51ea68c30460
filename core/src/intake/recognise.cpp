#include "intake/recognise.hpp"

#include <playproof/collector.hpp>

#include <algorithm>

#include "base/codes/fleets.hpp"
#include "base/codes/signatures.hpp"
#include "base/text.hpp"
#include "intake/layout.hpp"
#include "json/reader.hpp"
#include "result/keys.hpp"
#include "signature/signers.hpp"
#include "yaml/document.hpp"

namespace playproof {
namespace intake {
namespace {

constexpr std::string_view kOtherEndings[] = {
    ".yml", ".yaml", ".ini", ".cfg", ".conf",  ".toml",   ".j2",      ".retry",     ".md",
    ".rst", ".csv",  ".xml", ".pdf", ".png",   ".jpg",    ".jpeg",    ".gif",       ".svg",
    ".ico", ".py",   ".pyc", ".sh",  ".ps1",   ".js",     ".mjs",     ".ts",        ".css",
    ".pem", ".crt",  ".key", ".pub", "readme", "license", "makefile", ".gitignore", ".gitkeep"};

constexpr Recognition kChecksFile = {InputKind::other, "This is a checks file. To apply it, give it after --checks.",
                                     codes::checks_file};

bool is_yaml_name(std::string_view name) { return name.ends_with(".yml") || name.ends_with(".yaml"); }

bool has_any(const Json& value, std::initializer_list<const char*> keys) {
  return std::any_of(keys.begin(), keys.end(), [&value](const char* key) { return value.contains(key); });
}

/// Other documents have a `type` too, such as AWX's.
bool is_schema(const Json& value) {
  if (has_any(value, {"$schema", "properties", "items", "enum"})) return true;
  if (!value.contains("type")) return false;
  const Json& type = value["type"];
  const std::initializer_list<const char*> types = {"object",  "array",   "string", "number",
                                                    "integer", "boolean", "null"};
  return !type.is_string() ||
         std::any_of(types.begin(), types.end(), [&type](const char* name) { return type == name; });
}

bool is_yaml_inventory(const Json& value) {
  return value.is_object() && std::any_of(value.begin(), value.end(), [](const Json& group) {
           return has_any(group, {"hosts", "children", "hostvars"});
         });
}

bool is_ini_section(std::string_view line) {
  const std::string_view word = text::first_word(line);
  if (!word.starts_with('[') || !word.ends_with(']') || word.size() == 2) return false;
  const std::string_view kind = word.substr(std::min(word.find(':'), word.size() - 1));
  return word.find_first_of("\"{,") == std::string_view::npos &&
         (kind == "]" || kind == ":hosts]" || kind == ":vars]" || kind == ":children]");
}

/// A section, a host with its variables, or a variable.
bool is_ini_line(std::string_view line) {
  const std::string_view word = text::first_word(line);
  const std::string_view next = text::first_word(text::trim(line.substr(word.size())));
  return next.empty() || next.find_first_of("#;\"'") == 0 || word.find('=') != std::string_view::npos ||
         next.find('=') != std::string_view::npos;
}

/// A few lines of a log can read as an inventory too, so under a name that a log may have, all of its start must.
bool is_ini_inventory(std::string_view file, std::string_view start) {
  constexpr std::size_t kHeadBytes = 4096;
  if (file == "hosts" || file == "inventory") return true;
  if (is_named_as_log(file)) return false;
  std::vector<std::string_view> lines =
      text::lines(start.size() > kHeadBytes ? start.substr(0, start.rfind('\n', kHeadBytes)) : start);
  for (std::string_view& line : lines) line = text::trim(line);
  std::erase_if(lines, [](std::string_view line) { return line.empty() || line.find_first_of("#;") == 0; });
  if (lines.empty()) return false;
  const bool may_be_log = file.find('.') == std::string_view::npos || file.ends_with(".txt");
  if (may_be_log && !std::all_of(lines.begin(), lines.end(), is_ini_line)) return false;
  return is_ini_section(lines[0]) || lines[0].find(" ansible_host=") != std::string_view::npos ||
         lines[0].find(" ansible_connection=") != std::string_view::npos;
}

/// The readers refuse such a log for its encoding, and its name must not excuse it.
bool is_utf16_log(std::string_view start) {
  using namespace std::string_view_literals;
  return start.find("P\0L\0A\0Y\0 "sv) != std::string_view::npos;
}

/// For a document of ours that cannot be parsed: its owner should hear what is wrong with it.
bool has_line_with(std::string_view start, std::string_view key) {
  return start.starts_with(key) || start.find(text::concat({"\n", key})) != std::string_view::npos;
}

}  // namespace

bool reads_as_checks(std::string_view text) {
  const Result<yaml::Document> document = yaml::parse(text, "", {.playbook = true});
  if (!document) return has_line_with(text, "  that:") || has_line_with(text, "- that:");
  // No task or play has these keys.
  const auto is_check = [](const Json& item) { return has_any(item, {"that", "rows", "schema", "allow_unknown"}); };
  const Json& value = document->value;
  return value.is_array() ? std::any_of(value.begin(), value.end(), is_check)
                          : value.contains("name") && value.contains("that");
}

bool is_tar_archive(std::string_view start) {
  constexpr std::size_t kMarkAt = 257;
  return start.size() > kMarkAt && start[kMarkAt - 1] == '\0' && start.substr(kMarkAt).starts_with("ustar");
}

Recognition recognise(std::string_view name, std::string_view start) {
  start = json::without_byte_order_mark(start);
  const std::string path = text::ascii_lower(name);
  const std::string_view file = file_part(path);
  if (is_utf16_log(start)) return {};
  if (file.ends_with(kSignatureEnding)) return {InputKind::other, kStraySignature};
  if (signing::is_signer_list(start))
    return {InputKind::other, "This is a list of signers, which counts only when it is given as the signers.",
            codes::signers_not_used};
  if (const std::optional<DocumentKind> kind = document_kind(start)) {
    switch (*kind) {
      case DocumentKind::catalog: return {InputKind::catalog};
      case DocumentKind::contract: return {InputKind::contract};
      case DocumentKind::schema: return {InputKind::schema};
      case DocumentKind::playbook: return {InputKind::other, "This is a playbook."};
      case DocumentKind::inventory: return {InputKind::other, "This is an inventory."};
      case DocumentKind::checks: return kChecksFile;
      default: return {};
    }
  }
  if (file == "catalog.yml" || has_line_with(start, "operations:")) return {InputKind::catalog};
  if (has_line_with(start, "data_schema:")) return {InputKind::contract};
  if (has_line_with(start, "properties:") || has_line_with(start, "type: object")) return {InputKind::schema};
  const bool lies_among_schemas =
      file_part(folder_part(path)) == "schemas" && (is_yaml_name(file) || file.ends_with(".json"));
  const bool is_named_as_schema = is_yaml_name(file) || file.find("schema") != std::string_view::npos;
  // As an answer from a server, `{}` might stand for a lost run.
  if (lies_among_schemas || (is_named_as_schema && text::trim(start) == "{}")) return {InputKind::schema};
  if (is_yaml_name(file) && reads_as_checks(start)) return kChecksFile;
  if (text::trim(start.substr(0, start.find('\n'))).ends_with(": starting debug logging"))
    return {InputKind::other, "This is ansible-runner's log of its own work."};
  if (is_ini_inventory(file, start)) return {InputKind::other, "This is an inventory."};
  const auto ends_the_name = [file](std::string_view ending) { return file.ends_with(ending); };
  if (std::any_of(std::begin(kOtherEndings), std::end(kOtherEndings), ends_the_name))
    return {InputKind::other, "This file holds no run, catalog, contract or schema."};
  return {};
}

}  // namespace intake

std::optional<DocumentKind> document_kind(std::string_view text) {
  using intake::has_any;
  if (is_recording(text)) return DocumentKind::recording;
  const Result<yaml::Document> document = yaml::parse(text, "", {.playbook = true});
  if (!document) return std::nullopt;
  const Json& value = document->value;
  if (value.is_array() && !value.empty() &&
      has_any(value.front(), {"hosts", "import_playbook", "ansible.builtin.import_playbook"}))
    return DocumentKind::playbook;
  if (value.is_array() &&
      std::any_of(value.begin(), value.end(), [](const Json& item) { return item.contains("that"); }))
    return DocumentKind::checks;
  if (result::has_keys_of_result([&value](const char* key) { return value.contains(key); }))
    return DocumentKind::result;
  if (has_any(value, {"result_contract", "data_schema"})) return DocumentKind::contract;
  if (intake::is_schema(value)) return DocumentKind::schema;
  if (value.contains("operations")) return DocumentKind::catalog;
  if (intake::is_yaml_inventory(value)) return DocumentKind::inventory;
  return std::nullopt;
}

}  // namespace playproof
