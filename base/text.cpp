#include "base/text.hpp"

#include <mbedtls/sha256.h>
#include <mbedtls/version.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>

#include "base/utf8.hpp"

namespace playproof::text {
namespace {

bool is_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

/// Insertions, deletions, replacements and swaps of neighbours that turn one text into the other.
std::size_t edit_distance(std::string_view left, std::string_view right) {
  std::vector<std::size_t> older(right.size() + 1);
  std::vector<std::size_t> previous(right.size() + 1);
  std::vector<std::size_t> current(right.size() + 1);
  std::iota(current.begin(), current.end(), 0);
  for (std::size_t row = 1; row <= left.size(); ++row) {
    older.swap(previous);
    previous.swap(current);
    current[0] = row;
    for (std::size_t column = 1; column <= right.size(); ++column) {
      const std::size_t replaced = previous[column - 1] + std::size_t{left[row - 1] != right[column - 1]};
      current[column] = std::min({replaced, previous[column] + 1, current[column - 1] + 1});
      const bool swapped =
          row > 1 && column > 1 && left[row - 1] == right[column - 2] && left[row - 2] == right[column - 1];
      if (swapped) current[column] = std::min(current[column], older[column - 2] + 1);
    }
  }
  return current.back();
}

/// Whether a terminal would act on this UTF-8 sequence, or reorder the text around it.
bool is_unprintable(std::string_view sequence) {
  if (sequence.size() == 1) return static_cast<unsigned char>(sequence[0]) < ' ' || sequence[0] == 0x7F;
  const auto within = [sequence](std::string_view first, std::string_view last) {
    return sequence >= first && sequence <= last;
  };
  return within("\xC2\x80", "\xC2\x9F") ||
         within("\xE2\x80\xA8", "\xE2\x80\xAE") ||  // NOLINT(misc-misleading-bidirectional)
         within("\xE2\x81\xA6", "\xE2\x81\xA9");    // NOLINT(misc-misleading-bidirectional)
}

}  // namespace

std::string concat(std::initializer_list<std::string_view> parts) {
  std::string out;
  for (const std::string_view part : parts) out += part;
  return out;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string out;
  for (const std::string& part : parts) {
    if (&part != parts.data()) out += separator;
    out += part;
  }
  return out;
}

std::string count_of(std::uint64_t count, std::string_view noun) {
  return concat({std::to_string(count), " ", noun, count == 1 ? "" : "s"});
}

std::string byte_size(std::uint64_t bytes) {
  if (bytes == 0 || bytes % 1024 != 0) return count_of(bytes, "byte");
  return bytes % (1 << 20) == 0 ? std::to_string(bytes >> 20) + " MiB" : std::to_string(bytes >> 10) + " KiB";
}

std::vector<std::string_view> lines(std::string_view text) {
  std::vector<std::string_view> found;
  while (!text.empty()) {
    found.push_back(text.substr(0, text.find_first_of("\r\n")));
    text.remove_prefix(found.back().size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return found;
}

std::size_t count_characters(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; });
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::optional<std::uint32_t> parse_count(std::string_view digits) {
  std::uint32_t count = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, count);
  if (error != std::errc() || stop != end) return std::nullopt;
  return count;
}

std::string ascii_lower(std::string_view text) {
  std::string out(text);
  for (char& c : out) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return out;
}

std::optional<std::string_view> nearest(std::string_view typed, const std::vector<std::string_view>& candidates) {
  constexpr std::size_t kLongestName = 64;  // Keeps the quadratic comparison short.
  if (typed.size() > kLongestName) return std::nullopt;
  const std::string lower = ascii_lower(typed);
  std::optional<std::string_view> best;
  std::size_t distance_to_beat = std::max<std::size_t>(typed.size() / 3, 1) + 1;
  for (const std::string_view candidate : candidates) {
    if (std::max(candidate.size(), typed.size()) - std::min(candidate.size(), typed.size()) >= distance_to_beat)
      continue;
    const std::size_t distance = edit_distance(lower, ascii_lower(candidate));
    if (distance < distance_to_beat) {
      best = candidate;
      distance_to_beat = distance;
    }
  }
  return best;
}

std::string suggestion(std::string_view typed, const std::vector<std::string_view>& candidates) {
  const auto candidate = nearest(typed, candidates);
  return candidate ? concat({" Did you mean `", *candidate, "`?"}) : std::string();
}

std::string printable(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const std::size_t length = utf8_sequence_length(text.data(), text.data() + text.size());
    const std::string_view sequence = text.substr(0, std::max<std::size_t>(length, 1));
    if (length != 0 && !is_unprintable(sequence)) {
      out += sequence;
    } else {
      for (const char& byte : sequence) out += concat({"\\x", hex({&byte, 1})});
    }
    text.remove_prefix(sequence.size());
  }
  return out;
}

std::string hex(std::string_view bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string out;
  for (const char byte : bytes) out.append({kDigits[(byte >> 4) & 15], kDigits[byte & 15]});
  return out;
}

bool is_sha256_label(std::string_view text) {
  constexpr std::string_view kPrefix = "sha256:";
  return text.starts_with(kPrefix) && text.size() == kPrefix.size() + 64 &&
         text.find_first_not_of("0123456789abcdef", kPrefix.size()) == std::string_view::npos;
}

std::string sha256_label(std::string_view bytes) {
  std::array<unsigned char, 32> digest{};
  const auto* input = reinterpret_cast<const unsigned char*>(bytes.data());
#if MBEDTLS_VERSION_MAJOR < 3
  mbedtls_sha256_ret(input, bytes.size(), digest.data(), 0);
#else
  mbedtls_sha256(input, bytes.size(), digest.data(), 0);
#endif
  return "sha256:" + hex({reinterpret_cast<const char*>(digest.data()), digest.size()});
}

}  // namespace playproof::text
