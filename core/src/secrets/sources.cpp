#include <playproof/secrets.hpp>

#include <algorithm>
#include <set>
#include <utility>

#include "base/codes/documents.hpp"
#include "base/text.hpp"
#include "json/reader.hpp"
#include "secrets/lines.hpp"
#include "secrets/names.hpp"
#include "yaml/document.hpp"
#include "yaml/scalar.hpp"

namespace playproof {
namespace secrets {
namespace {

constexpr std::string_view kVaultMark = "$ANSIBLE_VAULT;";
/// A shorter text occurs in nearly every report, so it is taken only where it is surely meant as a secret.
constexpr std::size_t kShortestGuess = 4;

bool is_encrypted(std::string_view text) { return text::trim(text).starts_with(kVaultMark); }

bool is_left_empty(const Json& value) {
  return value.is_null() || (value.is_string() && value.get_ref<const std::string&>().empty());
}

/// A schema may declare a `pin`, but in a file of secrets it is one.
bool is_secret_name_in_file(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  return is_secret_name(name) || std::any_of(words.begin(), words.end(), [](const std::string& word) {
           return word == "pin" || word == "pins" || word == "pincode" || word == "passcode";
         });
}

/// Whether the line is `---`, or `name:` at the start of a mapping.
bool opens_like_yaml(std::string_view line) {
  const std::size_t name_end =
      line.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-");
  if (name_end == std::string_view::npos) return line == "---";
  return name_end > 0 && (line.substr(name_end) == ":" || line.substr(name_end).starts_with(": "));
}

/// A mapping or a JSON list with a mistake in it must not be read as lines, which would not match its values.
bool is_meant_as_document(const std::vector<std::string_view>& lines) {
  std::size_t yaml_like = 0;
  for (const std::string_view written : lines) {
    const std::string_view line = text::trim(written);
    if (line.empty() || line.starts_with('#')) continue;
    const bool opens_json =
        line == "{" || line == "[" || line.starts_with("{\"") || line.starts_with("[\"") || line.starts_with("['");
    if (yaml_like == 0 && !opens_like_yaml(line)) return opens_json;
    if (opens_like_yaml(line)) ++yaml_like;
  }
  return yaml_like > 1;
}

/// YAML takes `export A="x: y"` for a mapping too. A key in quotes may hold a `=` and still be one.
bool is_list_or_mapping(const yaml::Node& root, const std::vector<std::string_view>& lines) {
  const auto has_equals_sign = [](const yaml::Node& member) {
    return member.key().find('=') != std::string_view::npos;
  };
  const auto is_assignment = [](std::string_view line) {
    line = text::trim(line);
    return line.find_first_of("\"'{#") != 0 && line.substr(0, line.find(": ")).find('=') != std::string_view::npos;
  };
  const std::vector<yaml::Node> members = root.children();
  return root.value().is_structured() && (std::none_of(members.begin(), members.end(), has_equals_sign) ||
                                          std::none_of(lines.begin(), lines.end(), is_assignment));
}

/// Without what editors and chat programs put around YAML or JSON: code fences, `//` comments and no-break spaces.
std::string without_wrapping(const std::vector<std::string_view>& lines) {
  std::string bare;
  for (const std::string_view written : lines) {
    constexpr std::string_view kPastedColon = ":\xC2\xA0";
    const bool is_wrapping = text::trim(written).starts_with("```") || text::trim(written).starts_with("// ");
    const std::string_view line = is_wrapping ? "" : written;
    const std::size_t at = line.find(kPastedColon);
    bare += at == std::string_view::npos
                ? text::concat({line, "\n"})
                : text::concat({line.substr(0, at), ": ", line.substr(at + kPastedColon.size()), "\n"});
  }
  return bare;
}

/// Gathers the secrets of one file.
class Gatherer {
 public:
  Gatherer(std::string_view file_name, const VaultReader& decrypt) : file_name_(file_name), decrypt_(decrypt) {}

  Result<FoundSecrets> secrets_file(std::string_view text) {
    if (auto refusal = json::refuse_input(text, limits::kDocumentBytes)) return in_file(*refusal);
    const Result<std::string> plain = plain_text(text);
    if (!plain) return plain.diagnostics();
    if (auto refusal = yaml::refuse_non_text(*plain)) return in_file(*refusal);
    lines_ = text::lines(*plain);
    const Result<yaml::Document> document = document_in(*plain);
    if (!document && is_meant_as_document(text::lines(without_wrapping(lines_)))) return document.diagnostics();
    if (document && (is_list_or_mapping(document->root(), lines_) || document->origin.tag == "!vault")) {
      take_all(document->root(), document->value.is_array());
    }
    const bool holds_nothing = document && document->value.is_structured() && document->value.empty();
    if (found_.values.empty() && encrypted_.empty() && !holds_nothing) {
      if (plain->find(kVaultMark) != std::string::npos) return still_encrypted();
      found_.warnings.clear();
      take_lines();
      if (!document) take_values_after_names();
      if (document) warn_of_keys_read_as_lines(document->root());
    }
    take_lost_values();
    if (found_.values.empty() && encrypted_.empty()) {
      found_.warnings.push_back(in_file({.code = codes::ineffective_secrets,
                                         .help = "This file holds no secret, so none is looked for. If a command "
                                                 "writes it, check that the command worked."}));
    }
    return finish();
  }

  Result<FoundSecrets> variables(std::string_view text) {
    const Result<std::string> plain = plain_text(text);
    if (!plain) return plain.diagnostics();
    const auto document = yaml::parse(*plain, file_name_, {.playbook = true, .numbers_as_text = true});
    if (!document) return document.diagnostics();
    take_named(document->root(), false);
    if (!decrypt_) encrypted_.clear();
    return finish();
  }

 private:
  Diagnostic in_file(Diagnostic problem) const {
    if (!file_name_.empty()) problem.file = file_name_;
    return problem;
  }

  /// One line of `name: value` that YAML refuses may be a passphrase, or a name with its value. Both count.
  void take_values_after_names() {
    constexpr std::size_t kShortest = 4;
    for (const std::string_view written : lines_) {
      const std::string_view line = text::trim(written);
      if (!opens_like_yaml(line) || line == "---") continue;
      std::string_view value = text::trim(line.substr(line.find(':') + 1));
      if (value.starts_with('"') || value.starts_with('\'')) value.remove_prefix(1);
      if (value.size() >= kShortest) found_.values.emplace_back(value);
    }
  }

  /// Warns of a key that holds `=`, such as an LDAP name. One with a quote in it plainly starts an assignment.
  void warn_of_keys_read_as_lines(const yaml::Node& root) {
    for (const yaml::Node& member : root.children()) {
      const std::string_view key = member.key();
      if (key.find('=') == std::string_view::npos || key.find_first_of("\"'") != std::string_view::npos) continue;
      found_.warnings.push_back(in_file({.code = codes::ineffective_secrets,
                                         .help = "This file was read as lines of NAME=value. If it is a YAML mapping, "
                                                 "put each key that holds `=` in quotes.",
                                         .line = member.origin().line}));
      return;
    }
  }

  Diagnostic still_encrypted() const {
    return in_file({.code = codes::encrypted_secrets,
                    .help = decrypt_ ? "What is encrypted here does not open with the run's vault password. Check "
                                       "--vault-id, --vault-password-file or --ask-vault-pass after the `--`."
                                     : "This file, or a `!vault` value in it, is encrypted, and only `playproof run` "
                                       "has a vault password. Pass the plain values, as `<(ansible-vault view FILE)` "
                                       "does for a whole file."});
  }

  Result<yaml::Document> document_in(std::string_view text) const {
    constexpr yaml::Options kAsWritten{.any_tag = true, .numbers_as_text = true};
    Result<yaml::Document> document = yaml::parse(text, file_name_, kAsWritten);
    if (document && is_list_or_mapping(document->root(), lines_) && !text.starts_with("// ")) return document;
    return yaml::parse(without_wrapping(lines_), file_name_, kAsWritten);
  }

  Result<std::string> plain_text(std::string_view text) const {
    text = json::without_byte_order_mark(text);
    if (!is_encrypted(text)) return std::string(text);
    const auto plain = decrypt_ ? decrypt_({std::string(text::trim(text))}) : std::nullopt;
    if (!plain) return still_encrypted();
    return std::string(json::without_byte_order_mark(plain->at(0)));
  }

  Result<FoundSecrets> finish() {
    if (encrypted_.empty()) return std::move(found_);
    const auto plain = decrypt_ ? decrypt_(encrypted_) : std::nullopt;
    if (!plain) return still_encrypted();
    for (const std::string& value : *plain) add(value);
    return std::move(found_);
  }

  /// A report may hold a secret without the white space around it, such as the last newline of a key.
  void add(std::string_view value) {
    constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
    value = text::trim(value);
    if (value.starts_with(kNoBreakSpace)) value.remove_prefix(kNoBreakSpace.size());
    if (value.ends_with(kNoBreakSpace)) value.remove_suffix(kNoBreakSpace.size());
    if (!value.empty() && seen_.emplace(value).second) found_.values.emplace_back(value);
  }

  /// A value that was encrypted by itself is a secret whatever its name.
  void take_scalar(const yaml::Node& node, bool wanted) {
    const auto& written = node.value().get_ref<const std::string&>();
    if (is_encrypted(written)) return encrypted_.push_back(std::string(text::trim(written)));
    if (!wanted) return;
    add(written);
    if (node.origin().tag != yaml::kNumberTag) return;
    // Ansible publishes `1_000` and `01750` as 1000.
    const std::string number = json::canonical(yaml::resolve_plain(written));
    if (number.size() >= kShortestGuess && number != "null") add(number);
  }

  void take_named(const yaml::Node& node, bool named_secret) {
    if (node.value().is_string()) take_scalar(node, named_secret);
    for (const yaml::Node& child : node.children()) take_named(child, named_secret || is_secret_name(child.key()));
  }

  /// Takes every string, and the numbers that have no name or a secret one.
  void take_all(const yaml::Node& node, bool with_numbers, bool under_secret_name = false) {
    const bool is_left_out = node.origin().tag == yaml::kNumberTag && !with_numbers;
    if (is_left_out) warn_of_harmless_name(node.origin().line);
    if (node.value().is_string()) take_scalar(node, !is_left_out);
    for (const yaml::Node& child : node.children()) {
      const bool is_secret = under_secret_name || is_secret_name_in_file(child.key());
      take_all(child, is_secret || (with_numbers && node.value().is_array()), is_secret);
      if (node.value().is_array() && !child.value().is_structured()) take_item(child);
      if (is_secret && is_left_empty(child.value())) empty_places_.insert(text::concat({child.key(), ":"}));
    }
  }

  void take_item(const yaml::Node& item) {
    const std::string written = item.value().is_string() ? item.value().get<std::string>() : "";
    if (const std::optional<Assignment> assignment = assignment_in(written)) {
      take_assignment(*assignment, item.origin().line);
    } else if (written.empty()) {
      empty_places_.emplace("-");
    }
  }

  /// The passwords that YAML takes for a comment, a tag or an anchor.
  void take_lost_values() {
    if (empty_places_.empty()) return;
    for (const std::string_view written : lines_) {
      const std::string_view line = text::trim(written);
      const std::string_view place = line.substr(0, line.find(' '));
      std::string_view value = text::trim(line.substr(place.size()));
      value = text::trim(value.substr(0, value.find(" #")));
      const bool is_lost = value.size() > 1 && value.find_first_of("#!&") == 0 && value[1] != ' ';
      if (is_lost && empty_places_.contains(place)) add(value);
    }
  }

  void take_lines() {
    for (std::uint32_t number = 1; number <= lines_.size(); ++number) {
      // Files that were joined keep their marks.
      std::string_view line = text::trim(json::without_byte_order_mark(lines_[number - 1]));
      if (open_quote_ != 0 && line.ends_with(open_quote_)) {
        add(line.substr(0, line.size() - 1));
        open_quote_ = 0;
      }
      if (line.starts_with("- ")) line = text::trim(line.substr(2));
      if (line != "#") take_line(line, number);
    }
  }

  void take_line(std::string_view line, std::uint32_t number) {
    const std::size_t before = found_.values.size();
    if (const std::optional<Assignment> assignment = assignment_in(line)) {
      take_assignment(*assignment, number);
    } else if (is_quoted(line)) {
      for (const std::string& value : readings_of(line).values) add(value);
    }
    for (const std::string& value : quoted_items_in(line)) add(value);
    for (const Assignment& assignment : assignments_among_commands(line)) take_assignment(assignment, number);
    // The line may be a bare password that only looks like one of those.
    const auto is_in_line = [line](const std::string& value) { return line.find(value) != std::string_view::npos; };
    if (std::none_of(found_.values.begin() + before, found_.values.end(), is_in_line)) add(line);
  }

  void take_assignment(Assignment first, std::uint32_t line) {
    for (std::optional<Assignment> assignment = first; assignment;) {
      const Readings readings = readings_of(assignment->value);
      if (readings.open_quote != 0) open_quote_ = readings.open_quote;
      const bool is_secret = is_secret_name_in_file(assignment->name);
      for (const std::string& value : readings.values) {
        const Json plain = yaml::resolve_plain(value);
        if (plain.is_boolean() || value.empty()) continue;
        const bool is_left_out = !is_secret && (plain.is_number() || value.size() < kShortestGuess);
        is_left_out ? warn_of_harmless_name(line) : add(value);
      }
      assignment = assignment_in(readings.rest);
    }
  }

  void warn_of_harmless_name(std::uint32_t line) {
    Diagnostics& warnings = found_.warnings;
    if (warnings.size() >= limits::kDiagnosticsPerValue || (!warnings.empty() && warnings.back().line == line)) return;
    warnings.push_back(in_file({.code = codes::ineffective_secrets,
                                .help = "This number or very short value is not looked for, since its name is not a "
                                        "secret's. If it is a secret, put `secret` in its name.",
                                .line = line}));
  }

  std::string_view file_name_;
  const VaultReader& decrypt_;
  std::vector<std::string_view> lines_;
  FoundSecrets found_;
  std::set<std::string, std::less<>> seen_;
  std::vector<std::string> encrypted_;
  char open_quote_ = 0;  ///< Of a value that runs over several lines.
  /// What stands before a value that YAML found empty: `-`, `name:`.
  std::set<std::string, std::less<>> empty_places_;
};

Result<std::vector<std::string>> values_of(Result<FoundSecrets> found) {
  if (!found) return found.diagnostics();
  return std::move(found->values);
}

}  // namespace
}  // namespace secrets

Result<FoundSecrets> read_secrets(std::string_view text, std::string_view file_name, const VaultReader& decrypt) {
  return secrets::Gatherer(file_name, decrypt).secrets_file(text);
}

Result<std::vector<std::string>> read_secrets_file(std::string_view text, std::string_view file_name) {
  return secrets::values_of(read_secrets(text, file_name));
}

Result<std::vector<std::string>> secrets_in_variables(std::string_view text, std::string_view file_name) {
  return secrets_in_variables(text, file_name, {});
}

Result<std::vector<std::string>> secrets_in_variables(std::string_view text, std::string_view file_name,
                                                      const VaultReader& decrypt) {
  return secrets::values_of(secrets::Gatherer(file_name, decrypt).variables(text));
}

}  // namespace playproof
