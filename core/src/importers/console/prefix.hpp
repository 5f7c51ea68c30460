#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The first step in reading a line of a console log: what terminals and other programs added to Ansible's text.
namespace playproof::importers::console {

inline constexpr std::size_t kNone = std::string_view::npos;
inline constexpr std::string_view kDigits = "0123456789";
inline constexpr std::string_view kBlanks = " \t";

/// The line without terminal codes, also where a copy made them visible, and with plain spaces for no-break ones.
/// It points into `line` or `scratch`.
std::string_view without_terminal_codes(std::string_view line, std::string& scratch);

/// What tells parallel runs in one log apart: the words of a prefix without its times, or `log_path`'s process id.
struct LaneKey {
  std::uint64_t hash = 0;
  bool is_process = false;

  bool operator==(const LaneKey&) const = default;
};
LaneKey lane_key(std::string_view prefix);

/// `text` without a start that is like `prefix` but for its numbers and spacing; nothing when it has no such start.
/// Indentation beyond that of the prefix stays.
std::optional<std::string_view> after_like_prefix(std::string_view text, std::string_view prefix);

/// The time of day in a prefix as it is written, with its date and zone if it has them. Empty when there is none.
std::string_view time_in(std::string_view prefix);

std::string_view without_leading(std::string_view text, std::string_view characters);

inline bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
inline bool is_letter(char c) { return is_lower(static_cast<char>(c | 0x20)); }
inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != kNone; }

/// Bytes that are not UTF-8 become U+FFFD, as they will in JSON, so that names which differ here differ there.
std::string as_utf8(std::string_view text);

}  // namespace playproof::importers::console
