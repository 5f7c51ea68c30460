#include "json/tree.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/codes/documents.hpp"
#include "base/text.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"

namespace playproof::json {
namespace {

class TreeParser {
 public:
  TreeParser(std::string_view text, const ParseOptions& options) : reader_(text, options.dialect), options_(options) {}

  Result<Json> parse() {
    Json tree = value(0);
    if (problem_) return *problem_;
    if (!reader_.finish()) return reader_.error();
    return tree;
  }

 private:
  Json value(std::size_t depth) {
    const Kind kind = reader_.peek();
    const bool nests = kind == Kind::object || kind == Kind::array;
    if (++nodes_ > options_.max_nodes || (nests && depth == options_.max_depth)) {
      stop(too_complex(options_));
      return nullptr;
    }
    switch (kind) {
      case Kind::object: return object(depth + 1);
      case Kind::array: return array(depth + 1);
      case Kind::string: return reader_.string();
      case Kind::number: return make_number(reader_.number());
      case Kind::boolean: return reader_.boolean();
      default: reader_.skip(); return nullptr;
    }
  }

  Json array(std::size_t depth) {
    Json items = Json::array();
    reader_.items([&] { items.push_back(value(depth)); });
    return items;
  }

  Json object(std::size_t depth) {
    std::vector<std::pair<std::string, Json>> members;
    std::set<std::string> keys;
    reader_.members([&](std::string_view key) {
      if (!keys.emplace(key).second) stop({.code = codes::duplicate_key, .help = "An object has the same key twice."});
      members.emplace_back(key, value(depth));
    });
    return make_object(std::move(members));
  }

  void stop(Diagnostic problem) {
    if (!reader_.failed()) problem_ = std::move(problem);
    reader_.fail_at(reader_.position());
  }

  Reader reader_;
  ParseOptions options_;
  std::size_t nodes_ = 0;
  std::optional<Diagnostic> problem_;
};

/// RFC 8785 orders keys by UTF-16 code units. That is byte order, except that surrogate pairs precede U+E000 to U+FFFF.
bool precedes_in_utf16(std::string_view left, std::string_view right) {
  const auto rank = [](unsigned char byte) { return byte == 0xEE || byte == 0xEF ? byte + 0x10 : byte; };
  return std::lexicographical_compare(left.begin(), left.end(), right.begin(), right.end(),
                                      [&](char first, char second) { return rank(first) < rank(second); });
}

void write_tree(const Json& value, bool sort_keys, Writer& out) {
  if (value.is_object()) {
    std::vector<const Json::object_t::value_type*> members;
    for (const auto& member : value.get_ref<const Json::object_t&>()) members.push_back(&member);
    if (sort_keys) {
      std::sort(members.begin(), members.end(),
                [](auto* left, auto* right) { return precedes_in_utf16(left->first, right->first); });
    }
    out.begin_object();
    for (const auto* member : members) write_tree(member->second, sort_keys, out.key(member->first));
    out.end_object();
  } else if (value.is_array()) {
    out.begin_array();
    for (const Json& item : value.get_ref<const Json::array_t&>()) write_tree(item, sort_keys, out);
    out.end_array();
  } else if (value.is_string()) {
    out.value(value.get_ref<const std::string&>());
  } else if (value.is_number()) {
    out.value(value.get<double>());
  } else if (value.is_boolean()) {
    out.value(value.get<bool>());
  } else {
    out.null();
  }
}

}  // namespace

Diagnostic too_complex(const ParseOptions& options) {
  return {.code = codes::document_too_complex,
          .help = text::concat({"The document nests deeper than ", text::count_of(options.max_depth, "level"),
                                " or holds more than ", text::count_of(options.max_nodes, "value"), "."})};
}

Result<Json> parse(std::string_view text, const ParseOptions& options) { return TreeParser(text, options).parse(); }

std::string stringify(const Json& value) {
  Writer out;
  write_tree(value, false, out);
  return out.take();
}

std::string canonical(const Json& value) {
  Writer out;
  write_tree(value, true, out);
  return out.take();
}

Json make_number(double number) {
  const bool whole = std::abs(number) <= static_cast<double>(limits::kNumberMagnitude) && number == std::trunc(number);
  return whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

Json make_object(std::vector<std::pair<std::string, Json>> members) {
  Json object = Json::object();
  Json::object_t::Container& storage = object.get_ref<Json::object_t&>();
  storage.reserve(members.size());  // Its keys are const, so growing would copy every value.
  for (auto& member : members) storage.emplace_back(std::move(member.first), std::move(member.second));
  return object;
}

const Json* find(const Json& object, std::string_view key) {
  if (!object.is_object()) return nullptr;
  for (const auto& [name, value] : object.get_ref<const Json::object_t&>()) {
    if (name == key) return &value;
  }
  return nullptr;
}

}  // namespace playproof::json
