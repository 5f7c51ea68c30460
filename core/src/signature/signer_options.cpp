#include <algorithm>

#include "base/codes/signatures.hpp"
#include "base/text.hpp"
#include "signature/signers.hpp"

namespace playproof::signing {
namespace {

/// `*` is any text, and `?` any one byte.
bool matches_pattern(std::string_view name, std::string_view pattern) {
  std::size_t in_pattern = 0;
  std::optional<std::size_t> after_star;
  std::size_t taken_by_star = 0;
  for (std::size_t in_name = 0; in_name < name.size();) {
    const char wanted = in_pattern < pattern.size() ? pattern[in_pattern] : '\0';
    if (wanted == '*') {
      after_star = ++in_pattern;
      taken_by_star = in_name;
    } else if (in_pattern < pattern.size() && (wanted == '?' || wanted == name[in_name])) {
      ++in_pattern;
      ++in_name;
    } else if (after_star) {
      in_pattern = *after_star;
      in_name = ++taken_by_star;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', in_pattern) == std::string_view::npos;
}

/// Takes a value in double quotes, in which `\"` is a quote, from the start of `text`.
std::optional<std::string> take_quoted(std::string_view& text) {
  if (!text.starts_with('"')) return std::nullopt;
  std::string value;
  for (text.remove_prefix(1); !text.empty() && text.front() != '"'; text.remove_prefix(1)) {
    if (text.starts_with("\\\"")) text.remove_prefix(1);
    value += text.front();
  }
  if (text.empty()) return std::nullopt;
  text.remove_prefix(1);
  return value;
}

/// `YYYYMMDD[HHMM[SS]]`, with `Z` or `UTC` after it unless it is in the reader's zone.
std::optional<TimeLimit> read_time_limit(std::string_view text) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  const std::string zone = text::ascii_lower(text.substr(digits));
  if ((digits != 8 && digits != 12 && digits != 14) || !(zone.empty() || zone == "z" || zone == "utc"))
    return std::nullopt;
  const std::string full = text::concat({text.substr(0, digits), "000000"});
  const std::optional<Timestamp> time =
      parse_timestamp(text::concat({full.substr(0, 4), "-", full.substr(4, 2), "-", full.substr(6, 2), "T",
                                    full.substr(8, 2), ":", full.substr(10, 2), ":", full.substr(12, 2), "Z"}));
  if (!time || *time <= Timestamp()) return std::nullopt;
  return TimeLimit{*time, zone.empty()};
}

/// Reads one option from the start of `text`, and says what is wrong with it, if anything.
std::string take_option(std::string_view& text, SignerOptions& options) {
  const std::string name = text::ascii_lower(text.substr(0, text.find_first_of("=,")));
  text.remove_prefix(name.size());
  if (name == "cert-authority") return "The option `cert-authority` is not implemented";
  if (name != "namespaces" && name != "valid-after" && name != "valid-before")
    return "It has an option other than `namespaces`, `valid-after` and `valid-before`, which is not implemented";
  if (text.starts_with('=')) text.remove_prefix(1);
  const std::optional<std::string> value = take_quoted(text);
  if (!value || !(text.empty() || text.starts_with(',')))
    return text::concat({"The value of `", name, "` must be in double quotes"});
  std::optional<TimeLimit>& limit = name == "valid-after" ? options.valid_after : options.valid_before;
  if (name == "namespaces" ? options.namespaces.has_value() : limit.has_value())
    return text::concat({"It has `", name, "` twice"});
  if (name == "namespaces") {
    options.namespaces = value;
    return "";
  }
  limit = read_time_limit(*value);
  return limit ? "" : text::concat({"The time of `", name, "` is not a date such as 20260301 or 202603010930Z"});
}

}  // namespace

Diagnostic unusable_line(std::string_view why) {
  return {.code = codes::signer_unusable, .help = text::concat({why, ", so this line trusts nobody."})};
}

bool matches_list(std::string_view name, std::string_view patterns) {
  bool matches = false;
  while (!patterns.empty()) {
    const std::string_view pattern = patterns.substr(0, patterns.find(','));
    patterns.remove_prefix(std::min(pattern.size() + 1, patterns.size()));
    const bool is_negated = pattern.starts_with('!');
    if (!matches_pattern(name, pattern.substr(is_negated ? 1 : 0))) continue;
    if (is_negated) return false;
    matches = true;
  }
  return matches;
}

Result<SignerOptions> read_options(std::string_view text) {
  SignerOptions options;
  if (text.ends_with(',')) return unusable_line("Its options end with a comma");
  while (!text.empty()) {
    if (text.starts_with(',')) {
      text.remove_prefix(1);
    } else if (const std::string problem = take_option(text, options); !problem.empty()) {
      return unusable_line(problem);
    }
  }
  const auto& after = options.valid_after;
  const auto& before = options.valid_before;
  if (after && before && after->is_local == before->is_local && before->written <= after->written)
    return unusable_line("Its `valid-before` is not later than its `valid-after`");
  return options;
}

}  // namespace playproof::signing
