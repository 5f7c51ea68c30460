#include "drafting/keywords.hpp"

#include <algorithm>

#include "authoring/task.hpp"
#include "base/text.hpp"

namespace playproof::drafting {
namespace {

using Keywords = std::vector<std::string_view>;

const Keywords kConverted = {"type",        "nullable",        "enum",
                             "const",       "minimum",         "maximum",
                             "maxLength",   "maxItems",        "exclusiveMinimum",
                             "items",       "prefixItems",     "exclusiveMaximum",
                             "properties",  "required",        "additionalProperties",
                             "allOf",       "anyOf",           "unevaluatedProperties",
                             "oneOf",       "additionalItems", "$ref",
                             "$dynamicRef", "$recursiveRef"};
const Keywords kDropped = {"pattern",
                           "format",
                           "minLength",
                           "multipleOf",
                           "minItems",
                           "uniqueItems",
                           "contains",
                           "minContains",
                           "maxContains",
                           "minProperties",
                           "maxProperties",
                           "propertyNames",
                           "patternProperties",
                           "dependencies",
                           "dependentRequired",
                           "dependentSchemas",
                           "unevaluatedItems",
                           "not",
                           "if",
                           "then",
                           "else"};

bool is_among(const Keywords& keywords, std::string_view name) {
  return std::find(keywords.begin(), keywords.end(), name) != keywords.end();
}

bool holds_always(const yaml::Node& keyword) {
  const std::string_view name = keyword.key();
  const Json& value = keyword.value();
  if (is_among({"minLength", "minItems", "minProperties"}, name)) return value.is_number() && value.get<double>() == 0;
  if (name == "uniqueItems") return value.is_boolean() && !value.get<bool>();
  if (name == "propertyNames" && value.size() == 1 && authoring::text_at(keyword, "type") == "string") return true;
  return is_among({"propertyNames", "unevaluatedItems"}, name) && says_nothing(keyword);
}

}  // namespace

Role role_of(const yaml::Node& keyword) {
  if (is_among(kConverted, keyword.key())) return Role::converted;
  return is_among(kDropped, keyword.key()) && !holds_always(keyword) ? Role::dropped : Role::none;
}

std::string misspelling(std::string_view keyword) {
  constexpr std::size_t kShortest = 4;  // `id` and `$id` are close to `if` and `$ref`.
  if (keyword.size() < kShortest || is_among(kDropped, keyword) || is_among({"$defs", "$comment"}, keyword)) return {};
  Keywords all = kConverted;
  all.insert(all.end(), kDropped.begin(), kDropped.end());
  return text::suggestion(keyword, all);
}

bool says_nothing(const yaml::Node& schema) {
  if (!schema.value().is_object()) return schema.value().is_boolean() && schema.value().get<bool>();
  const std::vector<yaml::Node> keywords = schema.children();
  return std::all_of(keywords.begin(), keywords.end(), [](const auto& each) { return role_of(each) == Role::none; });
}

}  // namespace playproof::drafting
