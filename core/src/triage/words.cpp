#include "triage/words.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace playproof::triaging {

std::vector<std::string_view> split_words(const std::vector<std::string>& lists) {
  std::vector<std::string_view> words;
  for (const std::string_view list : lists) {
    for (std::size_t start = 0; start <= list.size();) {
      const std::size_t end = std::min(list.find(',', start), list.size());
      words.push_back(text::trim(list.substr(start, end - start)));
      start = end + 1;
    }
  }
  return words;
}

bool is_outcome_or_status(std::string_view word) { return named<Outcome>(word) || named<EntryStatus>(word); }

std::string explain_choice(std::string_view word, std::string_view noun, const std::vector<std::string_view>& names) {
  return text::concat({"`", word, "` is no ", noun, ". Choose from ", text::join({names.begin(), names.end()}, ", "),
                       ".", text::suggestion(word, names)});
}

std::string explain_unknown_word(std::string_view word) {
  std::vector<std::string_view> names(kNames<Outcome>.begin(), kNames<Outcome>.end());
  names.insert(names.end(), kNames<EntryStatus>.begin(), kNames<EntryStatus>.end());
  return explain_choice(word, "outcome or report status", names);
}

}  // namespace playproof::triaging
