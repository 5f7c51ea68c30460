#include "importers/members.hpp"

namespace playproof::importers {

Members::Members(std::string_view text) {
  constexpr std::size_t kUsualCount = 24;
  if (!text.starts_with('{')) return;
  members_.reserve(kUsualCount);
  json::Reader reader(text, json::Dialect::python);
  std::string scratch;
  for (bool more = reader.begin_members(); more; more = reader.more_members()) {
    const std::string_view key = reader.key(scratch);
    const std::string_view value = reader.skip();
    // The names that we look for are plain ASCII, which no producer escapes.
    if (key.data() != scratch.data()) members_.emplace_back(key, value);
  }
  valid_ = reader.finish();
  if (!valid_) members_.clear();
}

std::string_view Members::operator[](std::string_view key) const {
  for (const auto& [name, value] : members_) {
    if (name == key) return value;
  }
  return {};
}

std::string Members::string(std::string_view key) const {
  const std::string_view value = (*this)[key];
  return value.starts_with('"') ? json::Reader(value, json::Dialect::python).string() : std::string();
}

std::optional<std::uint32_t> Members::count(std::string_view key) const { return text::parse_count((*this)[key]); }

}  // namespace playproof::importers
