// Schema comparison. The input is a list of two schemas and any number of reports: every witness holds, the changes
// agree with the verdicts, and no report refutes a "compatible".

#include <algorithm>
#include <playproof/playproof.hpp>

#include "support.hpp"
#include "yaml/document.hpp"

namespace {

using namespace playproof;
using fuzz::require;

/// A comparison does not count the limits on a report's total size.
bool accepts(const Schema& schema, std::string_view report) {
  const Diagnostics problems = schema.validate(report).diagnostics;
  return std::all_of(problems.begin(), problems.end(), [](const Diagnostic& problem) {
    return problem.code == "size_limit" || problem.code == "node_limit";
  });
}

void check_backward(const Schema& before, const Schema& after, const Json& reports) {
  const SchemaDiff difference = diff(before, after);
  const Compatibility& verdict = difference.backward;
  const bool broken = std::any_of(difference.changes.begin(), difference.changes.end(), [](const Change& change) {
    return change.breaks == Breaks::backward || change.breaks == Breaks::both;
  });
  require(broken != verdict.compatible, "the changes explain the verdict");
  require(diff(after, before).forward.compatible == verdict.compatible, "forward is backward reversed");
  if (verdict.witness) {
    require(accepts(before, *verdict.witness) && !accepts(after, *verdict.witness), "the witness holds");
  } else if (!verdict.compatible) {
    require(to_json(before).size() > limits::kWitnessBytes / limits::kCollectionItems / 2, "there is a witness");
  }
  for (const Json& report : reports) {
    const std::string text = json::stringify(report);
    require(!verdict.compatible || !accepts(before, text) || accepts(after, text), "no report refutes it");
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto document = yaml::parse(fuzz::as_text(data, size));
  if (!document || !document->value.is_array() || document->value.size() < 2) return 0;
  const auto before = Schema::compile(json::stringify(document->value[0]));
  const auto after = Schema::compile(json::stringify(document->value[1]));
  if (!before || !after) return 0;
  check_backward(*before, *after, document->value);
  check_backward(*after, *before, document->value);
  require(diff(*before, *before).changes.empty(), "a schema equals itself");
  require(static_cast<bool>(json::parse(to_json_schema(*before), {.max_depth = 2 * limits::kDocumentDepth})),
          "the export is JSON");
  return 0;
}
