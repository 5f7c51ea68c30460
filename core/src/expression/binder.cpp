#include "expression/binder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/codes/fleets.hpp"
#include "base/codes/values.hpp"
#include "base/text.hpp"
#include "expression/evaluate.hpp"
#include "expression/functions.hpp"

namespace playproof::expression {
namespace {

using schema::kArray;
using schema::kBoolean;
using schema::kNumber;
using schema::kObject;
using schema::kString;
using schema::Types;

constexpr double kMostDecimals = 15;

/// A node that has been bound.
struct Operand {
  const Node& node;
  Type type;

  Types types() const { return known_types(type); }
  bool is_constant() const { return node.op == Op::constant; }
};

class Binder {
 public:
  Binder(std::string_view text, const Names& names, std::optional<Mistake>& mistake)
      : text_(text), names_(names), mistake_(mistake) {}

  Type bind(Node& node) {
    if (node.op == Op::constant) return type_of(node.value);
    if (node.op == Op::name || is_host_fact(node)) return bind_name(node, names_, mistake_);
    std::vector<Operand> operands;
    for (Node& operand : node.operands) {
      operands.push_back({operand, bind(operand)});
      if (mistake_) return nullptr;
    }
    Type type = type_of_node(node, operands);
    if (!mistake_ &&
        std::all_of(operands.begin(), operands.end(), [](const Operand& one) { return one.is_constant(); }))
      fold(node);
    return type;
  }

 private:
  std::string quoted(const Node& node) const {
    return text::concat({"`", text_.substr(node.span.begin, node.span.end - node.span.begin), "`"});
  }

  void fail(std::string_view code, std::size_t at, std::string help) {
    if (!mistake_) mistake_ = {code, at, std::move(help)};
  }

  void fold(Node& node) {
    Value value = evaluate(node, {});
    if (node.op == Op::human_to_bytes && !value.is_known())
      return fail(codes::invalid_expression, node.span.begin, "Write a size as `512`, `10K` or `1.5 GB`.");
    if (!value.is_known()) return;
    node.op = Op::constant;
    node.value = std::move(value);
    node.operands.clear();
  }

  /// The types among `wanted` that the operand can have.
  Types require(const Node& user, const Operand& operand, Types wanted) {
    if ((operand.types() & wanted) == 0) {
      fail(codes::wrong_type, operand.node.span.begin,
           text::concat({"`", user.name, "` takes ", describe(wanted), ", but ", quoted(operand.node), " is ",
                         describe(operand.types()), "."}));
    }
    return operand.types() & wanted;
  }

  /// An argument that must be written out, and for which `holds` is true.
  template <class Test>
  void require_constant(const std::vector<Operand>& operands, std::size_t index, std::string_view help, Test holds) {
    if (index < operands.size() && !(operands[index].is_constant() && holds(operands[index].node.value)))
      fail(codes::invalid_expression, operands[index].node.span.begin, std::string(help));
  }

  void require_alike(const Node& user, const Operand& left, const Operand& right, std::string_view right_is = " is ") {
    if (left.types() == 0 || right.types() == 0)
      return fail(codes::wrong_type, user.at, "A null is unknown, so it compares with nothing. Write `is none`.");
    if ((left.types() & right.types()) != 0) return;
    fail(codes::wrong_type, user.at,
         text::concat({quoted(left.node), " is ", describe(left.types()), ", but ", quoted(right.node), right_is,
                       describe(right.types()), "."}));
  }

  /// A text that no member of the enum equals is a slip, since the answer would be the same for every host.
  void require_member(const Type& type, const Node& written, const Value& constant) {
    if (!type->members || !constant.is(Kind::string)) return;
    std::vector<std::string> members;
    for (const std::string& member : *type->members) {
      if (json::View(member).is_string()) members.push_back(json::View(member).string());
    }
    if (std::find(members.begin(), members.end(), constant.as_string()) != members.end()) return;
    fail(codes::not_in_enum, written.span.begin,
         text::concat({"This field is never `", constant.as_string(), "`.",
                       name_the_choices(constant.as_string(), {members.begin(), members.end()})}));
  }

  Type field_type(const Node& user, const Operand& object, std::string_view name) {
    if (Type field = (object.types() & kObject) != 0 ? field_of(object.type, name) : nullptr) return field;
    const std::string remedy = object.types() == kArray
                                   ? text::concat({" It is a list: write `| map(attribute='", name, "')`."})
                                   : name_the_choices(name, schema::declared_names(*object.type));
    fail(codes::unknown_name, user.at, text::concat({quoted(object.node), " has no field `", name, "`.", remedy}));
    return anything();
  }

  Type element_type(const Node& node, const Operand& whole, const Operand& key) {
    if (key.is_constant() && key.node.value.is(Kind::string))
      return field_type(node, whole, key.node.value.as_string());
    const bool is_list = require(node, whole, kArray | kObject) == kArray;
    const bool by_position = require(node, key, is_list ? kNumber : kNumber | kString) == kNumber;
    if (by_position) require(node, whole, kArray);
    return by_position ? items_of(whole.type) : anything();
  }

  /// The items of a list or, with an `attribute`, that field of each.
  Type item_type(const Node& node, const std::vector<Operand>& operands) {
    require(node, operands[0], kArray);
    require_constant(operands, 1, "Write the field's name in quotes.",
                     [](const Value& v) { return v.is(Kind::string); });
    Type type = items_of(operands[0].type);
    if (operands.size() == 1 || mistake_) return type;
    const std::string_view path = operands[1].node.value.as_string();
    for (std::size_t from = 0; from <= path.size();) {
      const std::size_t dot = std::min(path.find('.', from), path.size());
      type = field_type(operands[1].node, {operands[0].node, type}, path.substr(from, dot - from));
      from = dot + 1;
    }
    return type;
  }

  void require_items(const Node& node, const Node& list, const Type& items, Types wanted) {
    if (known_types(items) == 0 || (known_types(items) & wanted) != 0) return;
    fail(codes::wrong_type, node.at,
         text::concat({"`", node.name, "` takes a list in which each item is ", describe(wanted), ", but each of ",
                       quoted(list), " is ", describe(known_types(items)), "."}));
  }

  void check_containment(const Node& node, const Operand& part, const Operand& whole) {
    if (require(node, whole, kArray | kString | kObject) != kArray) {
      if ((whole.types() & kArray) == 0) require(node, part, kString);
      return;
    }
    const Operand item{whole.node, items_of(whole.type)};
    if (item.types() != 0) require_alike(node, part, item, " holds ");
    if (part.is_constant()) require_member(item.type, part.node, part.node.value);
    if (!whole.is_constant()) return;
    for (const Value& listed : whole.node.value.items()) require_member(part.type, whole.node, listed);
  }

  void check_round(const Node& node, const std::vector<Operand>& operands) {
    require(node, operands[0], kNumber);
    require_constant(operands, 1, "The precision is a whole number from 0 to 15.", [](const Value& digits) {
      const double count = digits.as_number();
      return digits.is(Kind::number) && count >= 0 && count <= kMostDecimals && count == std::floor(count);
    });
    require_constant(operands, 2, "The method is 'common', 'ceil' or 'floor'.", [](const Value& method) {
      return method.as_string() == "common" || method.as_string() == "ceil" || method.as_string() == "floor";
    });
  }

  void check_version(const Node& node, const std::vector<Operand>& operands) {
    require(node, operands[0], kString | kNumber);
    require(node, operands[1], kString | kNumber);
    const Node& version = operands[1].node;
    if (version.value.is(Kind::number) && quoted(version).find('.') != std::string::npos)
      fail(codes::invalid_expression, version.at, "Write the version in quotes: as a number, 2.10 is 2.1.");
    require_constant(operands, 2, "The operator is one of '<', '<=', '==', '!=', '>=' and '>'.",
                     [](const Value& name) { return version_operator(name.as_string()).has_value(); });
  }

  Type type_of_test(const Node& node, const std::vector<Operand>& operands) {
    const Operand& first = operands.front();
    const Operand& last = operands.back();
    switch (node.op) {
      case Op::equal:
      case Op::unequal:
        require_alike(node, first, last);
        if (last.is_constant()) require_member(first.type, last.node, last.node.value);
        if (first.is_constant()) require_member(last.type, first.node, first.node.value);
        break;
      case Op::less:
      case Op::at_most:
      case Op::greater:
      case Op::at_least:
        require_alike(node, first, last);
        require(node, first, kNumber | kString | kBoolean | kArray);
        break;
      case Op::contained: check_containment(node, first, last); break;
      case Op::version: check_version(node, operands); break;
      case Op::starts_with:
      case Op::ends_with:
        require(node, first, kString);
        require(node, last, kString | kArray);
        break;
      default: break;
    }
    return type_with(kBoolean);
  }

  Type type_of_node(const Node& node, const std::vector<Operand>& operands) {
    if (node.op == Op::list) {
      Type items = type_with(schema::kNull);
      for (const Operand& item : operands) items = either_type(items, item.type);
      return list_of(items);
    }
    const Operand& first = operands.front();
    const Operand& last = operands.back();
    switch (node.op) {
      case Op::field: return field_type(node, first, node.name);
      case Op::index: return element_type(node, first, last);
      case Op::both:
      case Op::either: return either_type(first.type, last.type);
      case Op::choose: return either_type(operands[1].type, last.type);
      case Op::fallback:
        require_constant(operands, 2, "Write true or false.", [](const Value& flag) { return flag.is(Kind::boolean); });
        return either_type(first.type, operands[1].type);
      case Op::add:
        require(node, first, kNumber | kString | kArray);
        require_alike(node, first, last);
        return either_type(type_of_sum(first), type_of_sum(last));
      case Op::negate:
      case Op::subtract:
      case Op::multiply:
      case Op::divide:
      case Op::floor_divide:
      case Op::modulo:
      case Op::abs:
        for (const Operand& operand : operands) require(node, operand, kNumber);
        return type_with(kNumber);
      case Op::length: require(node, first, kArray | kString | kObject); return type_with(kNumber);
      case Op::round: check_round(node, operands); return type_with(kNumber);
      case Op::human_to_bytes: require(node, first, kString | kNumber); return type_with(kNumber);
      case Op::sum:
        require_items(node, first.node, item_type(node, operands), kNumber | kBoolean);
        return type_with(kNumber);
      case Op::min:
      case Op::max: {
        Type item = item_type(node, operands);
        require_items(node, first.node, item, kNumber | kString | kBoolean);
        return item;
      }
      case Op::map:
      case Op::to_list: return list_of(item_type(node, operands));
      case Op::lower: require(node, first, kString); return type_with(kString);
      default: return type_of_test(node, operands);
    }
  }

  /// Joined texts are no members of an enum.
  static Type type_of_sum(const Operand& operand) {
    return operand.types() == kArray ? operand.type : type_with(operand.types());
  }

  std::string_view text_;
  const Names& names_;
  std::optional<Mistake>& mistake_;
};

}  // namespace

Type bind(Node& node, std::string_view text, const Names& names, std::optional<Mistake>& mistake) {
  return Binder(text, names, mistake).bind(node);
}

}  // namespace playproof::expression
