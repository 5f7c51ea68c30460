// A report that one schema accepts and the other rejects breaks some keyword of the other, at some place. The first
// schema cannot have the same keyword there. So it is enough to walk both schemas side by side and to ask, of each
// keyword that differs, whether a value that can occur there under one schema breaks it in the other.

#include <playproof/evolution.hpp>

#include <cmath>

#include "base/codes/authoring.hpp"
#include "base/text.hpp"
#include "evolution/domain.hpp"
#include "evolution/judge.hpp"
#include "evolution/wording.hpp"
#include "json/writer.hpp"
#include "schema/compiled.hpp"

namespace playproof {
namespace evolution {
namespace {

/// One place in one of the two schemas.
struct Side {
  const schema::Node& node;
  Domain domain;
};

using Question = bool (*)(const Domain& values, const schema::Node& other);

struct Bound {
  std::string_view keyword;
  std::string_view kind;
  std::optional<double> (*of)(const schema::Node& node);
  bool (*is_broken)(const Domain& values, double bound);
};

constexpr std::array<Bound, 4> kBounds = {{
    {"minimum", "minimum_changed", [](const schema::Node& node) { return node.minimum; },
     [](const Domain& values, double bound) {
       return values.has_number_in({-HUGE_VAL, just_below(bound)});
     }},
    {"maximum", "maximum_changed", [](const schema::Node& node) { return node.maximum; },
     [](const Domain& values, double bound) {
       return values.has_number_in({just_above(bound), HUGE_VAL});
     }},
    {"maxLength", "max_length_changed", [](const schema::Node& node) { return std::optional<double>(node.max_length); },
     [](const Domain& values, double bound) {
       return values.has_string_longer_than(static_cast<std::uint64_t>(bound));
     }},
    {"maxItems", "max_items_changed", [](const schema::Node& node) { return std::optional<double>(node.max_items); },
     [](const Domain& values, double bound) {
       return values.has_array_longer_than(static_cast<std::uint64_t>(bound));
     }},
}};

std::string type_words(schema::Types types) { return types == schema::kAnyType ? "any" : schema::describe(types); }

/// Adds the changes at one place and below it to a list, or with no list only finds what they break.
class Comparison {
 public:
  Comparison(const Side& before, const Side& after, std::string path, std::vector<Change>* changes)
      : before_(before), after_(after), path_(std::move(path)), changes_(changes) {}

  Breaks run() {
    const bool can_matter = changes_ != nullptr || !before_.domain.empty() || !after_.domain.empty();
    if (&before_.node == &after_.node || !can_matter) return Breaks::none;
    compare_keywords();
    // A key that a closed object forbids has no parts to compare.
    if (before_.node.types == 0 || after_.node.types == 0) return breaks_;
    compare_objects();
    const Side items_before{items_of(before_.node), before_.domain.items()};
    const Side items_after{items_of(after_.node), after_.domain.items()};
    breaks_ = breaks_ | Comparison(items_before, items_after, path_ + "/*", changes_).run();
    return breaks_;
  }

 private:
  void note(const std::string& path, std::string_view kind, Breaks breaks, std::string_view message) {
    breaks_ = breaks_ | breaks;
    if (changes_ != nullptr) changes_->push_back({path, std::string(kind), breaks, std::string(message)});
  }

  Breaks ask(Question question) const {
    return breaks_of(question(before_.domain, after_.node), question(after_.domain, before_.node));
  }

  void compare_keywords() {
    const schema::Node& from = before_.node;
    const schema::Node& to = after_.node;
    if (from.types != to.types) {
      note(path_, "type_changed",
           ask([](const Domain& values, const schema::Node& other) { return values.has_type_outside(other.types); }),
           changed("The type", type_words(from.types), type_words(to.types)));
    }
    if (const std::string message = enum_changed(from.members, to.members); !message.empty()) {
      note(path_, "enum_changed", ask([](const Domain& values, const schema::Node& other) {
             return other.members && values.has_value_outside(*other.members);
           }),
           message);
    }
    for (const Bound& bound : kBounds) {
      const std::optional<double> was = bound.of(from);
      const std::optional<double> is = bound.of(to);
      if (was == is) continue;
      note(path_, bound.kind,
           breaks_of(is && bound.is_broken(before_.domain, *is), was && bound.is_broken(after_.domain, *was)),
           bound_changed(bound.keyword, was, is));
    }
    if (from.description != to.description)
      note(path_, "description_changed", Breaks::none, "The description changed.");
  }

  void compare_objects() {
    schema::NameIndex names;
    std::vector<std::array<const schema::Property*, 2>> pairs;
    for (const schema::Property& property : before_.node.properties) {
      names.add(property.name);
      pairs.push_back({&property, nullptr});
    }
    for (const schema::Property& property : after_.node.properties) {
      if (names.add(property.name)) pairs.emplace_back();
      pairs[names.find(property.name)][1] = &property;
    }
    if (before_.node.open && !after_.node.open) {
      note(path_, "object_closed", breaks_of(before_.domain.has_key_outside(names), false),
           "The object no longer allows undeclared properties.");
    } else if (after_.node.open && !before_.node.open) {
      note(path_, "object_opened", breaks_of(false, after_.domain.has_key_outside(names)),
           "The object now allows undeclared properties.");
    }
    for (const auto& [from, to] : pairs) {
      const schema::Property unlisted{.name = (from != nullptr ? from : to)->name};
      compare_property(from != nullptr ? *from : unlisted, to != nullptr ? *to : unlisted);
    }
  }

  static Side side_of(const Side& object, const schema::Property& property) {
    return {property.node ? *property.node : undeclared_in(object.node, property.name),
            object.domain.member(property.name, property.node != nullptr)};
  }

  void compare_property(const schema::Property& from, const schema::Property& to) {
    const std::string& name = from.name;
    const std::string path = json::pointer_to(path_, name);
    const Side before = side_of(before_, from);
    const Side after = side_of(after_, to);
    const Breaks by_absence = breaks_of(to.required && !from.required && before_.domain.has_object_without(name),
                                        from.required && !to.required && after_.domain.has_object_without(name));
    if ((from.node && to.node) || &before.node == &after.node) {
      if (from.required != to.required) {
        note(path, to.required ? "required_added" : "required_removed", by_absence,
             text::concat({"`", name, to.required ? "` is now required." : "` is no longer required."}));
      }
      breaks_ = breaks_ | Comparison(before, after, path, changes_).run();
      return;
    }
    const bool added = to.node || (!from.node && to.required);
    const std::string_view consequence = added ? "` was declared, where the open object allowed it unchecked."
                                               : "` is no longer declared, so the open object allows it unchecked.";
    const std::string_view in_closed = added ? "` was added." : "` was removed.";
    note(path, added ? "property_added" : "property_removed", by_absence | Comparison(before, after, "", nullptr).run(),
         text::concat({(added ? to : from).required ? "The required property `" : "The optional property `", name,
                       (added ? before_ : after_).node.open ? consequence : in_closed}));
  }

  const Side& before_;
  const Side& after_;
  std::string path_;
  std::vector<Change>* changes_;
  Breaks breaks_ = Breaks::none;
};

Compatibility conclude(const Witness& witness, const schema::Node& accepting, const schema::Node& rejecting) {
  std::optional<std::string> report = witness.build();
  if (report && (!Judge(accepting).accepts(*report) || Judge(rejecting).accepts(*report))) report.reset();
  return {!witness.found(), std::move(report)};
}

}  // namespace
}  // namespace evolution

SchemaDiff diff(const Schema& old_schema, const Schema& new_schema) {
  const schema::Node& from = old_schema.compiled().root;
  const schema::Node& to = new_schema.compiled().root;
  evolution::Shapes shapes;
  evolution::Witness backward;
  evolution::Witness forward;
  const evolution::Side before{from, {from, shapes, backward}};
  const evolution::Side after{to, {to, shapes, forward}};
  SchemaDiff difference;
  evolution::Comparison(before, after, "", &difference.changes).run();
  difference.backward = evolution::conclude(backward, from, to);
  difference.forward = evolution::conclude(forward, to, from);
  return difference;
}

Expectation check_expected(const Schema& expected, const Schema& served) {
  if (expected.digest() == served.digest()) return {};
  Expectation expectation{.match = SchemaMatch::compatible};
  for (const Change& change : diff(expected, served).changes) {
    if (!evolution::includes(change.breaks, Breaks::forward)) continue;
    expectation.match = SchemaMatch::breaking;
    if (expectation.diagnostics.size() == limits::kDiagnosticsPerValue) break;
    expectation.diagnostics.push_back(
        {.code = codes::breaking_schema,
         .help = text::concat({"The server's schema allows reports that the expected one does not. ", change.message,
                               " Write the types again with `playproof schema types`."}),
         .path = change.path});
  }
  return expectation;
}

}  // namespace playproof
