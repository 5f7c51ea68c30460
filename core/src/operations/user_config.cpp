#include "operations/user_config.hpp"

#include <playproof/limits.hpp>

#include "base/codes/operations.hpp"
#include "base/text.hpp"
#include "operations/redaction.hpp"
#include "operations/reports.hpp"

namespace playproof::operations {
namespace {

constexpr std::string_view kUserConfigName = "check_mk.user.yml";

void refuse_file_if(Input& input, bool refused, std::string_view why) {
  if (refused) input.refuse({.code = codes::refused_file, .help = text::concat({"The file is not read: ", why, "."})});
}

void check_size(Input& input, std::int64_t bytes) {
  refuse_file_if(input, bytes > static_cast<std::int64_t>(limits::kCheckmkUserConfigBytes),
                 "it is larger than 512 KiB");
}

/// Whether the file exists and may be read.
bool admits_user_config(Input& input) {
  refuse_file_if(input, base_name(input.required_text("path")) != kUserConfigName,
                 "its name must be check_mk.user.yml");
  const Value stat = input["stat"]["stat"];
  input.expect(stat["exists"].flag().has_value(), "stat", "the result of a successful `stat`");
  if (stat["exists"].is_false()) return false;
  refuse_file_if(input, stat["islnk"].is_true() || stat["nlink"].integer() > 1,
                 "it is a link, so it may be another file");
  refuse_file_if(input, !stat["isreg"].is_true(), "it is not a regular file");
  check_size(input, stat["size"].integer().value_or(0));
  return true;
}

std::string decode_base64(Input& input, std::string_view encoded) {
  constexpr std::string_view kAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::uint32_t buffer = 0;
  int bits = 0;
  for (const char digit : encoded.substr(0, encoded.find('='))) {
    const std::size_t value = kAlphabet.find(digit);
    if (!input.expect(value != std::string_view::npos, "slurp", "the result of `slurp`, in Base64")) break;
    buffer = buffer << 6 | static_cast<std::uint32_t>(value);
    bits += 6;
    if (bits < 8) continue;
    bits -= 8;
    bytes += static_cast<char>(buffer >> bits);
  }
  return bytes;
}

}  // namespace

std::string read_user_config(Input& input) {
  if (!admits_user_config(input)) return {};
  input.expect(input["slurp"]["content"].present(), "slurp",
               "the result of a successful `slurp`, which needs the right to read the file");
  std::string bytes = decode_base64(input, input["slurp"]["content"].text());
  check_size(input, static_cast<std::int64_t>(bytes.size()));  // It may have grown since `stat`.
  return bytes;
}

yaml::Document parse_sections(Input& input, std::string_view text) {
  if (input.refusal()) return {};
  Result<yaml::Document> document = yaml::parse(text, kUserConfigName, {.any_tag = true, .numbers_as_text = true});
  if (!document) {
    input.refuse(document.diagnostics().front());
    return {};
  }
  refuse_file_if(input, !document->value.is_object() && !document->value.is_null(), "it is not a mapping of sections");
  return input.refusal() ? yaml::Document{} : *std::move(document);
}

void plan_user_config(Input& input, json::Writer& out) { out.member("read", admits_user_config(input)); }

void normalize_user_config(Input& input, json::Writer& out) {
  const bool exists = admits_user_config(input);
  const std::string bytes = read_user_config(input);
  const yaml::Document document = parse_sections(input, bytes);
  out.member("path", input["path"].text()).member("exists", exists).key("size_bytes");
  exists ? out.value(bytes.size()) : out.null();
  const std::set<std::string> redacted = write_redacted(document.root(), out.key("sections"));
  out.key("redacted_paths").begin_array();
  for (const std::string& pointer : redacted) out.value(pointer);
  out.end_array();
}

}  // namespace playproof::operations
