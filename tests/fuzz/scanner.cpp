// The scanner against nlohmann_json: the same syntax, and the same verdict on the same value in another spelling.

#include <nlohmann/json.hpp>
#include <optional>
#include <playproof/playproof.hpp>

#include "json/writer.hpp"
#include "schema/compiled.hpp"
#include "schema/scanner.hpp"
#include "support.hpp"

namespace {

using playproof::fuzz::require;
using playproof::schema::Problem;

constexpr std::string_view kSchema = R"(
additionalProperties: true
required: [id]
properties:
  id: {type: integer, minimum: 0, maximum: 99999}
  kind: {enum: [web, db, 1.5, null, [1, 2]]}
  name: {type: [string, null], maxLength: 8}
  rows: {maxItems: 3, items: {required: [a], properties: {a: {type: boolean}, b: {type: number}}}}
)";

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const playproof::Schema schema = *playproof::Schema::compile(kSchema);
  static const playproof::Secrets plain({"hunter2", "n/éa"});
  static const playproof::Secrets with_quote({"hunter2", "é\"é"});
  const playproof::Secrets& secrets = size % 2 == 0 ? plain : with_quote;
  const std::string_view text = playproof::fuzz::as_text(data, size);
  playproof::json::Reader reader(text);
  playproof::schema::Scanner scanner(schema.compiled().tables, secrets);
  const playproof::schema::Findings findings = scanner.scan(reader);
  const bool well_formed = reader.finish();

  // nlohmann_json stops at a NUL and at a number too large for a double, and recurses when it prints.
  if (text.find('\0') != std::string_view::npos) return 0;
  std::optional<nlohmann::json> tree;
  try {
    tree = nlohmann::json::parse(text);
  } catch (const nlohmann::json::out_of_range&) {
    return 0;
  } catch (const nlohmann::json::parse_error&) {
    tree.reset();
  }
  require(well_formed == tree.has_value(), "the syntax is judged alike");
  if (!tree || findings.has(Problem::depth_limit) || findings.has(Problem::duplicate_key) ||
      findings.has(Problem::unsafe_number))
    return 0;

  const std::string compact = playproof::json::compact(playproof::json::without_byte_order_mark(text));
  require(findings.bytes == compact.size(), "the size is that of the compact text");
  require(nlohmann::json::parse(compact) == *tree, "the compact text is the same value");
  const std::string respelt = tree->dump(1, ' ', true);
  playproof::json::Reader second(respelt);
  require(scanner.scan(second).problems == findings.problems, "spacing, escapes and key order change no finding");
  return 0;
}
