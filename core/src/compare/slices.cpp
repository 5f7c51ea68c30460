#include "compare/slices.hpp"

#include "json/reader.hpp"

namespace playproof::slices {

std::vector<Member> members_of(std::string_view value) {
  std::vector<Member> members;
  json::Reader reader(value);
  if (is_object(value))
    reader.members([&](std::string_view key) { members.push_back({std::string(key), reader.skip()}); });
  return members;
}

std::vector<std::string_view> items_of(std::string_view value) {
  std::vector<std::string_view> items;
  json::Reader reader(value);
  if (is_array(value)) reader.items([&] { items.push_back(reader.skip()); });
  return items;
}

std::optional<std::string_view> find(const std::vector<Member>& members, std::string_view key) {
  for (const Member& member : members) {
    if (member.key == key) return member.value;
  }
  return std::nullopt;
}

std::string plain(std::string_view value) {
  return is_string(value) ? json::Reader(value).string() : std::string(value);
}

}  // namespace playproof::slices
