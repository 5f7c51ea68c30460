#include <playproof/authoring.hpp>

#include <algorithm>
#include <map>

#include "authoring/labels.hpp"
#include "base/text.hpp"
#include "evolution/shape.hpp"
#include "json/writer.hpp"
#include "schema/compiled.hpp"

namespace playproof {
namespace authoring {
namespace {

using evolution::Shape;

constexpr std::string_view kTypesHeading =
    "// Written by `playproof schema types`. Change the schema, not this file.\n";
constexpr std::string_view kEmptyObject = "{ [key: string]: never }";

bool is_ascii_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
bool is_identifier_part(char c) { return is_ascii_letter(c) || json::is_digit(c) || c == '_'; }

std::string type_name(std::string_view label) {
  std::string name;
  bool starts_word = true;
  for (const char c : label) {
    const bool kept = is_ascii_letter(c) || json::is_digit(c);
    if (kept) name += starts_word && is_ascii_letter(c) ? static_cast<char>(c & ~0x20) : c;
    starts_word = !kept;
  }
  return name.empty() || json::is_digit(name[0]) ? "Report" + name : name;
}

std::string property_key(const std::string& name) {
  const bool bare =
      !name.empty() && !json::is_digit(name[0]) && std::all_of(name.begin(), name.end(), is_identifier_part);
  return bare ? name : json::quote(name);
}

/// The text can neither end the comment nor be read as a tag or a directive to the compiler.
std::string comment(const std::optional<std::string>& description, std::string_view indent) {
  if (!description || text::trim(*description).empty()) return "";
  std::vector<std::string> lines;
  for (const std::string_view line : text::lines(text::trim(*description))) {
    std::string& safe = lines.emplace_back();
    char previous = ' ';
    for (const char c : text::printable(line)) {
      if ((c == '/' && previous == '*') || (c == '@' && !is_identifier_part(previous))) safe += '\\';
      safe += previous = c;
    }
  }
  if (lines.size() == 1) return text::concat({indent, "/** ", lines[0], " */\n"});
  std::string out = text::concat({indent, "/**\n"});
  for (const std::string& line : lines) out += text::concat({indent, line.empty() ? " *" : " * ", line, "\n"});
  return text::concat({out, indent, " */\n"});
}

std::string literal_type(const Json& value) {
  if (!value.is_structured()) return json::stringify(value);
  std::vector<std::string> parts;
  if (value.is_array()) {
    for (const Json& item : value.get_ref<const Json::array_t&>()) parts.push_back(literal_type(item));
    return text::concat({"[", text::join(parts, ", "), "]"});
  }
  for (const auto& [key, member] : value.get_ref<const Json::object_t&>())
    parts.push_back(text::concat({property_key(key), ": ", literal_type(member)}));
  return parts.empty() ? std::string(kEmptyObject) : text::concat({"{ ", text::join(parts, "; "), " }"});
}

std::vector<std::string> alternatives(const Shape& shape, const std::string& indent);

std::string union_type(const Shape& shape, const std::string& indent) {
  return text::join(alternatives(shape, indent), " | ");
}

std::string object_type(const Shape& shape, const std::string& indent) {
  const std::string inner = indent + "  ";
  std::string body;
  for (const schema::Property& property : shape.node->properties) {
    const Shape::Member* member = shape.find(property.name);
    if (property.node) body += comment(property.node->description, inner);
    body += text::concat({inner, property_key(property.name), property.required ? ": " : "?: ",
                          member != nullptr ? union_type(*member->shape, inner) : "never", ";\n"});
  }
  if (shape.node->open) body += inner + "[key: string]: unknown;\n";
  return body.empty() ? std::string(kEmptyObject) : text::concat({"{\n", body, indent, "}"});
}

std::string array_type(const Shape& shape, const std::string& indent) {
  if (shape.max_items == 0) return "[]";
  const std::vector<std::string> items = alternatives(*shape.items, indent);
  return items.size() == 1 ? items[0] + "[]" : text::concat({"(", text::join(items, " | "), ")[]"});
}

std::vector<std::string> alternatives(const Shape& shape, const std::string& indent) {
  const schema::Node& node = *shape.node;
  if (shape.types == 0) return {"never"};
  std::vector<std::string> types;
  if (node.members) {
    std::map<std::string_view, const Json*> valid;
    for (const Shape::Constant& constant : shape.constants) valid[constant.text] = &constant.value;
    for (const std::string& member : *node.members) {
      if (const Json* value = valid[member]) types.push_back(literal_type(*value));
    }
    return types;
  }
  if (node.types == schema::kAnyType && node.properties.empty() && !node.items) return {"unknown"};
  if ((shape.types & schema::kObject) != 0) types.push_back(object_type(shape, indent));
  if ((shape.types & schema::kArray) != 0) types.push_back(array_type(shape, indent));
  if ((shape.types & schema::kString) != 0) types.emplace_back("string");
  if ((shape.types & schema::kNumber) != 0) types.emplace_back("number");
  if ((shape.types & schema::kBoolean) != 0) types.emplace_back("boolean");
  if ((shape.types & schema::kNull) != 0) types.emplace_back("null");
  return types;
}

/// JSON as a JavaScript expression, in which a plain `"__proto__":` would set the prototype.
std::string expression(std::string_view compact_json) {
  constexpr std::string_view kSpecial = "\"__proto__\"";
  const std::string indented = indent_json(compact_json);
  std::vector<std::string> lines;
  for (const std::string_view line : text::lines(indented)) {
    std::string& copy = lines.emplace_back(line);
    if (text::trim(line).starts_with(text::concat({kSpecial, ":"})))
      copy.replace(line.find('"'), kSpecial.size(), text::concat({"[", kSpecial, "]"}));
  }
  return text::join(lines, "\n");
}

std::string declarations(const Schema& schema, std::string_view name) {
  const schema::Node& root = schema.compiled().root;
  evolution::Shapes shapes;
  json::Writer expected;
  expected.begin_object().key("schema").raw(to_json(schema)).member("digest", schema.digest()).end_object();
  return text::concat({"\n", comment(root.description, ""), "export type ", name, " = ",
                       union_type(shapes.of(root), ""), ";\n\n/** For `contract.read(input, { expected: ", name,
                       " })`. `data` is never set: it carries the type. */\nexport const ", name,
                       ": { readonly schema: object; readonly digest: string; readonly data?: ", name,
                       " } = ", expression(expected.take()), ";\n"});
}

}  // namespace
}  // namespace authoring

std::string to_typescript(const Schema& schema, std::string_view name) {
  return text::concat({authoring::kTypesHeading, authoring::declarations(schema, authoring::type_name(name))});
}

std::string to_typescript(const Catalog& catalog) {
  std::string out;
  for (const authoring::NamedSchema& named : authoring::named_schemas(catalog, authoring::type_name))
    out += authoring::declarations(named.schema, named.name);
  return text::concat({authoring::kTypesHeading, out.empty() ? "export {};\n" : out});
}

}  // namespace playproof
