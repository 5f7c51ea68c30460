#include "operations/redaction.hpp"

#include <playproof/limits.hpp>
#include <playproof/secrets.hpp>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "operations/value.hpp"
#include "schema/model.hpp"
#include "secrets/names.hpp"
#include "yaml/scalar.hpp"

namespace playproof::operations {
namespace {

/// Words in the name of a setting that holds a command line, its arguments or its environment.
constexpr std::string_view kBodyWords =
    " command commands commandline cmd cmdline arg args argv argument arguments param params parameters env environment"
    " exec script authorization ";

/// What marks a secret in any text, in lower case.
constexpr std::string_view kSecretMarks = "private key-----|bearer |authorization:|$ansible_vault;";

bool is_name_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
}

bool names_a_body(std::string_view name) {
  const std::vector<std::string> words = secrets::words_of(name);
  return std::any_of(words.begin(), words.end(), [](const std::string& word) {
    return contains(kBodyWords, text::concat({" ", word, " "}));
  });
}

/// `scheme://user:password@host`. A password may hold an unescaped slash, so the whole word is searched.
bool has_url_credentials(std::string_view text) {
  for (const std::string_view word : split(text, " \t\r\n")) {
    if (word.find('@', word.find("://")) != std::string_view::npos) return true;
  }
  return false;
}

/// `password=x`, `"token": x` or `--password x`.
bool assigns_secret(std::string_view text) {
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = start;
    while (end < text.size() && is_name_character(text[end])) ++end;
    if (end == start) continue;
    const std::size_t next = text.find_first_not_of(" \t\"'", end);
    if (next == std::string_view::npos) return false;
    const bool is_option = text[start] == '-' || (start > 0 && text[start - 1] == '/' && text[end] == ' ');
    const bool assigns = is_option || text[next] == '=' || text[next] == ':';
    if (assigns && is_secret_name(text.substr(start, end - start))) return true;
  }
  return false;
}

bool text_holds_secret(std::string_view text) {
  const std::string lower = text::ascii_lower(text);
  for (const std::string_view mark : split(kSecretMarks, "|")) {
    if (contains(lower, mark)) return true;
  }
  return has_url_credentials(text) || assigns_secret(text);
}

bool has_secret_key(const yaml::Node& mapping) {
  const std::vector<yaml::Node> members = mapping.children();
  return std::any_of(members.begin(), members.end(),
                     [](const yaml::Node& member) { return text_holds_secret(member.key()); });
}

/// `{name: db_password, value: x}`
bool is_secret_pair(Value mapping) {
  return mapping["value"].present() &&
         (is_secret_name(mapping["name"].text()) || is_secret_name(mapping["key"].text()));
}

/// The texts under keys with secret names. An alias, or a careless copy, can repeat one under a harmless key.
void collect_named_secrets(Value value, bool named, Names& found) {
  // A small number, as under `password_max_age`, would hide every port and timeout that happens to equal it.
  const bool small_number = value.integer().value_or(INT32_MAX) <= UINT16_MAX;
  if (named && !small_number && !value.text().empty()) found.insert(value.text());
  for (const Value child : value.children()) {
    const bool is_secret = is_secret_name(child.key());
    collect_named_secrets(child, is_secret || (named && value.is_array()), found);
  }
}

class Redactor {
 public:
  Redactor(const yaml::Node& sections, json::Writer& out) : out_(out) {
    collect_named_secrets(Value(sections.value()), false, named_secrets_);
  }

  void write_members(const yaml::Node& mapping, const std::string& pointer, bool in_mrpe) {
    out_.begin_object();
    for (const yaml::Node& member : mapping.children()) {
      out_.key(member.key());
      write(member, json::pointer_to(pointer, member.key()),
            in_mrpe || contains(text::ascii_lower(member.key()), "mrpe"));
    }
    out_.end_object();
  }

  void withhold(const std::string& pointer) {
    out_.value(schema::kRedacted);
    paths_.insert(pointer);
  }

  std::set<std::string> take_paths() { return std::move(paths_); }

 private:
  bool must_withhold(const yaml::Node& node, bool in_mrpe) const {
    const Value value(node.value());
    const std::string& tag = node.origin().tag;
    if (is_secret_name(node.key()) || names_a_body(node.key()) || tag.starts_with("!vault")) return true;
    if (value.is_object()) return has_secret_key(node) || is_secret_pair(value);
    // Every text of the MRPE section is a command line, or names a file of them.
    if (in_mrpe && tag != yaml::kNumberTag && node.value().is_string()) return true;
    return value.text() == schema::kRedacted || named_secrets_.contains(value.text()) ||
           text_holds_secret(value.text());
  }

  void write(const yaml::Node& node, const std::string& pointer, bool in_mrpe) {
    if (must_withhold(node, in_mrpe)) return withhold(pointer);
    if (node.value().is_object()) return write_members(node, pointer, in_mrpe);
    if (!node.value().is_array()) return write_scalar(node);
    out_.begin_array();
    std::size_t index = 0;
    for (const yaml::Node& item : node.children()) write(item, json::pointer_to(pointer, index++), in_mrpe);
    out_.end_array();
  }

  /// A number that JSON cannot carry exactly stays the text that was written.
  void write_scalar(const yaml::Node& node) {
    if (node.origin().tag == yaml::kNumberTag) {
      const Json number = yaml::resolve_plain(Value(node.value()).text());
      if (number.is_number() && std::abs(number.get<double>()) <= static_cast<double>(limits::kNumberMagnitude)) {
        out_.value(number.get<double>());
        return;
      }
    }
    out_.raw(json::stringify(node.value()));
  }

  json::Writer& out_;
  Names named_secrets_;
  std::set<std::string> paths_;
};

}  // namespace

std::set<std::string> write_redacted(const yaml::Node& sections, json::Writer& out) {
  Redactor redactor(sections, out);
  if (has_secret_key(sections)) {
    // The parent of that key is the root, which has to stay an object.
    out.begin_object().key(schema::kRedacted);
    redactor.withhold(json::pointer_to("", schema::kRedacted));
    out.end_object();
  } else {
    redactor.write_members(sections, "", false);
  }
  return redactor.take_paths();
}

}  // namespace playproof::operations
