// A program written against the first release of playproof::core. Every later release must compile and pass it
// unchanged: add checks for what is new, and alter none.
#include <playproof/playproof.hpp>

#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>

namespace pp = playproof;

namespace {

constexpr std::string_view kCatalog = R"(
operations:
  disks:
    result: {protocol: aim_output_v1, schema: disks_v1, scope: per_host, required: true, sensitivity: safe,
             schema_file: disks_v1.yml}
)";

constexpr std::string_view kSchema = R"(
type: object
required: [free]
properties:
  free: {type: integer, minimum: 0}
  label: {type: string}
)";

int checks = 0;

void expect(bool holds, std::string_view claim) {
  ++checks;
  if (holds) return;
  std::cerr << "no longer true: " << claim << '\n';
  std::exit(EXIT_FAILURE);
}

std::string reports_with(const std::string& data) {
  return R"({"protocol": "aim_operation_result_v1", "schema": "disks_v1", "scope": "per_host", "required": true,
             "complete": true, "check_mode": false, "global": null,
             "hosts": {"web1": {"schema": "disks_v1", "status": "available", "error": null, "data": )" +
         data + "}}}";
}

void check_schemas() {
  const pp::Result<pp::Schema> schema = pp::Schema::compile(kSchema, "disks_v1.yml");
  expect(schema && schema->digest().starts_with("sha256:"), "a schema compiles and has a digest");
  expect(pp::to_json(schema->validate(R"({"free": 1})")) == R"({"valid":true,"diagnostics":[]})", "a value passes");

  const pp::Validation negative = schema->validate(R"({"free": -1})");
  expect(!negative.valid && negative.diagnostics.at(0).path == "/free", "a diagnostic points into the value");
  expect(pp::exit_code(negative) == pp::Exit::rejected, "a rejection has its exit code");
  expect(schema->validate("{").diagnostics.at(0).code == "malformed_json", "bad syntax has its code");

  const pp::Secrets secrets(std::vector<std::string>{"hunter2"});
  expect(!schema->validate(R"({"free": 1, "label": "hunter2"})", secrets).valid, "a supplied secret is found");

  const auto refused = pp::Schema::compile("type: string\npattern: x\n", "bad.yml");
  expect(!refused && refused.diagnostics().at(0).line == 2U, "a schema's error has its line");
}

void check_verification(const pp::Contract& contract) {
  const pp::Verification good = pp::verify(contract, reports_with(R"({"free": 1})"));
  expect(good.consistent && good.complete && good.counts[pp::EntryStatus::available] == 1, "a result verifies");
  expect(!pp::verify(contract, reports_with(R"({"free": "1"})")).consistent, "a wrong report is inconsistent");

  const pp::Result<pp::Contract> copy = pp::Contract::parse(pp::to_json(contract));
  expect(copy && copy->declaration == contract.declaration, "a contract survives JSON");
}

void check_collector(const pp::PreparedRun& prepared) {
  pp::RunSetup setup;
  setup.prepared = prepared;
  setup.listed_plays = {{"web1"}};
  setup.record = true;
  pp::Collector collector(setup);
  expect(collector.feed("").empty(), "no bytes give no events");

  const pp::RunResult result = collector.finish(0);
  const pp::Entry& entry = result.operation_result.value().hosts.at("web1");
  expect(entry.status == pp::EntryStatus::indeterminate && !entry.data, "without a stream nothing is known");
  expect(result.status == pp::RunStatus::failed && result.stage == pp::Stage::result_validation,
         "exit 0 is not enough");

  const pp::Result<pp::RunResult> replayed = pp::reconcile(prepared.contract.value(), collector.recording());
  expect(replayed && *replayed == result, "a recording replays to its result");
  expect(pp::verify(prepared.contract.value(), pp::to_json(result)).consistent, "our own result verifies");
}

}  // namespace

int main() {
  check_schemas();

  const auto read_schema = [](const std::string&) -> pp::Result<std::string> { return std::string(kSchema); };
  const pp::Result<pp::Catalog> catalog = pp::Catalog::parse(kCatalog, read_schema);
  expect(catalog && catalog->operations.size() == 1, "a catalog is read");
  expect(catalog->find("disk").diagnostics().at(0).code == "unknown_operation", "an unknown operation has its code");

  const pp::Operation operation = *catalog->find("disks");
  const pp::PreparedRun prepared = pp::prepare(operation, {{"site.yml", "- hosts: all\n"}});
  expect(prepared.revision != pp::prepare(operation, {{"site.yml", "- hosts: web\n"}}).revision, "sources are hashed");

  check_verification(prepared.contract.value());
  check_collector(prepared);
  std::cout << checks << " checks hold\n";
}
