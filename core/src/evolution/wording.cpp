#include "evolution/wording.hpp"

#include "base/text.hpp"
#include "json/writer.hpp"
#include "schema/name_index.hpp"

namespace playproof::evolution {
namespace {

std::string list_members(const std::vector<std::string>& members) {
  constexpr std::size_t kLongestList = 200;
  const std::string all = text::join(members, ", ");
  return all.empty() || all.size() > kLongestList ? text::count_of(members.size(), "value") : all;
}

std::vector<std::string> only_in(const std::vector<std::string>& members, const std::vector<std::string>& others) {
  schema::NameIndex known;
  for (const std::string& other : others) known.add(other);
  std::vector<std::string> rest;
  for (const std::string& member : members) {
    if (known.find(member) == schema::NameIndex::kAbsent) rest.push_back(member);
  }
  return rest;
}

}  // namespace

std::string changed(std::string_view subject, std::string_view from, std::string_view to) {
  return text::concat({subject, " changed from ", from, " to ", to, "."});
}

std::string bound_changed(std::string_view keyword, std::optional<double> from, std::optional<double> to) {
  const std::string before = json::format_number(from.value_or(0));
  const std::string after = json::format_number(to.value_or(0));
  if (!from || !to)
    return text::concat({"`", keyword, ": ", to ? after : before, to ? "` was added." : "` was removed."});
  return text::concat(
      {"`", keyword, *to > *from ? "` was raised from " : "` was lowered from ", before, " to ", after, "."});
}

std::string enum_changed(const std::optional<std::vector<std::string>>& from,
                         const std::optional<std::vector<std::string>>& to) {
  if (from == to) return "";
  if (!from || !to)
    return text::concat({"An `enum` of ", list_members(to ? *to : *from), to ? " was added." : " was removed."});
  const std::vector<std::string> gained = only_in(*to, *from);
  const std::vector<std::string> lost = only_in(*from, *to);
  std::vector<std::string> parts;
  if (!gained.empty()) parts.push_back("gained " + list_members(gained));
  if (!lost.empty()) parts.push_back("lost " + list_members(lost));
  return parts.empty() ? "" : text::concat({"The `enum` ", text::join(parts, ", and "), "."});
}

}  // namespace playproof::evolution
