#include "evolution/domain.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "evolution/odometer.hpp"
#include "json/writer.hpp"

namespace playproof::evolution {

Domain::Domain(const schema::Node& root, Shapes& shapes, Witness& witness) : shapes_(&shapes), witness_(&witness) {
  take(shapes.of(root));
}

Domain::Domain(const Domain& outer, const Shape& shape, Route route)
    : shapes_(outer.shapes_), witness_(outer.witness_), route_(std::move(route)) {
  take(shape);
}

Domain::Domain(const Domain& outer, std::vector<Sample> samples)
    : shapes_(outer.shapes_), witness_(outer.witness_), route_(outer.route_), samples_(std::move(samples)) {
  index_members();
}

void Domain::take(const Shape& shape) {
  for (const Shape::Constant& constant : shape.constants) samples_.push_back({&constant.value, &constant.text});
  index_members();
  if (!shape.is_enum() && shape.types != 0) shape_ = &shape;
  if (has(schema::kObject)) object_bytes_ = shape.smallest_of(schema::kObject).size();
}

void Domain::index_members() {
  for (std::size_t index = 0; index < samples_.size(); ++index) {
    const Sample& sample = samples_[index];
    if (!sample.value->is_object()) continue;
    for (const auto& [key, value] : sample.value->get_ref<const Json::object_t&>())
      by_key_[key].push_back({&value, sample.member, index});
  }
}

const std::vector<Domain::Sample>& Domain::samples_under(std::string_view key) const {
  static const std::vector<Sample> none;
  const auto found = by_key_.find(key);
  return found == by_key_.end() ? none : found->second;
}

Domain Domain::items() const {
  if (has(schema::kArray) && shape_->max_items > 0)
    return {*this, *shape_->items, {.outer = &route_, .step = {shape_, std::nullopt}, .bytes = route_.bytes + 2}};
  std::vector<Sample> items;
  for (const Sample& sample : samples_) {
    if (!sample.value->is_array()) continue;
    for (const Json& item : sample.value->get_ref<const Json::array_t&>()) items.push_back({&item, sample.member});
  }
  return {*this, std::move(items)};
}

Domain Domain::member(std::string_view key, bool declared) const {
  const Shape::Member* listed = has(schema::kObject) ? shape_->find(key) : nullptr;
  const bool may_add = has(schema::kObject) && !declared && shape_->room() > 0;
  if (listed == nullptr && !may_add) return {*this, samples_under(key)};

  const Shape& value =
      listed != nullptr ? *listed->shape : shapes_->of(undeclared_in(*shape_->node, key), shape_->depth + 1);
  constexpr std::size_t kPunctuation = 4;
  const std::uint64_t around =
      shape_->requires_key(key) ? object_bytes_ - value.smallest.size() : object_bytes_ + key.size() + kPunctuation;
  return {*this, value, {.outer = &route_, .step = {shape_, std::string(key)}, .bytes = route_.bytes + around}};
}

bool Domain::show(Example example) const {
  witness_->offer(route_, std::move(example));
  return true;
}

bool Domain::has_type_outside(schema::Types allowed) const {
  for (const Sample& sample : samples_) {
    if ((type_of(*sample.value) & allowed) == 0) return show(sample);
  }
  bool found = false;
  for (const schema::Types type : kEachType) {
    if (has(type) && (type & allowed) == 0) found = show({.start = shape_->smallest_of(type)});
  }
  return found;
}

bool Domain::has_value_outside(const std::vector<std::string>& members) const {
  schema::NameIndex allowed;
  for (const std::string& member : members) allowed.add(member);
  const auto is_member = [&allowed](const Json& value) {
    return allowed.find(json::canonical(value)) != schema::NameIndex::kAbsent;
  };
  for (const Sample& sample : samples_) {
    if (!is_member(*sample.value)) return show(sample);
  }
  if (shape_ == nullptr) return false;
  // The values differ from each other, so this ends after at most one more than there are members.
  Odometer values(*shape_);
  do {
    json::Writer out;
    values.write(out);
    std::string value = out.take();
    // What is too large to be parsed cannot be a member either.
    if (const Result<Json> tree = json::parse(value); !tree || !is_member(*tree))
      return show({.start = std::move(value)});
  } while (values.advance());
  return false;
}

bool Domain::has_number_in(Range range) const {
  for (const Sample& sample : samples_) {
    if (!sample.value->is_number()) continue;
    const auto number = sample.value->get<double>();
    if (number >= range.low && number <= range.high) return show(sample);
  }
  if (shape_ == nullptr) return false;
  range = {std::max(range.low, shape_->range.low), std::min(range.high, shape_->range.high)};
  std::optional<double> number = has(schema::kInteger) ? pick_integer(range) : std::nullopt;
  if (!number && has(schema::kFraction)) number = pick_fraction(range);
  return number && show({.start = json::format_number(*number)});
}

bool Domain::has_string_longer_than(std::uint64_t length) const {
  for (const Sample& sample : samples_) {
    const auto* content = sample.value->get_ptr<const std::string*>();
    if (content != nullptr && text::count_characters(*content) > length) return show(sample);
  }
  return has(schema::kString) && shape_->max_length > length &&
         show({.start = "\"", .unit = "a", .repeats = static_cast<std::size_t>(length) + 1, .end = "\""});
}

bool Domain::has_array_longer_than(std::uint64_t length) const {
  for (const Sample& sample : samples_) {
    if (sample.value->is_array() && sample.value->size() > length) return show(sample);
  }
  if (!has(schema::kArray) || shape_->max_items <= length) return false;
  const std::string& item = shape_->items->smallest;
  return show({.start = "[", .unit = item + ",", .repeats = static_cast<std::size_t>(length), .end = item + "]"});
}

bool Domain::has_object_without(std::string_view key) const {
  if (has(schema::kObject)) {
    if (shape_->requires_key(key)) return false;
    // The same object answers for every key, and a wide one is costly to write each time.
    return !witness_->wants(route_.bytes + object_bytes_) || show({.start = shape_->smallest_of(schema::kObject)});
  }
  const std::vector<Sample>& present = samples_under(key);
  auto next = present.begin();
  for (std::size_t index = 0; index < samples_.size(); ++index) {
    if (next != present.end() && next->parent == index) {
      ++next;
    } else if (samples_[index].value->is_object()) {
      return show(samples_[index]);
    }
  }
  return false;
}

bool Domain::has_key_outside(const schema::NameIndex& listed) const {
  for (const auto& [key, samples] : by_key_) {
    if (listed.find(key) == schema::NameIndex::kAbsent) return show(samples.front());
  }
  return member(unused_name(listed), false).has_type_outside(0);
}

}  // namespace playproof::evolution
