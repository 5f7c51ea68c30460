// Expressions: any text is refused with a place inside it, or gives an answer that is JSON.

#include <nlohmann/json.hpp>

#include "expression/expression.hpp"
#include "support.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace playproof::expression;
  using playproof::fuzz::require;
  static const Names names{.report = anything()};
  const auto compiled = Expression::compile(playproof::fuzz::as_text(data, size), names);
  if (!compiled) {
    const std::size_t column = compiled.diagnostics().at(0).column.value_or(0);
    require(column >= 1 && column <= size + 1, "a mistake has a place in the text");
    return 0;
  }
  Scope scope;
  scope[Variable::report] =
      Value::of(playproof::json::View(R"({"n":2.5,"s":"Ä1.0","l":[1,null,{"n":0}],"o":{"s":""}})"));
  require(nlohmann::json::accept(compiled->evaluate(scope).to_json()), "an answer is JSON");
  for (const std::string& reference : compiled->references()) require(!reference.empty(), "a reference has its text");
  return 0;
}
