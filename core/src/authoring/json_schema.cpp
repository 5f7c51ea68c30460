#include <playproof/authoring.hpp>

#include <algorithm>

#include "authoring/labels.hpp"
#include "json/writer.hpp"
#include "schema/compiled.hpp"

namespace playproof {
namespace authoring {
namespace {

/// What an array without `items` holds. No schema's name starts with a dot.
constexpr std::string_view kAnyValue = ".any";

class JsonSchemaWriter {
 public:
  JsonSchemaWriter() { out.begin_object().member("$schema", "https://json-schema.org/draft/2020-12/schema"); }

  void write_keywords(const schema::Node& node) {
    if (node.description) out.member("description", *node.description);
    if (node.types != schema::kAnyType) write_types(node.types);
    if (node.members) write_members(*node.members);
    if (node.minimum) out.member("minimum", *node.minimum);
    if (node.maximum) out.member("maximum", *node.maximum);
    if (node.max_length) out.member("maxLength", *node.max_length);
    if (node.max_items) out.member("maxItems", *node.max_items);
    if (node.items) {
      write_schema("items", *node.items);
    } else if (admits(node, schema::kArray, '[')) {
      refers_to_any_ = true;
      write_reference(kAnyValue, out.key("items"));
    }
    write_properties(node);
    if (admits(node, schema::kObject, '{')) out.member("additionalProperties", node.open);
  }

  void write_schema(std::string_view key, const schema::Node& node) {
    out.key(key).begin_object();
    write_keywords(node);
    out.end_object();
  }

  static void write_reference(std::string_view name, json::Writer& to) {
    to.begin_object().member("$ref", json::pointer_to("#/$defs", name)).end_object();
  }

  std::string finish(const std::vector<NamedSchema>& definitions) {
    if (refers_to_any_ || !definitions.empty()) {
      out.key("$defs").begin_object();
      for (const NamedSchema& definition : definitions)
        write_schema(definition.name, definition.schema.compiled().root);
      if (refers_to_any_) write_schema(kAnyValue, {.description = "Any value in which objects are empty."});
      out.end_object();
    }
    return out.end_object().take();
  }

  json::Writer out;

 private:
  /// Whether the node's keywords for a container, which starts with `opener`, can matter.
  static bool admits(const schema::Node& node, schema::Types type, char opener) {
    const auto is_container = [opener](const std::string& member) { return member[0] == opener; };
    return (node.types & type) != 0 &&
           (!node.members || std::any_of(node.members->begin(), node.members->end(), is_container));
  }

  void write_types(schema::Types types) {
    std::vector<std::string> names;
    for (const auto& [name, bits] : schema::kTypeNames) {
      if ((types & bits) != bits) continue;
      names.emplace_back(name);
      types &= static_cast<schema::Types>(~bits);
    }
    names.size() == 1 ? out.member("type", names[0]) : out.member("type", names);
  }

  void write_members(const std::vector<std::string>& members) {
    // Some validators refuse an empty `enum`.
    if (members.empty()) {
      out.key("not").raw("{}");
      return;
    }
    out.key("enum").begin_array();
    for (const std::string& member : members) out.raw(member);
    out.end_array();
  }

  void write_properties(const schema::Node& node) {
    if (node.properties.empty()) return;
    std::vector<std::string> required;
    out.key("properties").begin_object();
    for (const schema::Property& property : node.properties) {
      if (property.node) write_schema(property.name, *property.node);
      if (property.required) required.push_back(property.name);
    }
    out.end_object();
    if (!required.empty()) out.member("required", required);
  }

  bool refers_to_any_ = false;
};

}  // namespace
}  // namespace authoring

std::string to_json_schema(const Schema& schema) {
  authoring::JsonSchemaWriter writer;
  writer.write_keywords(schema.compiled().root);
  return writer.finish({});
}

std::string to_json_schema(const Catalog& catalog) {
  const auto schemas = authoring::named_schemas(catalog, [](std::string_view name) { return std::string(name); });
  authoring::JsonSchemaWriter writer;
  if (schemas.empty()) {
    writer.out.key("not").raw("{}");
  } else {
    writer.out.key("anyOf").begin_array();
    for (const authoring::NamedSchema& named : schemas)
      authoring::JsonSchemaWriter::write_reference(named.name, writer.out);
    writer.out.end_array();
  }
  return writer.finish(schemas);
}

}  // namespace playproof
