#include "drafting/catalog_entry.hpp"

#include "base/codes/documents.hpp"
#include "base/text.hpp"
#include "drafting/yaml_text.hpp"
#include "json/writer.hpp"
#include "yaml/document.hpp"

namespace playproof::drafting {
namespace {

/// A new member, as lines that end like those of the catalog.
struct EntryStyle {
  std::string_view line_end;
  std::size_t step = 2;

  std::string block(std::string_view name, const Json& value, std::size_t indent) const {
    std::string out = yaml_key(name, std::string(indent, ' '));
    if (!value.is_object()) return text::concat({out, " ", yaml_inline(value), line_end});
    out += line_end;
    for (const auto& [key, member] : value.get_ref<const Json::object_t&>()) out += block(key, member, indent + step);
    return out;
  }
};

/// Where a line begins, counted from 1.
std::size_t offset_of_line(std::string_view text, std::uint32_t number) {
  const std::vector<std::string_view> lines = text::lines(text);
  return number == 0 || number > lines.size() ? text.size()
                                              : static_cast<std::size_t>(lines[number - 1].data() - text.data());
}

/// The offset of the first thing after the colon of `operations` that is neither space nor comment.
std::size_t offset_of_value(std::string_view text, const yaml::Node& operations) {
  std::size_t at = text.find(':', text.find(operations.key(), offset_of_line(text, operations.origin().line)));
  while (at != std::string_view::npos) {
    at = text.find_first_not_of(" \t\r\n", at + 1);
    if (at == std::string_view::npos || text[at] != '#') break;
    at = text.find_first_of("\r\n", at);
  }
  return std::min(at, text.size());
}

/// Adds lines at the end of the document, which a line of three dots may mark.
std::string with_lines(std::string text, std::string_view lines, std::string_view line_end) {
  std::size_t end = text.size();
  for (const std::string_view line : text::lines(text)) {
    if (line.starts_with("...")) end = static_cast<std::size_t>(line.data() - text.data());
  }
  const bool is_mid_line = end > 0 && text[end - 1] != '\n' && text[end - 1] != '\r';
  return text.insert(end, text::concat({is_mid_line ? line_end : "", lines}));
}

std::string edited(std::string_view catalog, const yaml::Node& root, const std::string& name, const Json& entry) {
  EntryStyle style{catalog.find("\r\n") == std::string_view::npos ? "\n" : "\r\n"};
  std::string out(catalog);
  const std::optional<yaml::Node> operations = root.find("operations");
  if (!operations)
    return with_lines(out, style.block("operations", json::make_object({{name, entry}}), 0), style.line_end);

  const std::vector<yaml::Node> known = operations->children();
  const std::size_t outer = operations->origin().column - 1;
  const std::size_t value = offset_of_value(catalog, *operations);
  const std::string_view rest = catalog.substr(value);
  if (rest.starts_with("{}") && outer == 0) {
    const std::size_t start = catalog.find_last_not_of(' ', value - 1) + 1;
    out.erase(start, value + 2 - start);
  } else if (rest.starts_with('{')) {
    const bool has_own_lines = !known.empty() && known[0].origin().line > operations->origin().line;
    const std::string lead =
        has_own_lines ? text::concat({style.line_end, std::string(known[0].origin().column - 1, ' ')}) : "";
    return out.insert(value + 1,
                      text::concat({lead, json::quote(name), ": ", json::stringify(entry), known.empty() ? "" : ","}));
  }
  if (!known.empty() && known[0].origin().column - 1 > outer) style.step = known[0].origin().column - 1 - outer;
  return with_lines(out, style.block(name, entry, outer + style.step), style.line_end);
}

}  // namespace

Result<std::string> with_operation(std::string_view catalog, std::string_view file_name, const std::string& name,
                                   const Json& entry) {
  const Result<yaml::Document> before = yaml::parse(catalog, file_name);
  if (!before) return before.diagnostics();
  std::string text = edited(catalog, before->root(), name, entry);

  // YAML has more forms than the edit knows, so the outcome is read back.
  Json wanted = before->value.is_null() ? Json::object() : before->value;
  const Result<yaml::Document> after = yaml::parse(text);
  if (after && wanted.is_object() && (wanted["operations"].is_null() || wanted["operations"].is_object())) {
    wanted["operations"][name] = entry;
    if (json::canonical(wanted) == json::canonical(after->value)) return text;
  }
  return before->root().problem(codes::invalid_catalog,
                                "An entry cannot be added to this catalog as it is written. Put `operations:` on a "
                                "line of its own, with the entries indented below it.");
}

}  // namespace playproof::drafting
