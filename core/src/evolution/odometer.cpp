#include "evolution/odometer.hpp"

namespace playproof::evolution {
namespace {

/// The empty string, then strings of one character: letters, then the million code points from U+10000.
std::string nth_string(std::size_t index) {
  constexpr std::size_t kLetters = 26;
  static_assert(limits::kDocumentNodes < 0x100000, "An enum could hold every string that is tried.");
  if (index <= kLetters) return index == 0 ? "" : std::string(1, static_cast<char>('a' + index - 1));
  const std::size_t point = 0x10000 + index;
  return {static_cast<char>(0xF0 | point >> 18), static_cast<char>(0x80 | (point >> 12 & 0x3F)),
          static_cast<char>(0x80 | (point >> 6 & 0x3F)), static_cast<char>(0x80 | (point & 0x3F))};
}

}  // namespace

/// Goes to the first value of the first type from `index` on that the shape has.
bool Odometer::start_at_type(std::size_t index) {
  while (index < kEachType.size() && (shape_->types & kEachType[index]) == 0) ++index;
  if (index == kEachType.size()) return false;
  type_index_ = index;
  index_ = 0;
  parts_.clear();
  if (shape_->is_enum()) return true;
  if (type() == schema::kInteger) number_ = first_ = pick_integer(shape_->range).value_or(0);
  if (type() == schema::kFraction) number_ = first_ = pick_fraction(shape_->range).value_or(0);
  if (type() == schema::kObject) {
    for (const Shape::Member& member : shape_->required) parts_.emplace_back(*member.shape);
  }
  return true;
}

bool Odometer::advance() {
  if (shape_->is_enum() ? ++index_ < shape_->constants.size() : advance_within_type() || start_at_type(type_index_ + 1))
    return true;
  start_at_type(0);
  return false;
}

bool Odometer::advance_within_type() {
  switch (type()) {
    case schema::kNull: return false;
    case schema::kBoolean: return ++index_ < 2;
    case schema::kString: ++index_; return shape_->max_length > 0;
    case schema::kArray: return advance_array();
    case schema::kObject: return advance_object();
    default: break;
  }
  const std::optional<double> next = next_number(shape_->range, first_, number_);
  number_ = next.value_or(first_);
  return next.has_value();
}

bool Odometer::advance_array() {
  for (Odometer& item : parts_) {
    if (item.advance()) return true;
  }
  if (parts_.size() == shape_->max_items) return false;
  parts_.emplace_back(*shape_->items);
  return true;
}

bool Odometer::advance_object() {
  const std::size_t required = shape_->required.size();
  for (std::size_t at = 0; at < required + shape_->optional.size(); ++at) {
    if (at == parts_.size()) parts_.emplace_back(*shape_->optional[at - required].shape).present_ = false;
    Odometer& part = parts_[at];
    if (!part.present_) {
      if (index_ == shape_->room()) continue;
      part.present_ = true;
      ++index_;
      return true;
    }
    if (part.advance()) return true;
    if (at >= required) {
      part.present_ = false;
      --index_;
    }
  }
  return false;
}

void Odometer::write(json::Writer& out) const {
  if (shape_->is_enum()) {
    out.raw(shape_->constants[index_].text);
    return;
  }
  switch (type()) {
    case schema::kNull: out.null(); break;
    case schema::kBoolean: out.value(index_ == 0); break;
    case schema::kString: out.value(nth_string(index_)); break;
    case schema::kObject: write_object(out); break;
    case schema::kArray:
      out.begin_array();
      for (const Odometer& item : parts_) item.write(out);
      out.end_array();
      break;
    default: out.value(number_);
  }
}

void Odometer::write_object(json::Writer& out) const {
  const std::size_t required = shape_->required.size();
  out.begin_object();
  for (std::size_t at = 0; at < parts_.size(); ++at) {
    if (parts_[at].present_)
      parts_[at].write(out.key(at < required ? shape_->required[at].name : shape_->optional[at - required].name));
  }
  out.end_object();
}

}  // namespace playproof::evolution
