#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "evolution/shape.hpp"
#include "evolution/witness.hpp"

namespace playproof::evolution {

/// The values that occur at one place in the valid reports of one schema. Each question asks whether one of them
/// breaks a keyword of the other schema, and offers the witness a report that shows it.
/// A domain must not outlive the one that it was taken from.
class Domain {
 public:
  /// The whole reports of a schema.
  Domain(const schema::Node& root, Shapes& shapes, Witness& witness);

  bool empty() const { return shape_ == nullptr && samples_.empty(); }

  Domain items() const;
  /// `declared` tells whether this schema gives the key a schema of its own.
  Domain member(std::string_view key, bool declared) const;

  bool has_type_outside(schema::Types allowed) const;
  bool has_value_outside(const std::vector<std::string>& members) const;
  bool has_number_in(Range range) const;
  bool has_string_longer_than(std::uint64_t length) const;
  bool has_array_longer_than(std::uint64_t length) const;
  bool has_object_without(std::string_view key) const;
  /// `listed` must hold at least the properties of this schema.
  bool has_key_outside(const schema::NameIndex& listed) const;

 private:
  /// At or below an `enum` the values are listed, and each is a part of one of its members.
  struct Sample {
    const Json* value = nullptr;
    const std::string* member = nullptr;
    std::size_t parent = 0;  ///< Its container's place among the samples of the domain above.
  };

  Domain(const Domain& outer, std::vector<Sample> samples);
  Domain(const Domain& outer, const Shape& shape, Route route);

  void take(const Shape& shape);
  void index_members();
  bool has(schema::Types types) const { return shape_ != nullptr && (shape_->types & types) != 0; }
  bool show(Example example) const;
  bool show(const Sample& sample) const { return show(Example{.start = *sample.member}); }
  const std::vector<Sample>& samples_under(std::string_view key) const;

  Shapes* shapes_;
  Witness* witness_;
  Route route_;                   ///< To this place, or to the `enum` above it.
  const Shape* shape_ = nullptr;  ///< Null when the values are listed.
  std::size_t object_bytes_ = 0;  ///< The size of the smallest object of `shape_`.
  std::vector<Sample> samples_;
  std::map<std::string_view, std::vector<Sample>> by_key_;  ///< The members of the samples that are objects.
};

}  // namespace playproof::evolution
