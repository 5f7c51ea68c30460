#include <playproof/limits.hpp>

#include <algorithm>
#include <cmath>

#include "base/codes/documents.hpp"
#include "base/text.hpp"
#include "json/writer.hpp"
#include "schema/compiled.hpp"
#include "schema/problems.hpp"
#include "secrets/names.hpp"

namespace playproof::schema {
namespace {

const std::vector<std::string_view> kKeywords = {"type",    "properties", "required",   "additionalProperties",
                                                 "items",   "enum",       "maxItems",   "maxLength",
                                                 "minimum", "maximum",    "description"};

constexpr std::string_view kRemedyForMaps =
    "Where keys are data, publish a list of objects, as `dict2items` makes, or leave them unchecked with "
    "`additionalProperties: true`.";
constexpr std::string_view kOfferToConvert = " `playproof schema convert` rewrites a whole JSON Schema.";

/// Empty for what is no keyword of JSON Schema.
std::string_view remedy_for_standard_keyword(std::string_view keyword) {
  const auto is = [keyword](std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), keyword) != names.end();
  };
  if (is({"$ref", "$defs", "definitions"})) return "Write the schema in place, or share it with a YAML anchor.";
  if (is({"const"})) return "Use `enum` with one member.";
  if (is({"nullable"})) return "Add `null` to `type`.";
  if (is({"oneOf", "anyOf", "allOf"})) return "Use a list of types, or one object with optional properties.";
  if (is({"exclusiveMinimum", "exclusiveMaximum"})) return "Use `minimum` or `maximum`.";
  if (is({"title", "$comment", "default", "examples", "deprecated", "readOnly", "writeOnly", "contentEncoding",
          "contentMediaType"}))
    return "Say it in `description`.";
  if (is({"$id", "id", "$anchor", "$schema"})) return "Remove it: the catalog names a schema.";
  if (is({"patternProperties", "propertyNames"})) return kRemedyForMaps;
  if (is({"unevaluatedProperties"})) return "Remove it: an object is closed unless `additionalProperties` is true.";
  if (is({"prefixItems", "additionalItems", "unevaluatedItems"}))
    return "Give all items one schema in `items`, or use an object with a name for each position.";
  if (is({"minItems", "minLength", "pattern", "format", "uniqueItems", "multipleOf", "minProperties", "maxProperties",
          "contains", "minContains", "maxContains", "dependencies", "dependentRequired", "dependentSchemas", "not",
          "if", "then", "else"}))
    return "Remove it, and check that in the playbook.";
  return {};
}

std::string remedy_for_keyword(std::string_view keyword) {
  if (const std::string_view remedy = remedy_for_standard_keyword(keyword); !remedy.empty())
    return text::concat({" ", remedy, kOfferToConvert});
  const std::string suggestion = text::suggestion(keyword, kKeywords);
  return suggestion.empty() ? " The keywords are " + text::join({kKeywords.begin(), kKeywords.end()}, ", ") + "."
                            : suggestion;
}

bool is_json_data(const Json& value) {
  if (value.is_number()) return std::isfinite(value.get<double>());
  return !value.is_structured() || std::all_of(value.begin(), value.end(), is_json_data);
}

/// A flag or a measure says something about a secret, and cannot hold one.
bool may_have_secret_name(std::string_view name, const Node& node) {
  const auto only = [&node](Types allowed) { return (node.types & ~(allowed | kNull)) == 0; };
  const auto is_flag = [](const std::string& member) {
    return member == "true" || member == "false" || member == "null";
  };
  const bool flags_only = node.members && std::all_of(node.members->begin(), node.members->end(), is_flag);
  return only(kBoolean) || flags_only || (only(kInteger) && secrets::names_a_measure(name));
}

/// Checks a written schema and gives its meaning.
class ModelBuilder {
 public:
  Node build(const yaml::Node& written, const std::string& pointer) {
    Node node{.pointer = pointer};
    if (!written.value().is_object()) {
      refuse(written, pointer, "A schema is a mapping of keywords, such as `{type: string}`.");
      return node;
    }
    for (const yaml::Node& keyword : written.children()) read_keyword(keyword, node);
    if (const auto required = written.find("required")) read_required(*required, node);
    if (node.minimum && node.maximum && *node.minimum > *node.maximum) {
      refuse(*written.find("minimum"), pointer + "/minimum",
             "`minimum` is above `maximum`, so no number is valid. Correct one of them.");
    }
    if (const std::string_view cause = unquoted_members(node);
        !cause.empty() && warnings.size() < limits::kDiagnosticsPerValue) {
      warnings.push_back(written.find("enum")->problem(codes::unquoted_member, std::string(cause)));
      warnings.back().schema_path = pointer + "/enum";
    }
    return node;
  }

  Diagnostics problems;
  Diagnostics warnings;

 private:
  void refuse(const yaml::Node& place, const std::string& pointer, std::string_view help,
              std::string_view code = codes::invalid_schema) {
    if (problems.size() == limits::kDiagnosticsPerValue) return;
    problems.push_back(place.problem(code, std::string(help)));
    problems.back().schema_path = pointer;
  }

  void read_keyword(const yaml::Node& keyword, Node& node) {
    const std::string_view name = keyword.key();
    const Json& value = keyword.value();
    const std::string pointer = json::pointer_to(node.pointer, name);
    const auto expect = [&](bool holds, std::string_view what) {
      if (!holds) refuse(keyword, pointer, text::concat({"`", name, "` must be ", what, "."}));
      return holds;
    };
    if (name == "type") {
      node.types = read_types(keyword, pointer);
    } else if (name == "properties") {
      if (expect(value.is_object(), "a mapping from names to schemas")) read_properties(keyword, pointer, node);
    } else if (name == "required") {
      expect(value.is_array(), "a list of property names, beside `properties`");
    } else if (name == "additionalProperties" && value.is_object()) {
      refuse(keyword, pointer,
             text::concat(
                 {"`additionalProperties` must be true or false, not a schema. ", kRemedyForMaps, kOfferToConvert}));
    } else if (name == "additionalProperties") {
      node.open = expect(value.is_boolean(), "true or false") && value.get<bool>();
    } else if (name == "items") {
      node.items = std::make_shared<const Node>(build(keyword, pointer));
    } else if (name == "enum") {
      if (expect(value.is_array() && is_json_data(value), "a list of JSON values")) read_members(value, node);
    } else if (name == "maxItems" || name == "maxLength") {
      auto& bound = name == "maxItems" ? node.max_items : node.max_length;
      if (expect(value.is_number_integer() && value.get<double>() >= 0, "a whole number, 0 or more"))
        bound = value.get<std::uint64_t>();
    } else if (name == "minimum" || name == "maximum") {
      auto& bound = name == "minimum" ? node.minimum : node.maximum;
      if (expect(value.is_number() && is_json_data(value), "a number")) bound = value.get<double>();
    } else if (name == "description") {
      if (expect(value.is_string(), "text")) node.description = value.get<std::string>();
    } else if (name == "$schema" && node.pointer.empty()) {
      expect(value.is_string(), "text");
    } else {
      refuse(keyword, pointer, text::concat({"`", name, "` is not a supported keyword.", remedy_for_keyword(name)}),
             codes::unsupported_keyword);
    }
  }

  Types read_types(const yaml::Node& keyword, const std::string& pointer) {
    const bool is_list = keyword.value().is_array();
    Types types = 0;
    for (const yaml::Node& item : is_list ? keyword.children() : std::vector{keyword}) {
      const Json& value = item.value();
      const std::string name = value.is_string() ? value.get<std::string>() : is_list && value.is_null() ? "null" : "";
      const auto known =
          std::find_if(kTypeNames.begin(), kTypeNames.end(), [&](const auto& type) { return type.first == name; });
      if (known == kTypeNames.end()) {
        types = 0;
        break;
      }
      types |= known->second;
    }
    if (keyword.value().is_null()) {
      refuse(keyword, pointer,
             "`type` has no value: without quotes, `null` means none. For the null type, write `type: \"null\"`.");
    } else if (types == 0) {
      refuse(keyword, pointer,
             "`type` must be object, array, string, number, integer, boolean or \"null\", or a list of these.");
    }
    return types;
  }

  void read_properties(const yaml::Node& keyword, const std::string& pointer, Node& node) {
    for (const yaml::Node& written : keyword.children()) {
      const std::string_view name = written.key();
      auto child = std::make_shared<const Node>(build(written, json::pointer_to(pointer, name)));
      if (is_secret_name(name) && !may_have_secret_name(name, *child))
        refuse_secret_name(written, child->pointer, name);
      check_name_length(written, child->pointer, name);
      node.properties.push_back({.name = std::string(name), .node = std::move(child)});
    }
  }

  void refuse_secret_name(const yaml::Node& place, const std::string& pointer, std::string_view name) {
    refuse(
        place, pointer,
        text::concat({"`", name,
                      "` is named like a secret, and reports must not hold secrets. Remove it, or report a fact about "
                      "it: a boolean, or an integer whose name ends in count, length, age or days."}),
        codes::secret_name);
  }

  void check_name_length(const yaml::Node& place, const std::string& pointer, std::string_view name) {
    if (text::count_characters(name) > limits::kStringCharacters)
      refuse(place, pointer, "This name is longer than any key of a report can be.");
  }

  void read_required(const yaml::Node& keyword, Node& node) {
    if (!keyword.value().is_array()) return;
    const std::string pointer = node.pointer + "/required";
    NameIndex declared;
    for (const Property& property : node.properties) declared.add(property.name);
    for (const yaml::Node& item : keyword.children()) {
      if (!item.value().is_string()) {
        refuse(
            item, pointer,
            "`required` must list names. Put quotes around one that reads as a number or a boolean, such as \"on\".");
        continue;
      }
      const auto& name = item.value().get_ref<const std::string&>();
      if (const std::uint32_t index = declared.find(name); index != NameIndex::kAbsent) {
        node.properties[index].required = true;
      } else if (node.open) {
        declared.add(name);
        node.properties.push_back({.name = name, .required = true});
      } else if (problems.size() < limits::kDiagnosticsPerValue) {
        refuse(item, pointer,
               text::concat({"`", name,
                             "` is required, but this closed object does not declare it. Add it to `properties`.",
                             text::suggestion(name, declared_names(node))}));
      }
    }
  }

  static void read_members(const Json& members, Node& node) {
    NameIndex seen;
    node.members.emplace();
    for (const Json& member : members) {
      std::string canonical = json::canonical(member);
      if (seen.add(canonical)) node.members->push_back(std::move(canonical));
    }
  }
};

/// A valid schema as plain JSON Schema, which spells the null type as text.
Json as_json_schema(const Json& written, bool keep_descriptions) {
  std::vector<std::pair<std::string, Json>> keywords;
  for (const auto& [name, value] : written.get_ref<const Json::object_t&>()) {
    if (name == "description" && !keep_descriptions) continue;
    if (name == "properties") {
      std::vector<std::pair<std::string, Json>> properties;
      for (const auto& [key, child] : value.get_ref<const Json::object_t&>())
        properties.emplace_back(key, as_json_schema(child, keep_descriptions));
      keywords.emplace_back(name, json::make_object(std::move(properties)));
    } else {
      keywords.emplace_back(name, name == "items" ? as_json_schema(value, keep_descriptions) : value);
    }
    if (name != "type" || !value.is_array()) continue;
    for (Json& type : keywords.back().second.get_ref<Json::array_t&>()) {
      if (type.is_null()) type = "null";
    }
  }
  return json::make_object(std::move(keywords));
}

}  // namespace

Result<Schema> compile(const yaml::Node& written) {
  ModelBuilder builder;
  Node root = builder.build(written, "");
  if (!builder.problems.empty()) return std::move(builder.problems);
  return Schema(std::make_shared<const Compiled>(
      std::move(root), json::stringify(as_json_schema(written.value(), true)),
      text::sha256_label(json::canonical(as_json_schema(written.value(), false))), std::move(builder.warnings)));
}

}  // namespace playproof::schema
