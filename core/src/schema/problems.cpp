#include "schema/problems.hpp"

#include <playproof/limits.hpp>

#include <algorithm>

#include "base/codes/documents.hpp"
#include "base/codes/values.hpp"
#include "base/text.hpp"
#include "json/writer.hpp"

namespace playproof::schema {
namespace {

std::string explain_type(const Node& node, Types found) {
  const bool fraction_for_integer = found == kFraction && (node.types & kInteger) != 0;
  const std::string name = fraction_for_integer ? "a fraction" : describe((found & kNumber) != 0 ? kNumber : found);
  const bool stringified = found == kString && (node.types & (kNumber | kBoolean)) != 0;
  return text::concat(
      {"Expected ", describe(node.types), ", found ", name, ".",
       stringified
           ? text::concat({" Write `", filter_for(node.types),
                           "` after the value, inside one template that builds the whole mapping: before Ansible 2.19 "
                           "a lone template gives text, in `set_fact` too."})
           : ""});
}

std::string explain_enum(const Node& node) {
  constexpr std::size_t kMostListed = 10;
  const std::vector<std::string>& members = *node.members;
  if (members.empty()) return "`enum` is empty, so no value is valid here.";
  if (const std::string_view cause = unquoted_members(node); !cause.empty())
    return text::concat({"This is no member of `enum`. ", cause});
  if (members.size() > kMostListed)
    return text::concat({"Expected one of the ", std::to_string(members.size()), " members of `enum`."});
  return text::concat({"Expected one of ", text::join(members, ", "), "."});
}

std::string over_limit(std::string_view what, std::size_t limit, std::string_view noun) {
  return text::concat({what, text::count_of(limit, noun), ". Nothing is shortened for you: publish less."});
}

}  // namespace

std::string_view unquoted_members(const Node& node) {
  if (!node.members || (node.types & kString) == 0) return {};
  for (const std::string& member : *node.members) {
    if ((member == "true" || member == "false") && (node.types & kBoolean) == 0) {
      return "`enum` has a boolean, which `type` rules out: YAML reads yes, no, on and off as booleans. Put quotes "
             "around them in the schema, as in `[\"yes\", \"no\"]`.";
    }
    if ((member[0] == '-' || json::is_digit(member[0])) && (node.types & kNumber) == 0)
      return "`enum` has a number, which `type` rules out. Put quotes around it in the schema, as in `[\"1.0\"]`.";
  }
  return {};
}

Diagnostic explain(Problem problem, const Node& node, std::string path, const Circumstances& circumstances) {
  const auto diagnostic = [&](std::string_view code, std::string_view keyword, std::string_view help) {
    Diagnostic made{.code = std::string(code), .help = std::string(help), .path = std::move(path)};
    if (!keyword.empty()) made.schema_path = json::pointer_to(node.pointer, keyword);
    return made;
  };
  switch (problem) {
    case Problem::wrong_type: return diagnostic(codes::wrong_type, "type", explain_type(node, circumstances.found));
    case Problem::not_in_enum: return diagnostic(codes::not_in_enum, "enum", explain_enum(node));
    case Problem::below_minimum:
      return diagnostic(codes::below_minimum, "minimum",
                        text::concat({"Expected at least ", json::format_number(*node.minimum), "."}));
    case Problem::above_maximum:
      return diagnostic(codes::above_maximum, "maximum",
                        text::concat({"Expected at most ", json::format_number(*node.maximum), "."}));
    case Problem::too_long:
      return diagnostic(codes::too_long, "maxLength",
                        text::concat({"Expected at most ", text::count_of(*node.max_length, "character"), "."}));
    case Problem::too_many_items:
      return diagnostic(codes::too_many_items, "maxItems",
                        text::concat({"Expected at most ", text::count_of(*node.max_items, "item"), "."}));
    case Problem::missing_property:
      return diagnostic(codes::missing_property, "required",
                        text::concat({"The required property `", circumstances.key, "` is missing."}));
    case Problem::unknown_property:
      return diagnostic(
          codes::unknown_property, "additionalProperties",
          text::concat({"This object has a property that the schema does not declare. Remove it, or declare it.",
                        text::suggestion(circumstances.key, declared_names(node))}));
    case Problem::unsafe_number:
      return diagnostic(codes::unsafe_number, "",
                        "A number above 2^53 - 1 in magnitude does not survive JSON.parse. Publish it as a string.");
    case Problem::unredacted_secret:
      return diagnostic(
          codes::unredacted_secret, "",
          text::concat({"A key in here is named like a secret, so its value must be exactly ", kRedacted, "."}));
    case Problem::duplicate_key: return diagnostic(codes::duplicate_key, "", "An object has the same key twice.");
    case Problem::supplied_secret:
      return diagnostic(codes::supplied_secret, "", "A supplied secret occurs here. Leave it out of the report.");
    case Problem::depth_limit:
      return diagnostic(codes::depth_limit, "", over_limit("A report may nest at most ", limits::kDepth, "level"));
    case Problem::node_limit:
      return diagnostic(codes::node_limit, "", over_limit("A report may hold at most ", limits::kNodes, "value"));
    case Problem::collection_limit:
      return diagnostic(codes::collection_limit, "",
                        over_limit("An array or object may hold at most ", limits::kCollectionItems, "item"));
    case Problem::string_limit:
      return diagnostic(codes::string_limit, "",
                        over_limit("A string or key may hold at most ", limits::kStringCharacters, "character"));
    case Problem::size_limit: break;
  }
  return diagnostic(codes::size_limit, "",
                    over_limit("A report in its envelope may take at most ", circumstances.limit, "byte"));
}

}  // namespace playproof::schema
