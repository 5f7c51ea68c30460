#pragma once

#include <playproof/fleet.hpp>

#include <string>
#include <string_view>
#include <vector>

/// The words by which users choose hosts: outcomes and report statuses.
namespace playproof::triaging {

/// The parts of `a,b` and `c`, trimmed.
std::vector<std::string_view> split_words(const std::vector<std::string>& lists);

bool is_outcome_or_status(std::string_view word);

/// Says that `word` is no `noun`, and what is.
std::string explain_choice(std::string_view word, std::string_view noun, const std::vector<std::string_view>& names);

/// Says that `word` is neither an outcome nor a report status, and what is.
std::string explain_unknown_word(std::string_view word);

}  // namespace playproof::triaging
