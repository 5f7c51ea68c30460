#include "intake/embedded.hpp"

#include <algorithm>
#include <utility>

#include "base/codes/imports.hpp"
#include "base/text.hpp"
#include "json/lexer.hpp"
#include "signature/wire.hpp"

namespace playproof::intake {
namespace {

constexpr std::string_view kElementStart = R"(<script type=")";
constexpr std::string_view kKindAttribute = R"(" data-playproof=")";
constexpr std::string_view kEncodedAttribute = R"( data-encoding="base64")";
constexpr std::string_view kElementEnd = "</script>";

/// Whether a browser gives these bytes back as they were written into an element.
bool survives_in_page(std::string_view bytes) {
  const auto is_changed = [](char c) { return c == '<' || (c >= '\0' && c < ' ' && c != '\n' && c != '\t'); };
  return std::none_of(bytes.begin(), bytes.end(), is_changed);
}

std::string element(std::string_view type, std::string_view kind, std::string_view bytes, bool is_plain) {
  return text::concat({kElementStart, is_plain ? type : "text/plain", kKindAttribute, kind, "\"",
                       is_plain ? "" : kEncodedAttribute, ">", is_plain ? bytes : signing::to_base64(bytes),
                       kElementEnd, "\n"});
}

std::optional<std::string> content_of(std::string_view tag, std::string_view written) {
  if (tag.ends_with(kEncodedAttribute)) return signing::from_base64(written);
  // Mail and version control may change a page's line endings. A browser undoes that too.
  std::string bytes;
  bytes.reserve(written.size());
  for (std::size_t at = written.find("\r\n"); at != std::string_view::npos; at = written.find("\r\n")) {
    bytes += written.substr(0, at);
    written.remove_prefix(at + 1);
  }
  return std::move(bytes.append(written));
}

}  // namespace

bool is_html_report(std::string_view start) {
  const std::string_view head = json::without_byte_order_mark(start.substr(0, kPageHeadBytes));
  return text::ascii_lower(head.substr(0, 14)) == "<!doctype html" &&
         head.find("<title>playproof</title>") != std::string_view::npos;
}

std::string embed_contract(std::string_view json_text) {
  return element("application/json", "contract", json_text, survives_in_page(json_text));
}

std::string embed_checks(std::string_view json_text) {
  return element("application/json", "checks", json_text, survives_in_page(json_text));
}

std::string embed_result(std::string_view bytes, const std::optional<std::string>& signature) {
  std::string result = element("application/json", "result", bytes, survives_in_page(bytes));
  if (!signature) return result;
  const bool is_ascii = std::all_of(signature->begin(), signature->end(), [](char c) { return (c & 0x80) == 0; });
  return result + element("text/plain", "signature", *signature, is_ascii && survives_in_page(*signature));
}

Result<Embedded> read_embedded(std::string_view page) {
  const Diagnostic damaged{.code = codes::unknown_format,
                           .help = "This is an HTML report of playproof, but it is cut short or holds no result."};
  // A report that was cut between two results would lose hosts unnoticed.
  if (page.rfind("</html>") == std::string_view::npos || page.rfind("</html>") < page.rfind(kElementEnd))
    return damaged;
  Embedded found;
  for (std::size_t at = page.find(kElementStart); at != std::string_view::npos; at = page.find(kElementStart, at)) {
    const std::size_t tag_end = page.find('>', at);
    const std::size_t end = page.find(kElementEnd, tag_end);
    if (end == std::string_view::npos || end == tag_end) return damaged;
    const std::string_view tag = page.substr(at, tag_end - at);
    at = end;
    const std::size_t kind_at = tag.find(kKindAttribute);
    if (kind_at == std::string_view::npos) continue;
    const std::string_view kind = tag.substr(kind_at + kKindAttribute.size());
    std::optional<std::string> bytes = content_of(tag, page.substr(tag_end + 1, end - tag_end - 1));
    if (!bytes) return damaged;
    if (kind.starts_with("contract\"")) {
      found.contracts.push_back(*std::move(bytes));
    } else if (kind.starts_with("result\"")) {
      found.results.push_back({*std::move(bytes)});
    } else if (kind.starts_with("signature\"") && !found.results.empty()) {
      found.results.back().signature = std::move(bytes);
    }
  }
  if (found.results.empty()) return damaged;
  return found;
}

}  // namespace playproof::intake
