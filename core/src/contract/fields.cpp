#include "contract/fields.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace playproof::contract {

Fields::Fields(const yaml::Node& mapping, std::string_view what, const std::vector<std::string_view>& known,
               std::string_view code, Diagnostics& problems)
    : mapping_(mapping), what_(what), code_(code), problems_(problems) {
  const auto keys = [&known] { return text::join({known.begin(), known.end()}, ", "); };
  if (!mapping.value().is_object()) {
    problems_.push_back(mapping.problem(code_, text::concat({what_, " must be a mapping. It takes: ", keys(), "."})));
    return;
  }
  for (const yaml::Node& member : mapping.children()) {
    if (std::find(known.begin(), known.end(), member.key()) != known.end() ||
        problems_.size() >= limits::kDiagnosticsPerValue)
      continue;
    const std::string suggestion = text::suggestion(member.key(), known);
    problems_.push_back(
        member.problem(code_, text::concat({what_, " has no key `", member.key(), "`.",
                                            suggestion.empty() ? " It takes: " + keys() + "." : suggestion})));
  }
}

std::optional<yaml::Node> Fields::require(std::string_view key) {
  auto member = mapping_.find(key);
  if (!member && mapping_.value().is_object())
    problems_.push_back(mapping_.problem(code_, text::concat({what_, " needs `", key, "`."})));
  return member;
}

std::optional<yaml::Node> Fields::optional(std::string_view key) const {
  const auto member = mapping_.find(key);
  return member && !member->value().is_null() ? member : std::nullopt;
}

std::optional<std::string> Fields::text(const std::optional<yaml::Node>& member) {
  if (!member) return std::nullopt;
  const auto* content = member->value().get_ptr<const std::string*>();
  if (content != nullptr && !content->empty()) return *content;
  expect(false, *member, "text");
  return std::nullopt;
}

bool Fields::expect(bool holds, const yaml::Node& member, std::string_view what) {
  if (holds) return true;
  const std::string subject = member.key().empty() ? "This" : text::concat({"`", member.key(), "`"});
  problems_.push_back(member.problem(code_, text::concat({subject, " must be ", what, "."})));
  return false;
}

std::vector<std::string_view> declaration_keys(const std::vector<std::string_view>& more) {
  std::vector<std::string_view> keys = {"protocol", "schema", "scope", "required", "sensitivity", "max_bytes_per_host"};
  keys.insert(keys.end(), more.begin(), more.end());
  return keys;
}

bool is_plain_name(std::string_view name) {
  constexpr std::size_t kLongest = 128;
  const auto is_plain = [](char c) {
    return json::is_digit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || c == '-' || c == '.';
  };
  return !name.empty() && name.size() <= kLongest && name[0] != '.' && name[0] != '-' &&
         std::all_of(name.begin(), name.end(), is_plain);
}

Declaration read_declaration(Fields& fields) {
  const auto word = [](const yaml::Node& member) {
    return member.value().is_string() ? member.value().get<std::string>() : "";
  };
  Declaration declaration;
  if (const auto protocol = fields.require("protocol"))
    fields.expect(word(*protocol) == kPublisherProtocol, *protocol, kPublisherProtocol);
  if (const auto label = fields.require("schema")) {
    declaration.schema = word(*label);
    fields.expect(is_plain_name(declaration.schema), *label,
                  "a name of letters, digits, `_`, `-` and `.`, such as host_summary_v1");
  }
  if (const auto scope = fields.require("scope")) {
    const auto known = named<Scope>(word(*scope));
    fields.expect(known.has_value(), *scope, "per_host or global");
    declaration.scope = known.value_or(Scope::per_host);
  }
  if (const auto required = fields.require("required")) {
    declaration.required =
        fields.expect(required->value().is_boolean(), *required, "true or false") && required->value().get<bool>();
  }
  if (const auto sensitivity = fields.require("sensitivity")) {
    fields.expect(word(*sensitivity) == "safe", *sensitivity, "safe: a report never holds sensitive data");
  }
  if (const auto cap = fields.optional("max_bytes_per_host")) {
    const std::int64_t bytes = cap->value().is_number_integer() ? cap->value().get<std::int64_t>() : 0;
    fields.expect(bytes >= 1 && bytes <= static_cast<std::int64_t>(limits::kEnvelopeBytes), *cap,
                  text::concat({"a whole number from 1 to ", std::to_string(limits::kEnvelopeBytes),
                                ": it can only lower the cap"}));
    declaration.max_bytes_per_host = static_cast<std::size_t>(bytes);
  }
  return declaration;
}

}  // namespace playproof::contract
