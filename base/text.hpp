#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Small text helpers that need no locale. The core and the native library share them, and they are not installed.
namespace playproof::text {

/// Joins the parts. It compiles to far less than a chain of `+`.
std::string concat(std::initializer_list<std::string_view> parts);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// `1 host`, `2 hosts`.
std::string count_of(std::uint64_t count, std::string_view noun);

/// `512 bytes`, `64 KiB`, `16 MiB`: the largest unit that is exact.
std::string byte_size(std::uint64_t bytes);

/// The lines of `text`, which may end in LF, CRLF or CR, without their endings.
std::vector<std::string_view> lines(std::string_view text);

/// Code points in UTF-8 text.
std::size_t count_characters(std::string_view text);

/// Without leading and trailing ASCII white space.
std::string_view trim(std::string_view text);

/// What stands before the first space or tab.
inline std::string_view first_word(std::string_view text) { return text.substr(0, text.find_first_of(" \t")); }

/// Decimal digits and nothing else, up to 2^32 - 1.
std::optional<std::uint32_t> parse_count(std::string_view digits);

std::string ascii_lower(std::string_view text);

/// The candidate that `typed` is most likely a misspelling of, if any is close.
std::optional<std::string_view> nearest(std::string_view typed, const std::vector<std::string_view>& candidates);

/// ` Did you mean `name`?` for the nearest candidate, to end a message with; empty when none is close.
std::string suggestion(std::string_view typed, const std::vector<std::string_view>& candidates);

/// `text` with control characters, bidirectional overrides and bytes that are not UTF-8 made visible as escapes.
std::string printable(std::string_view text);

/// Two lower-case hexadecimal digits for each byte.
std::string hex(std::string_view bytes);

/// `sha256:` and the hash in lower-case hexadecimal.
std::string sha256_label(std::string_view bytes);
bool is_sha256_label(std::string_view text);

}  // namespace playproof::text
