#include "evolution/witness.hpp"

#include "json/writer.hpp"

namespace playproof::evolution {
namespace {

std::string put_inside(const Step& step, std::string_view value) {
  json::Writer out;
  if (!step.key) return out.begin_array().raw(value).end_array().take();
  bool placed = false;
  out.begin_object();
  for (const Shape::Member& member : step.container->required) {
    const bool here = member.name == *step.key;
    out.key(member.name).raw(here ? value : member.shape->smallest);
    placed = placed || here;
  }
  if (!placed) out.key(*step.key).raw(value);
  return out.end_object().take();
}

}  // namespace

void Witness::offer(const Route& route, Example example) {
  const std::uint64_t size = route.bytes + example.size();
  if (!wants(size)) return;
  size_ = size;
  example_ = std::move(example);
  steps_.clear();
  for (const Route* at = &route; at->outer != nullptr; at = at->outer) steps_.push_back(at->step);
}

std::optional<std::string> Witness::build() const {
  if (!size_ || *size_ > limits::kWitnessBytes) return std::nullopt;
  std::string value = example_.start;
  for (std::size_t count = 0; count < example_.repeats; ++count) value += example_.unit;
  value += example_.end;
  for (const Step& step : steps_) value = put_inside(step, value);
  return value;
}

}  // namespace playproof::evolution
