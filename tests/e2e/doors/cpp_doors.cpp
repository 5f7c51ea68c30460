// Hands each input to every public C++ call that reads runs: cpp_doors CATALOG OPERATION catalog|contract [SECRET...]
// Inputs end with U+001D, and so do their answers. An answer has a record for each call, ended by U+001E, whose fields
// are parted by U+001F: the call, whether the run holds (1 or 0), the diagnostics, and all that it wrote.
#include <playproof/api/runs.hpp>
#include <playproof/native.hpp>

#include <iostream>
#include <string>
#include <vector>

namespace pp = playproof;

namespace {

void record(std::string_view call, bool holds, const pp::Diagnostics& reasons, const std::string& written) {
  std::cout << call << '\x1f' << holds << '\x1f' << to_json(reasons) << '\x1f' << written << to_text(reasons) << '\x1e';
}

template <class T, class Write>
void record(std::string_view call, const pp::Result<T>& answer, Write write) {
  record(call, static_cast<bool>(answer), answer ? pp::Diagnostics{} : answer.diagnostics(),
         answer ? write(*answer) : "");
}

void record(std::string_view call, const pp::Verification& verdict) {
  record(call, verdict.consistent, verdict.diagnostics, to_json(verdict) + to_text(verdict));
}

std::string write_run(const pp::RunResult& run) { return to_json(run) + to_text(run); }

std::string write_runs(const std::vector<pp::RunResult>& runs) {
  std::string written;
  for (const pp::RunResult& run : runs) written += write_run(run);
  return written;
}

std::string write_fleet(const pp::Fleet& fleet) {
  const pp::Triage triage = *pp::triage(fleet);
  const pp::Comparison comparison = compare(pp::Fleet({}), fleet);
  return to_json(triage) + to_text(triage) + to_json(comparison) + to_text(comparison) + *to_csv(fleet) +
         to_junit(fleet) + to_markdown(fleet);
}

void ask_intake(const std::string& input, const pp::IntakeOptions& options) {
  const pp::Result<pp::api::VerifyAnswer> verified = pp::api::verify({input, options});
  if (verified) {
    record("api::verify", verified->results.front().verification);
  } else {
    record("api::verify", false, verified.diagnostics(), "");
  }
  const pp::Admission admission = pp::admit({{"input", input}}, options);
  record("sound_results", sound_results(admission), write_runs);
  const pp::Result<pp::Fleet> fleet = pp::api::fleet_of(admission);
  const pp::Diagnostics reasons = fleet ? pp::api::why_unsound(*fleet) : fleet.diagnostics();
  record("api::fleet_of", reasons.empty(), reasons, to_json(admission) + (fleet ? write_fleet(*fleet) : ""));
}

void ask_contract(const std::string& input, const pp::Contract& contract, const pp::Secrets& secrets) {
  record("verify", verify(contract, input, secrets));
  record("read_result", read_result(contract, input, secrets), write_run);
  record("import_runs", pp::import_runs(input, {.contract = contract, .secrets = secrets}), write_runs);
}

}  // namespace

int main(int count, char** words) {
  const std::vector<std::string> arguments(words + 1, words + count);
  const pp::Catalog catalog = pp::CatalogFile::load(arguments.at(0))->catalog;
  pp::IntakeOptions options{.secrets = pp::Secrets({arguments.begin() + 3, arguments.end()})};
  if (arguments.at(2) == "catalog") {
    options.catalog = catalog;
  } else {
    options.contract = catalog.find(arguments.at(1))->contract;
  }
  for (std::string input; std::getline(std::cin, input, '\x1d');) {
    ask_intake(input, options);
    if (options.contract) ask_contract(input, *options.contract, options.secrets);
    std::cout << '\x1d';
  }
}
