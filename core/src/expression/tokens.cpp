#include "expression/tokens.hpp"

#include <algorithm>
#include <utility>

#include "base/codes/fleets.hpp"
#include "base/text.hpp"
#include "json/lexer.hpp"

namespace playproof::expression {
namespace {

/// Longer ones first.
constexpr std::string_view kSigns[] = {"==", "!=", "<=", ">=", "//", "<", ">", "+", "-", "*",
                                       "/",  "%",  "(",  ")",  "[",  "]", ",", ".", "|", "="};

/// What people bring from other languages, or from the rest of Jinja2.
constexpr std::pair<std::string_view, std::string_view> kForeignSigns[] = {
    {"{{", "Leave out the braces, as in Ansible's `when`."},
    {"&&", "Write `and`."},
    {"||", "Write `or`."},
    {"**", "Powers are not supported. For a size, write `'10GB' | human_to_bytes`."},
    {"~", "Join texts with `+`."},
    {"\xE2\x80", "Write plain quotes, spaces and signs: this is a typographic one."},
};

bool is_word_character(char c) {
  return json::is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

class Tokeniser {
 public:
  Tokeniser(std::string_view text, std::optional<Mistake>& mistake) : text_(text), mistake_(mistake) {}

  std::vector<Token> run() {
    while (!mistake_) {
      pass([](char c) { return json::is_space(c); });
      begin_ = at_;
      if (at_ == text_.size()) break;
      read_token();
    }
    if (mistake_) tokens_.clear();
    add(Token::Type::end);
    return std::move(tokens_);
  }

 private:
  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }

  template <class Test>
  void pass(Test test) {
    while (at_ < text_.size() && test(text_[at_])) ++at_;
  }

  void add(Token::Type type, Value value = {}) {
    tokens_.push_back({type, text_.substr(begin_, at_ - begin_), {begin_, at_}, std::move(value)});
  }

  void fail(std::string_view help) { mistake_ = {codes::invalid_expression, begin_, std::string(help)}; }

  void read_token() {
    if (json::is_digit(peek())) return read_number();
    if (peek() == '\'' || peek() == '"') return read_string();
    if (is_word_character(peek())) {
      pass(is_word_character);
      return add(Token::Type::word);
    }
    for (const auto& [sign, remedy] : kForeignSigns) {
      if (text_.substr(at_).starts_with(sign)) return fail(remedy);
    }
    for (const std::string_view sign : kSigns) {
      if (!text_.substr(at_).starts_with(sign)) continue;
      at_ += sign.size();
      return add(Token::Type::sign);
    }
    fail(peek() == '!' ? "Write `not`." : "This character has no meaning here.");
  }

  void read_number() {
    const auto digits = [this] { pass([](char c) { return json::is_digit(c) || c == '_'; }); };
    digits();
    // In `ports.0.name`, the digits are an index.
    const bool is_index = !tokens_.empty() && tokens_.back().text == ".";
    if (!is_index && peek() == '.' && json::is_digit(peek(1))) {
      ++at_;
      digits();
    }
    const std::size_t sign = peek(1) == '-' || peek(1) == '+' ? 1 : 0;
    if (!is_index && (peek() == 'e' || peek() == 'E') && json::is_digit(peek(1 + sign))) {
      at_ += 1 + sign;
      digits();
    }
    if (is_word_character(peek())) return fail("A number has no unit. For a size, write `'10GB' | human_to_bytes`.");
    std::string written(text_.substr(begin_, at_ - begin_));
    std::erase(written, '_');
    const Value value = Value::of(json::View::read(written, json::Dialect::strict));
    if (!value.is(Kind::number)) return fail("This number has a leading zero, or is too large.");
    add(Token::Type::literal, value);
  }

  void read_string() {
    constexpr std::string_view kEscaped = "nrt\\'\"";
    constexpr std::string_view kMeant = "\n\r\t\\'\"";
    constexpr std::string_view kUnsupported = "abfvxuUN01234567\n";
    const char quote = text_[at_++];
    std::string content;
    for (; at_ < text_.size() && peek() != quote; ++at_) {
      const std::size_t escape = peek() == '\\' ? kEscaped.find(peek(1)) : std::string_view::npos;
      if (peek() == '\\' && kUnsupported.find(peek(1)) != std::string_view::npos)
        return fail("This text has an escape that is not supported. For a backslash, write two.");
      content += escape == std::string_view::npos ? peek() : kMeant[escape];
      if (escape != std::string_view::npos) ++at_;
    }
    if (at_ == text_.size()) return fail("This quote is never closed.");
    ++at_;
    add(Token::Type::literal, Value::string(std::move(content)));
  }

  std::string_view text_;
  std::optional<Mistake>& mistake_;
  std::vector<Token> tokens_;
  std::size_t begin_ = 0;
  std::size_t at_ = 0;
};

}  // namespace

std::vector<Token> tokenise(std::string_view text, std::optional<Mistake>& mistake) {
  return Tokeniser(text, mistake).run();
}

}  // namespace playproof::expression
