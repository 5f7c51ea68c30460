#include <playproof/drafting.hpp>
#include <playproof/limits.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "authoring/task.hpp"
#include "base/codes/authoring.hpp"
#include "base/codes/documents.hpp"
#include "base/text.hpp"
#include "drafting/keywords.hpp"
#include "drafting/references.hpp"
#include "drafting/schema_file.hpp"
#include "json/writer.hpp"

namespace playproof {
namespace drafting {
namespace {

/// References can multiply a small document without bound, so the work is counted, roughly in bytes.
constexpr std::size_t kMostWork = 16 << 20;
constexpr std::size_t kWorkOfSchema = 128;
constexpr std::size_t kWorkOfKeyword = 32;

bool is_finite_data(const Json& value) {
  if (value.is_number()) return std::isfinite(value.get<double>());
  return !value.is_structured() || std::all_of(value.begin(), value.end(), is_finite_data);
}

/// Of reading a schema's own keywords.
std::size_t work_of(const Located& schema) {
  std::size_t work = kWorkOfSchema + schema.pointer.size();
  for (const auto& [name, value] : schema.node.value().get_ref<const Json::object_t&>()) {
    if (work > kMostWork) break;
    work += kWorkOfKeyword + schema.pointer.size() + name.size() + value.size() + authoring::text_of(value).size();
  }
  return work;
}

/// Gives for each schema a draft that holds all of its values, and notes each place where it holds more.
class Converter {
 public:
  explicit Converter(const yaml::Node& root) : references_(root) {
    const std::string_view dialect = authoring::text_at(root, "$schema");
    reference_stands_alone_ = dialect.find("/draft-0") != std::string_view::npos;
  }

  Draft convert(const Located& schema) {
    const Json& value = schema.node.value();
    if (value.is_boolean()) return of_types(value.get<bool>() ? schema::kAnyType : 0);
    if (!expect(value.is_object(), schema, "A schema is a mapping of keywords, such as `{type: string}`.")) return {};
    if (!charge(schema, work_of(schema))) return {};
    open_.push_back(&value);
    Draft draft = convert_keywords(schema);
    open_.pop_back();
    return draft;
  }

  Diagnostics problems;
  Diagnostics dropped;

 private:
  Draft convert_keywords(const Located& schema) {
    Draft draft;
    draft.description = text::trim(authoring::text_at(schema.node, "description"));
    const std::optional<Located> reference = schema.find("$ref");
    const bool only_refers = reference && reference_stands_alone_;
    list_dropped(schema, only_refers);
    if (!only_refers) {
      read_values(schema, draft);
      read_array(schema, draft);
      read_object(schema, draft);
      settle(draft);
      read_combinations(schema, draft);
    }
    if (reference) narrow(draft, follow(schema, *reference));
    if (!only_refers) read_bounds(schema, draft);
    if (draft.description.empty() && !repeats_name(schema))
      draft.description = authoring::text_at(schema.node, "title");
    return draft;
  }

  /// Generators make a title of each property's name, which says nothing new.
  static bool repeats_name(const Located& schema) {
    const auto letters = [](std::string_view words) {
      std::string out = text::ascii_lower(words);
      std::erase_if(out, [](char c) { return c == ' ' || c == '_' || c == '-'; });
      return out;
    };
    return letters(authoring::text_at(schema.node, "title")) == letters(schema.node.key());
  }

  void list_dropped(const Located& schema, bool only_refers) {
    for (const yaml::Node& keyword : schema.node.children()) {
      const Role role = role_of(keyword);
      if (keyword.key() == "$dynamicRef" || keyword.key() == "$recursiveRef") {
        refuse(schema.child(keyword),
               "A dynamic reference cannot be written in place. Use `$ref`, or the schema itself.");
      } else if (only_refers && role != Role::none && keyword.key() != "$ref") {
        drop(schema.child(keyword), "is dropped: before draft 2019-09 it has no effect beside `$ref`.");
      } else if (role == Role::dropped) {
        drop(schema.child(keyword), "is dropped.");
      } else if (const std::string hint = role == Role::none ? misspelling(keyword.key()) : ""; !hint.empty()) {
        drop(schema.child(keyword), "is no keyword, and is dropped." + hint);
      }
    }
  }

  void read_values(const Located& schema, Draft& draft) {
    if (const auto type = schema.find("type")) draft.types = read_types(*type);
    if (is_true(schema, "nullable")) draft.types |= schema::kNull;
    for (const std::string_view name : {"enum", "const"}) {
      const std::optional<Located> keyword = schema.find(name);
      if (!keyword) continue;
      const Json values = name == "enum" ? keyword->node.value() : Json(Json::array_t(1, keyword->node.value()));
      if (!expect(values.is_array() && is_finite_data(values), *keyword, "`enum` must be a list of JSON values."))
        continue;
      Draft listed;
      Members& members = listed.members.emplace();
      for (const Json& value : values) {
        std::string canonical = json::canonical(value);
        if (!charge(schema, canonical.size() + kWorkOfSchema)) break;
        members.emplace(std::move(canonical), Member{type_of(value), members.size()});
      }
      narrow(draft, std::move(listed));
    }
    draft.max_length = count_at(schema, "maxLength");
  }

  schema::Types read_types(const Located& keyword) {
    const bool is_list = keyword.node.value().is_array();
    schema::Types types = 0;
    for (const yaml::Node& item : is_list ? keyword.node.children() : std::vector{keyword.node}) {
      const std::string_view name = item.value().is_null() ? "null" : authoring::text_of(item.value());
      const auto known = std::find_if(schema::kTypeNames.begin(), schema::kTypeNames.end(),
                                      [name](const auto& type) { return type.first == name; });
      if (!expect(known != schema::kTypeNames.end(), keyword,
                  "`type` must be object, array, string, number, integer, boolean or \"null\", or a list of these."))
        return schema::kAnyType;
      types |= known->second;
    }
    return types;
  }

  /// These come last, because an exclusive bound is exact only once it is known that no fraction is allowed.
  void read_bounds(const Located& schema, Draft& draft) {
    for (const bool lower : {true, false}) {
      const std::optional<Located> exclusive = schema.find(lower ? "exclusiveMinimum" : "exclusiveMaximum");
      const std::optional<double> inclusive = number_at(schema, lower ? "minimum" : "maximum");
      const auto apply = [&](const std::optional<double>& bound) {
        Draft bounded;
        (lower ? bounded.minimum : bounded.maximum) = bound;
        narrow(draft, std::move(bounded));
      };
      if (inclusive) apply(inclusive);
      if (!exclusive) continue;
      const Json& value = exclusive->node.value();
      const std::optional<double> bound = !value.is_boolean() ? number_at(schema, exclusive->node.key())
                                          : value.get<bool>() ? inclusive
                                                              : std::nullopt;
      if (!bound) continue;
      if ((draft.types & schema::kFraction) == 0) {
        apply(lower ? std::floor(*bound) + 1 : std::ceil(*bound) - 1);
      } else {
        apply(bound);
        drop(*exclusive, "became inclusive, so the bound itself is now allowed.");
      }
    }
  }

  void read_array(const Located& schema, Draft& draft) {
    if ((draft.types & schema::kArray) == 0) return;
    draft.max_items = count_at(schema, "maxItems");
    std::optional<Located> rest = schema.find("items");
    std::optional<Located> first = schema.find("prefixItems");
    if (rest && rest->node.value().is_array()) first = std::exchange(rest, schema.find("additionalItems"));
    Draft items = rest ? convert(*rest) : Draft();
    if (first) {
      std::vector<Draft> positions = convert_each(*first);
      const auto count = static_cast<double>(positions.size());
      if (items.types == 0) draft.max_items = std::min(draft.max_items.value_or(count), count);
      if (draft.max_items && *draft.max_items <= count) items = of_types(0);
      for (Draft& position : positions) join(*first, items, std::move(position));
      drop(*first, "was folded into one schema for all items, so their positions are not checked.");
    }
    if (rest || first) draft.items = std::make_unique<Draft>(std::move(items));
  }

  void read_object(const Located& schema, Draft& draft) {
    if ((draft.types & schema::kObject) == 0) return;
    const std::optional<Located> properties = schema.find("properties");
    if (properties && expect(properties->node.value().is_object(), *properties,
                             "`properties` must be a mapping from names to schemas.")) {
      for (const yaml::Node& property : properties->node.children()) {
        if (!charge(schema, properties->pointer.size() + property.key().size())) break;
        draft.add({std::string(property.key()), false, convert(properties->child(property)), property});
      }
    }
    read_undeclared(schema, draft);
    const std::optional<Located> required = schema.find("required");
    constexpr std::string_view kNames = "`required` must be a list of property names, beside `properties`.";
    if (!required || !expect(required->node.value().is_array(), *required, kNames)) return;
    for (const yaml::Node& item : required->node.children()) {
      const std::string_view name = authoring::text_of(item.value());
      if (!expect(item.value().is_string(), *required, kNames) || !charge(schema, name.size() + kWorkOfSchema)) break;
      if (Field* field = draft.find(name)) {
        field->required = true;
      } else {
        draft.add({std::string(name), true, of_types(draft.open ? schema::kAnyType : 0), item});
      }
    }
  }

  /// An object can be closed only when `properties` has all the names that it allows.
  void read_undeclared(const Located& schema, Draft& draft) {
    const auto has = [&schema](std::initializer_list<std::string_view> names) {
      return std::any_of(names.begin(), names.end(), [&](auto name) { return schema.node.find(name).has_value(); });
    };
    std::optional<Located> keyword = schema.find("additionalProperties");
    bool declares_all = !has({"patternProperties"});
    if (!keyword) {
      keyword = schema.find("unevaluatedProperties");
      declares_all =
          declares_all && !has({"allOf", "anyOf", "oneOf", "$ref", "if", "dependentSchemas", "dependencies"});
    }
    if (!keyword || says_nothing(keyword->node)) return;
    const Json& value = keyword->node.value();
    if (value.is_boolean() && declares_all) {
      draft.open = false;
    } else if (value.is_boolean()) {
      drop(*keyword, "is dropped, and the object is open. To close it, declare each name in its `properties`.");
    } else if (expect(value.is_object(), *keyword, "This must be true, false or a schema.")) {
      drop(*keyword,
           "is dropped, and undeclared keys may hold anything. To have them checked, publish a list of objects, as "
           "`dict2items` makes.");
    }
  }

  void read_combinations(const Located& schema, Draft& draft) {
    if (const std::optional<Located> keyword = schema.find("allOf")) {
      for (Draft& part : convert_each(*keyword)) {
        if (charge(*keyword, breadth_of(draft))) narrow(draft, std::move(part));
      }
    }
    for (const std::string_view name : {"anyOf", "oneOf"}) {
      const std::optional<Located> keyword = schema.find(name);
      if (!keyword) continue;
      Draft either = of_types(0);
      bool exact = true;
      for (Draft& alternative : convert_each(*keyword)) {
        narrow(alternative, of_types(draft.types));
        if (name == "oneOf" && may_overlap(either, alternative)) exact = false;
        exact = join(*keyword, either, std::move(alternative)) && exact;
      }
      if (!exact) drop(*keyword, "was folded into one schema, which also allows mixtures of its alternatives.");
      narrow(draft, std::move(either));
    }
  }

  std::vector<Draft> convert_each(const Located& list) {
    std::vector<Draft> drafts;
    if (!expect(list.node.value().is_array(), list, "This must be a list of schemas.")) return drafts;
    for (const yaml::Node& item : list.node.children()) {
      if (!charge(list, kWorkOfSchema + list.pointer.size())) break;
      drafts.push_back(convert({item, json::pointer_to(list.pointer, drafts.size())}));
    }
    return drafts;
  }

  bool join(const Located& place, Draft& draft, Draft other) {
    return charge(place, breadth_of(draft)) && widen(draft, std::move(other));
  }

  /// The work of going through all that a draft holds.
  static std::size_t breadth_of(const Draft& draft) {
    std::size_t work = 1 + (draft.members ? draft.members->size() : 0);
    for (const Field& field : draft.fields) work += breadth_of(field.draft);
    return work + (draft.items ? breadth_of(*draft.items) : 0);
  }

  Draft follow(const Located& schema, const Located& keyword) {
    const std::string_view reference = authoring::text_of(keyword.node.value());
    if (!expect(keyword.node.value().is_string(), keyword, "`$ref` must be text.")) return {};
    const std::optional<Located> target = references_.resolve(schema, reference);
    if (!references_.is_local(schema, reference)) {
      refuse(keyword,
             "This refers to another document, and none is fetched. Copy that schema into `$defs`, and refer to it "
             "there.");
    } else if (!target) {
      refuse(keyword, "This refers to no schema of the document. Correct it.", codes::invalid_schema);
    } else if (std::find(open_.begin(), open_.end(), &target->node.value()) != open_.end()) {
      refuse(keyword,
             "This schema contains itself, so it cannot be written in place. Publish a flat list whose items name "
             "their parent, or put `{}` here to allow anything.");
    } else {
      return convert(*target);
    }
    return {};
  }

  static bool is_true(const Located& schema, std::string_view name) {
    const Json* value = json::find(schema.node.value(), name);
    return value != nullptr && value->is_boolean() && value->get<bool>();
  }

  std::optional<double> number_at(const Located& schema, std::string_view name) {
    const std::optional<Located> keyword = schema.find(name);
    if (!keyword) return std::nullopt;
    const Json& value = keyword->node.value();
    if (!expect(value.is_number() && is_finite_data(value), *keyword, text::concat({"`", name, "` must be a number."})))
      return std::nullopt;
    return value.get<double>();
  }

  std::optional<double> count_at(const Located& schema, std::string_view name) {
    const std::optional<double> count = number_at(schema, name);
    if (!count || *count > static_cast<double>(limits::kNumberMagnitude)) return std::nullopt;
    expect(*count >= 0 && std::trunc(*count) == *count, schema.find(name).value(),
           text::concat({"`", name, "` must be a whole number, 0 or more."}));
    return count;
  }

  /// False once the conversion has taken too much, after which it does no more.
  bool charge(const Located& place, std::size_t work) {
    if (work_ > kMostWork) return false;
    work_ = open_.size() < limits::kDocumentDepth ? work_ + std::min(work, kMostWork) : kMostWork + 1;
    if (work_ <= kMostWork) return true;
    refuse(place,
           "With its references written in place, the schema is too large or too deep. Take only the part that a host "
           "reports.");
    return false;
  }

  bool expect(bool holds, const Located& place, std::string_view help) {
    if (!holds) refuse(place, help, codes::invalid_schema);
    return holds;
  }

  void refuse(const Located& place, std::string_view help, std::string_view code = codes::inconvertible_schema) {
    if (problems.size() < limits::kDiagnosticsPerValue) note(problems, place, code, std::string(help));
  }

  void drop(const Located& keyword, std::string_view what) {
    note(dropped, keyword, codes::dropped_constraint, text::concat({"`", keyword.node.key(), "` ", what}));
  }

  /// A definition that is used twice is spoken of once.
  void note(Diagnostics& list, const Located& place, std::string_view code, std::string help) {
    if (!noted_.emplace(&place.node.value(), code).second) return;
    list.push_back(place.node.problem(code, std::move(help)));
    list.back().schema_path = place.pointer;
  }

  References references_;
  bool reference_stands_alone_ = false;
  std::vector<const Json*> open_;  ///< The schemas that are being converted, from the root down.
  std::set<std::pair<const Json*, std::string_view>> noted_;
  std::size_t work_ = 0;
};

Diagnostics by_place(Diagnostics diagnostics) {
  std::stable_sort(diagnostics.begin(), diagnostics.end(), [](const Diagnostic& a, const Diagnostic& b) {
    return std::tie(a.line, a.column) < std::tie(b.line, b.column);
  });
  return diagnostics;
}

std::string_view remedy_for_empty_root(const yaml::Node& root) {
  if (root.find("$defs") || root.find("definitions") || root.find("components"))
    return "This document only has definitions. Add a `$ref` at its top to the one that a host reports.";
  return "This has no constraint of JSON Schema. If it is a sample of a report, give it to `playproof init --from`.";
}

}  // namespace
}  // namespace drafting

Result<Conversion> convert_schema(std::string_view text, std::string_view file_name) {
  const Result<yaml::Document> document = yaml::parse(text, file_name);
  if (!document) return document.diagnostics();
  const yaml::Node root = document->root();
  if (drafting::says_nothing(root))
    return root.problem(codes::inconvertible_schema, std::string(drafting::remedy_for_empty_root(root)));
  drafting::Converter converter(root);
  const drafting::Draft draft = converter.convert({root, ""});
  if (!converter.problems.empty()) return drafting::by_place(std::move(converter.problems));
  if (draft.types == 0) {
    return root.problem(codes::inconvertible_schema,
                        "No value can meet this schema. Look for a required name that a closed object does not "
                        "declare, or for parts of an `allOf` that exclude each other.");
  }
  Result<drafting::SchemaFile> file =
      drafting::to_schema_file(draft,
                               "# Converted from JSON Schema. Remove `additionalProperties: true` wherever an object's "
                               "fields are all declared,\n"
                               "# so that nothing gets into a report by accident.\n");
  if (!file) return file.diagnostics();
  return Conversion{std::move(file->schema), std::move(file->yaml), drafting::by_place(std::move(converter.dropped))};
}

std::string to_json(const Conversion& conversion) {
  json::Writer out;
  out.begin_object().key("schema").raw(to_json(conversion.schema)).member("yaml", conversion.yaml);
  return out.member("dropped", conversion.dropped).end_object().take();
}

}  // namespace playproof
