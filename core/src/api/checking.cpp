#include <playproof/api/checking.hpp>

#include "base/codes/results.hpp"
#include "contract/fields.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"
#include "schema/compiled.hpp"
#include "yaml/document.hpp"

namespace playproof::api {

std::string to_json(const Text& answer) { return json::quote(answer.text); }

Result<Schema> CompileJsonSchema::answer() const {
  const Result<yaml::Document> document = yaml::parse_json(source);
  if (!document) return document.diagnostics();
  return schema::compile(document->root());
}

Result<Contract> CompileJsonContract::answer() const {
  const Result<yaml::Document> document = yaml::parse_json(source);
  if (!document) return document.diagnostics();
  return contract::read_contract(*document);
}

Result<JsonText> ReadByContract::answer() const {
  // With nothing to redact, a consistent result is its own answer, and need not be built and written again.
  if (options.secrets.matcher() == nullptr && verify(*contract, result).evidence)
    return JsonText{std::string(json::without_byte_order_mark(result))};
  const Result<RunResult> run = read_result(*contract, result, options.secrets);
  if (!run) return run.diagnostics();
  return JsonText{to_json(*run)};
}

Result<Expectation> CheckExpected::answer() const {
  if (digest && digest != expected->digest()) {
    return Diagnostic{.code = codes::schema_changed,
                      .help = "The digest of `expected` is not that of its schema. Run `schema types` again."};
  }
  return ignores_added_properties ? check_expected_ignoring_added(*expected, contract->schema)
                                  : check_expected(*expected, contract->schema);
}

}  // namespace playproof::api
