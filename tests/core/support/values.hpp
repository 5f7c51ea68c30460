#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <playproof/playproof.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// Short ways to make inputs and to look at answers.
namespace playproof::test {

using Texts = std::vector<std::string>;

/// The value, or a failed test that shows the diagnostics.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(to_text(result.diagnostics()));
  return *std::move(result);
}

inline Texts codes(const Diagnostics& diagnostics) {
  Texts found;
  for (const Diagnostic& diagnostic : diagnostics) found.push_back(diagnostic.code);
  return found;
}

template <class T>
Texts codes(const Result<T>& result) {
  return result ? Texts{} : codes(result.diagnostics());
}

inline std::string repeat(std::string_view part, std::size_t times, std::string_view separator = "") {
  std::string out;
  for (std::size_t index = 0; index < times; ++index) out.append(index == 0 ? "" : separator).append(part);
  return out;
}

/// `text` with the first `from` replaced. It must be there.
inline std::string edited(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace playproof::test
