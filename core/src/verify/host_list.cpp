#include "verify/host_list.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "base/codes/documents.hpp"
#include "base/codes/results.hpp"
#include "base/text.hpp"
#include "json/writer.hpp"
#include "schema/name_index.hpp"

namespace playproof::verifier {
namespace {

/// `left < right`, eight bytes at a time: WebAssembly's memcmp goes byte by byte, and host names share long prefixes.
bool sorts_before(std::string_view left, std::string_view right) {
  using json::simd::load_word;
  const std::size_t shared = std::min(left.size(), right.size());
  std::size_t offset = 0;
  for (; offset + 8 <= shared; offset += 8) {
    const std::uint64_t first = load_word<std::uint64_t>(left.data() + offset);
    const std::uint64_t second = load_word<std::uint64_t>(right.data() + offset);
    if (first == second) continue;
    if constexpr (std::endian::native == std::endian::little) offset += std::countr_zero(first ^ second) / 8;
    break;
  }
  while (offset < shared && left[offset] == right[offset]) ++offset;
  return offset == shared ? left.size() < right.size() : std::char_traits<char>::lt(left[offset], right[offset]);
}

}  // namespace

[[gnu::cold, gnu::noinline]] bool HostList::refuse_more(Cursor& cursor) {
  cursor.refusal = {.code = codes::too_many_hosts,
                    .help = text::concat({"A result may hold at most ", text::count_of(limits::kHosts, "host"),
                                          ". Split the run into slices."})};
  cursor.reader.fail_at(cursor.reader.position());
  return false;
}

[[gnu::cold, gnu::noinline]] std::string_view HostList::keep_decoded() { return decoded_names_.emplace_back(scratch_); }

std::string_view HostList::add(std::string_view name) {
  if (name.data() == scratch_.data()) name = keep_decoded();
  ascending_ = ascending_ && (names_.empty() || sorts_before(names_.back(), name));
  names_.push_back(name);
  return name;
}

[[gnu::noinline]] void HostList::check_repeats(Cursor& cursor) const {
  schema::NameIndex seen;
  for (const std::string_view name : names_) {
    if (seen.add(name)) continue;
    cursor.note({.code = codes::duplicate_key,
                 .help = "This host is listed twice.",
                 .path = json::pointer_to("", name),
                 .host = std::string(name)});
  }
}

std::vector<std::uint32_t> order_of(const std::vector<std::string_view>& names) {
  std::vector<std::uint32_t> order(names.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&names](std::uint32_t left, std::uint32_t right) {
    return sorts_before(names[left], names[right]) || (left < right && names[left] == names[right]);
  });
  return order;
}

std::vector<std::string_view> HostList::sorted_names() const {
  std::vector<std::string_view> names = names_;
  rearrange(names, order());
  return names;
}

bool HostList::repeats(const HostList& other) const {
  return std::equal(names_.begin(), names_.end(), other.names_.begin(), other.names_.end(),
                    [](std::string_view left, std::string_view right) { return json::simd::equal_text(left, right); });
}

void HostList::move_into(Outline& outline) && {
  rearrange(names_, order());
  outline.hosts = std::move(names_);
  outline.own_names = std::move(decoded_names_);
}

}  // namespace playproof::verifier
