#include <playproof/limits.hpp>

#include <algorithm>
#include <span>
#include <utility>

#include "base/codes/fleets.hpp"
#include "base/text.hpp"
#include "expression/calls.hpp"
#include "expression/habits.hpp"
#include "expression/tokens.hpp"

namespace playproof::expression {
namespace {

struct Infix {
  std::string_view sign;
  Op op;
};

constexpr Infix kEither[] = {{"or", Op::either}};
constexpr Infix kBoth[] = {{"and", Op::both}};
constexpr Infix kComparisons[] = {{"==", Op::equal},  {"!=", Op::unequal},  {"<", Op::less},      {"<=", Op::at_most},
                                  {">", Op::greater}, {">=", Op::at_least}, {"in", Op::contained}};
constexpr Infix kSums[] = {{"+", Op::add}, {"-", Op::subtract}};
constexpr Infix kProducts[] = {{"*", Op::multiply}, {"/", Op::divide}, {"//", Op::floor_divide}, {"%", Op::modulo}};

constexpr std::string_view kKeywords[] = {"and", "or", "not", "in", "is", "if", "else"};
constexpr std::string_view kCallNouns[] = {"test", "method", "filter"};

/// After a mistake it stands at the end, so every loop stops, and what it builds is thrown away.
class Parser {
 public:
  Parser(std::string_view text, std::optional<Mistake>& mistake)
      : tokens_(tokenise(text, mistake)), mistake_(mistake) {}

  Node whole() {
    Node node = conditional();
    if (const std::string_view remedy = remedy_for_habit(current().text); !remedy.empty()) fail(std::string(remedy));
    if (current().type != Token::Type::end) fail("Expected an operator, or the end.");
    return node;
  }

 private:
  using Rule = Node (Parser::*)();

  const Token& current() const { return tokens_[position_]; }
  const Token& advance() { return tokens_[position_ + 1 < tokens_.size() ? position_++ : position_]; }
  bool sees(std::string_view text, std::size_t ahead = 0) const {
    return position_ + ahead < tokens_.size() && tokens_[position_ + ahead].text == text;
  }
  bool take(std::string_view text) {
    if (!sees(text)) return false;
    advance();
    return true;
  }
  void expect(std::string_view text) {
    if (!take(text)) fail(text::concat({"Expected `", text, "`."}));
  }

  void fail(std::string help, const Token* at = nullptr) {
    if (!mistake_)
      mistake_ = {codes::invalid_expression, (at != nullptr ? *at : current()).span.begin, std::move(help)};
    position_ = tokens_.size() - 1;
  }
  void fail_on_size() { fail("The expression is nested too deeply, or has too many parts. Split it."); }

  /// A node that ends with the last token taken.
  template <class... Operands>
  Node make(Op op, const Token& own, Operands... operands) {
    Node node{.op = op, .span = own.span, .at = own.span.begin, .name = std::string(own.text)};
    (adopt(node, std::move(operands)), ...);
    close(node);
    return node;
  }

  void adopt(Node& node, Node operand) {
    node.span.begin = std::min(node.span.begin, operand.span.begin);
    node.depth = std::max(node.depth, operand.depth + 1);
    node.size += operand.size;
    if (node.depth > limits::kExpressionDepth || node.size > limits::kExpressionBytes) return fail_on_size();
    node.operands.push_back(std::move(operand));
  }

  void close(Node& node) const {
    node.span.end = std::max(node.span.end, tokens_[position_ - (position_ > 0)].span.end);
  }

  Node nested(Rule rule) {
    if (++nesting_ > limits::kExpressionDepth) fail_on_size();
    Node node = mistake_ ? Node() : (this->*rule)();
    --nesting_;
    return node;
  }

  const Infix* seen_among(std::span<const Infix> signs, std::size_t ahead = 0) const {
    const auto found =
        std::find_if(signs.begin(), signs.end(), [&](const Infix& one) { return sees(one.sign, ahead); });
    return found == signs.end() ? nullptr : &*found;
  }

  Node left_to_right(std::span<const Infix> signs, Rule operand) {
    Node left = (this->*operand)();
    while (const Infix* infix = seen_among(signs)) {
      const Token& sign = advance();
      Node right = (this->*operand)();
      left = make(infix->op, sign, std::move(left), std::move(right));
    }
    return left;
  }

  Node conditional() {
    Node chosen = either();
    if (!sees("if")) return chosen;
    const Token& word = advance();
    Node condition = either();
    expect("else");
    Node otherwise = nested(&Parser::conditional);
    return make(Op::choose, word, std::move(condition), std::move(chosen), std::move(otherwise));
  }

  Node either() { return left_to_right(kEither, &Parser::both); }
  Node both() { return left_to_right(kBoth, &Parser::negation); }

  Node negation() {
    if (!sees("not")) return comparison();
    const Token& word = advance();
    return make(Op::negation, word, nested(&Parser::negation));
  }

  /// `a < b < c` is `a < b and b < c`.
  Node comparison() {
    Node left = sum();
    std::optional<Node> chain;
    while (const Infix* infix = seen_among(kComparisons, sees("not") && sees("in", 1) ? 1 : 0)) {
      const bool is_negated = take("not");
      const Token& sign = advance();
      Node right = sum();
      Node link = make(infix->op, sign, std::move(left), right);
      if (is_negated) link = make(Op::negation, sign, std::move(link));
      chain = chain ? make(Op::both, sign, *std::move(chain), std::move(link)) : std::move(link);
      left = std::move(right);
    }
    return chain ? *std::move(chain) : std::move(left);
  }

  Node sum() { return left_to_right(kSums, &Parser::product); }
  Node product() { return left_to_right(kProducts, &Parser::filtered); }

  /// Filters and tests bind less tightly than a sign: `-x | abs` is `(-x) | abs`.
  Node filtered() {
    Node node = with_sign();
    for (;;) {
      if (take("|")) {
        node = call(CallKind::filter, std::move(node));
      } else if (take("is")) {
        const Token& first = current();
        const bool is_negated = take("not");
        node = call(CallKind::test, std::move(node));
        if (is_negated) node = make(Op::negation, first, std::move(node));
      } else {
        return node;
      }
    }
  }

  Node with_sign() {
    if (!sees("-")) return with_fields();
    const Token& sign = advance();
    return make(Op::negate, sign, nested(&Parser::with_sign));
  }

  Node with_fields() {
    Node node = primary();
    while (sees("[") || sees(".")) {
      const Token& sign = advance();
      if (sign.text == "[") {
        Node key = nested(&Parser::conditional);
        expect("]");
        node = make(Op::index, sign, std::move(node), std::move(key));
      } else if (current().value.is(Kind::number)) {
        node = make(Op::index, sign, std::move(node), primary());
      } else if (sees("(", 1)) {
        node = call(CallKind::method, std::move(node));
      } else {
        if (current().type != Token::Type::word) fail("Expected the name of a field.");
        node = make(Op::field, advance(), std::move(node));
      }
    }
    return node;
  }

  Node primary() {
    if (sees("(") || sees("[")) return bracketed();
    const bool is_keyword =
        std::find(std::begin(kKeywords), std::end(kKeywords), current().text) != std::end(kKeywords);
    if (is_keyword || (current().type != Token::Type::word && current().type != Token::Type::literal)) {
      const bool follows_percent = position_ > 0 && tokens_[position_ - 1].text == "%";
      fail(follows_percent ? "`%` gives a remainder. Write 85% as 0.85." : "Expected a name or a value.");
    }
    const Token& token = advance();
    Node node = make(Op::constant, token);
    node.value = token.value;
    if (token.text == "true" || token.text == "True") node.value = Value::boolean(true);
    if (token.text == "false" || token.text == "False") node.value = Value::boolean(false);
    if (token.text == "none" || token.text == "None") node.value = Value::none();
    if (!node.value.is_known()) node.op = Op::name;
    return node;
  }

  /// A list, a tuple, which reads as one, or an expression in parentheses.
  Node bracketed() {
    const Token& opener = advance();
    const std::string_view closer = opener.text == "[" ? "]" : ")";
    Node list = make(Op::list, opener);
    bool has_comma = true;
    while (has_comma && !sees(closer)) {
      adopt(list, nested(&Parser::conditional));
      has_comma = take(",");
    }
    expect(closer);
    close(list);
    if (closer == "]" || has_comma || list.operands.size() != 1) return list;
    Node inner = std::move(list.operands.front());
    inner.span = list.span;
    return inner;
  }

  const Call* find_call(CallKind kind, const Token& name) {
    std::vector<std::string> names;
    for (const Call& call : kCalls) {
      if (call.kind == kind && call.name == name.text) return &call;
      if (call.kind == kind) names.emplace_back(call.name);
    }
    const std::string_view noun = kCallNouns[static_cast<std::size_t>(kind)];
    const std::string_view remedy = remedy_for_habit(name.text);
    fail(text::concat(
             {"There is no such ", noun, ".",
              remedy.empty() ? text::suggestion(name.text, {names.begin(), names.end()}) : text::concat({" ", remedy}),
              " The ", noun, "s are ", text::join(names, ", "), "."}),
         &name);
    return nullptr;
  }

  Node call(CallKind kind, Node subject) {
    const Token& name = advance();
    const Call* found = find_call(kind, name);
    if (found == nullptr) return {};
    Node node = make(found->op, name, std::move(subject));
    if (take("(")) read_arguments(*found, node);
    if (node.operands.size() <= found->required)
      fail(text::concat({"`", found->name, "` needs its `", found->parameters.front(), "`."}), &name);
    close(node);
    return node;
  }

  void read_arguments(const Call& call, Node& node) {
    for (std::size_t index = 0; !sees(")") && !mistake_; ++index) {
      const std::string_view parameter = index < call.parameters.size() ? call.parameters[index] : "";
      if (parameter.empty()) return fail(text::concat({"`", call.name, "` takes no more arguments here."}));
      // Without its name, the argument of `map` would be a filter.
      if ((sees("=", 1) || call.op == Op::map) && !(take(parameter) && take("=")))
        return fail(text::concat({"Expected `", parameter, "=`."}));
      adopt(node, nested(&Parser::conditional));
      if (!take(",")) break;
    }
    expect(")");
  }

  std::vector<Token> tokens_;
  std::optional<Mistake>& mistake_;
  std::size_t position_ = 0;
  std::size_t nesting_ = 0;
};

}  // namespace

Node parse(std::string_view text, std::optional<Mistake>& mistake) { return Parser(text, mistake).whole(); }

}  // namespace playproof::expression
