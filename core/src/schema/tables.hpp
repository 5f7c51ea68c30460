#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "schema/literal.hpp"
#include "schema/model.hpp"
#include "schema/name_index.hpp"

/// A schema in the form that the scanner reads fastest. The tables point into the Node that they were built from.
namespace playproof::schema {

struct Rule;

/// The bit, in the mask of keys seen, that all keys from the 64th on share.
inline constexpr std::uint64_t kWideBit = std::uint64_t{1} << 63;

/// A declared property of an object.
struct Key {
  Literal after_comma;  ///< `,"name":`
  Literal after_brace;  ///< `{"name":`
  Literal bare;         ///< `"name":`
  const Rule* rule = nullptr;
  std::uint64_t bit = 0;        ///< Its bit in the mask of keys seen.
  std::uint32_t successor = 0;  ///< Where a scanner keeps its guess of the key after this one.
  const Property* property = nullptr;
  const Rule* owner = nullptr;  ///< Of the object that declares it.
};

/// What becomes of a key that an object does not declare.
enum class Undeclared : std::uint8_t {
  refused,
  allowed,  ///< Unless its name is a secret's and its value is not the marker.
  ignored,  ///< Inside a value that is already reported: only syntax, limits and supplied secrets still count.
};

struct Rule {
  Types types = kAnyType;
  Types free_types = kAnyType;         ///< Those of `types` that no `enum` narrows.
  std::uint8_t free_digits = 0;        ///< Every natural number of up to this many digits is valid.
  std::uint8_t free_whole_digits = 0;  ///< The same for a positive fraction, and the digits before its point.
  Undeclared undeclared = Undeclared::refused;
  std::uint32_t max_length = 0;  ///< With the protocol's limit applied, as are the bounds of numbers.
  std::uint32_t max_items = 0;
  double minimum = 0;
  double maximum = 0;
  const Rule* items = nullptr;

  std::uint32_t first_key = 0;  ///< Where a scanner keeps its guess of the first key.
  std::uint64_t required_bits = 0;
  bool wide = false;  ///< Some of its properties have no bit of their own.
  std::vector<Key> keys;
  NameIndex key_index;

  std::vector<Literal> quoted_members;  ///< The first few strings of `enum` that are valid, with their quotes.
  NameIndex string_members;             ///< Decoded.
  NameIndex other_members;              ///< As canonical JSON.
  std::size_t longest_member = 0;

  const Node* node = nullptr;
};

class Tables {
 public:
  explicit Tables(const Node& root);
  Tables(const Tables&) = delete;
  Tables& operator=(const Tables&) = delete;

  const Rule& root() const { return *root_; }
  /// For values under an undeclared key of an open object.
  const Rule& open() const { return *open_; }
  /// For values that are already reported.
  const Rule& unchecked() const { return *unchecked_; }
  /// The key expected at each place when members come in the schema's order. None is null.
  const std::vector<const Key*>& guesses() const { return guesses_; }

 private:
  Rule& add(const Node& node);
  Rule& add_catch_all(Undeclared undeclared);
  void add_keys(Rule& rule);

  Node any_node_;
  Key no_key_;
  std::deque<Rule> rules_;
  std::vector<const Key*> guesses_;
  const Rule* closed_ = nullptr;
  const Rule* open_ = nullptr;
  const Rule* unchecked_ = nullptr;
  const Rule* root_ = nullptr;
};

}  // namespace playproof::schema
