#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "expression/syntax.hpp"

namespace playproof::expression {

struct Token {
  enum class Type : std::uint8_t { word, sign, literal, end };

  Type type = Type::end;
  std::string_view text;
  Span span;
  Value value;  ///< Of a literal.
};

/// The last token is always `end`. After a mistake, it is the only one.
std::vector<Token> tokenise(std::string_view text, std::optional<Mistake>& mistake);

}  // namespace playproof::expression
