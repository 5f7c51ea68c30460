#pragma once

#include <string_view>
#include <utility>

namespace playproof::expression {

/// What to write in place of a word or sign that is a habit from Ansible, SQL or JSON. Empty for any other.
inline std::string_view remedy_for_habit(std::string_view written) {
  constexpr std::string_view kTyped = "Leave it out: a report's values already have the types of its schema.";
  constexpr std::string_view kRows = "To test the items of a list, take them as the rows.";
  constexpr std::string_view kPatterns = "There are no regular expressions. Use `in`, `startswith` or `endswith`.";
  constexpr std::pair<std::string_view, std::string_view> kRemedies[] = {
      {"int", kTyped},
      {"float", kTyped},
      {"bool", kTyped},
      {"select", kRows},
      {"reject", kRows},
      {"selectattr", kRows},
      {"rejectattr", kRows},
      {"match", kPatterns},
      {"search", kPatterns},
      {"regex", kPatterns},
      {"regex_search", kPatterns},
      {"null", "Write `is none`."},
      {"undefined", "Write `is not defined`."},
      {"AND", "Write `and`."},
      {"OR", "Write `or`."},
      {"IN", "Write `in`."},
      {"=", "Write `==` to compare."},
      {",", "Give each expression on its own, or join conditions with `and`."},
  };
  for (const auto& [habit, remedy] : kRemedies) {
    if (habit == written) return remedy;
  }
  return {};
}

}  // namespace playproof::expression
