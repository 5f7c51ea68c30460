#include "verify/target_skimmer.hpp"

#include <utility>

#include "base/text.hpp"

namespace playproof::verifier {

using schema::Literal;

/// A place in the text. Each step moves on only if it finds what it is asked for.
class TargetSkimmer::Walk {
 public:
  explicit Walk(const json::Reader& reader) : at_(reader.position()), end_(reader.end()) {}

  const char* position() const { return at_; }

  [[gnu::always_inline]] bool take(const Literal& text) {
    if (!text.starts(at_, end_)) return false;
    at_ += text.size();
    return true;
  }

  [[gnu::always_inline]] bool take(char expected) {
    if (at_ == end_ || *at_ != expected) return false;
    ++at_;
    return true;
  }

  /// The last members are tried first, since the usual outcomes stand there.
  template <class Enum>
  [[gnu::always_inline]] bool take_one_of(const std::array<Literal, kNames<Enum>.size()>& texts, Enum& member) {
    for (std::size_t index = texts.size(); index-- > 0;) {
      if (!take(texts[index])) continue;
      member = static_cast<Enum>(index);
      return true;
    }
    return false;
  }

  /// Up to nine digits, which cannot overflow. The text that follows must show that the number has ended.
  [[gnu::always_inline]] bool take_count(std::uint32_t& count) {
    constexpr std::ptrdiff_t kMostDigits = 9;
    if (end_ - at_ <= kMostDigits || !json::is_digit(*at_)) return false;
    const char* last = at_ + kMostDigits;
    count = static_cast<std::uint32_t>(*at_++ - '0');
    while (json::is_digit(*at_) && count != 0 && at_ != last) count = count * 10 + (*at_++ - '0');
    return true;
  }

  /// A string of ASCII without escapes.
  [[gnu::always_inline]] bool take_plain_string(std::string_view& content) {
    if (!take('"')) return false;
    const char* start = std::exchange(at_, json::simd::find_string_stop(at_, end_));
    content = {start, static_cast<std::size_t>(at_ - start)};
    return take('"');
  }

 private:
  const char* at_;
  const char* end_;
};

[[gnu::cold, gnu::noinline]] TargetSkimmer::TargetSkimmer(bool keeps_groups)
    : keeps_groups_(keeps_groups),
      opening_(R"({"outcome":")"),
      no_failed_task_(R"(,"failed_task":null,"counters":{)"),
      counters_{Literal(R"("ok":)"),      Literal(R"(,"changed":)"), Literal(R"(,"unreachable":)"),
                Literal(R"(,"failed":)"), Literal(R"(,"skipped":)"), Literal(R"(,"rescued":)"),
                Literal(R"(,"ignored":)")},
      closing_of_1_0_("}}"),
      groups_(R"(},"groups":[)"),
      no_failures_(R"(,"cause":null,"failures":[])"),
      closing_(R"(,"last_task":null})") {
  for (std::size_t index = 0; index < outcomes_.size(); ++index)
    outcomes_[index] = Literal(text::concat({kNames<Outcome>[index], "\""}));
  for (std::size_t index = 0; index < impacts_.size(); ++index)
    impacts_[index] = Literal(text::concat({R"(],"impact":")", kNames<Impact>[index], "\""}));
}

[[gnu::always_inline]] inline bool TargetSkimmer::take_counters(Walk& walk, Target& target) const {
  std::array<std::uint32_t, std::tuple_size_v<decltype(counters_)>> counts{};
#pragma GCC unroll 8  // So that the processor predicts each counter's digits apart.
  for (std::size_t index = 0; index < counts.size(); ++index) {
    if (!walk.take(counters_[index]) || !walk.take_count(counts[index])) return false;
  }
  target.counters = {counts[0], counts[1], counts[2], counts[3], counts[4], counts[5], counts[6]};
  return true;
}

[[gnu::always_inline]] inline bool TargetSkimmer::take_groups(Walk& walk, Target& target) const {
  constexpr std::size_t kUsualGroups = 4;
  std::vector<std::string>& groups = target.groups.emplace();
  if (*walk.position() == ']') return true;
  if (keeps_groups_) groups.reserve(kUsualGroups);
  for (bool more = true; more; more = walk.take(',')) {
    std::string_view name;
    if (!walk.take_plain_string(name)) return false;
    if (keeps_groups_) groups.emplace_back(name);
  }
  return true;
}

std::optional<ResultVersion> TargetSkimmer::skim(json::Reader& reader, Target& target) const {
  Walk walk(reader);
  const bool has_keys_of_1_0 = walk.take(opening_) && walk.take_one_of(outcomes_, target.outcome) &&
                               walk.take(no_failed_task_) && take_counters(walk, target);
  if (!has_keys_of_1_0) return std::nullopt;
  const bool is_1_0 = walk.take(closing_of_1_0_);
  const bool has_ended =
      is_1_0 || (walk.take(groups_) && take_groups(walk, target) &&
                 walk.take_one_of(impacts_, target.impact.emplace()) && walk.take(no_failures_) && walk.take(closing_));
  if (!has_ended) return std::nullopt;
  reader.resume_at(walk.position());
  return is_1_0 ? ResultVersion::v1_0 : ResultVersion::v1_1;
}

}  // namespace playproof::verifier
