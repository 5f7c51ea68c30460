#include <playproof/verify.hpp>

#include "base/codes/general.hpp"
#include "base/codes/results.hpp"
#include "json/writer.hpp"
#include "result/redaction.hpp"
#include "signature/acceptor.hpp"
#include "verify/judge.hpp"

namespace playproof {
namespace {

Result<RunResult> read_against(verifier::Expectation expected, std::string_view text) {
  expected.keep = true;
  verifier::Judgement judgement = verifier::judge(text, expected);
  result::Redactor redactor(expected.secrets);
  if (judgement.is_bare) return verifier::only_reports();
  if (!judgement.verification.consistent) {
    redactor.redact_places(judgement.verification.diagnostics);
    return std::move(judgement.verification.diagnostics);
  }
  redactor.redact(judgement.run, verifier::reviewed_names(expected));
  return std::move(judgement.run);
}

}  // namespace

Verification verify(const Contract& contract, std::string_view result, const Secrets& secrets) {
  return verifier::verdict_on(result, verifier::expect(contract, secrets));
}

Verification verify(const Schema& schema, std::string_view result, const Secrets& secrets) {
  return verifier::verdict_on(result, {.schema = &schema, .secrets = secrets});
}

Verification verify(const Operation& operation, std::string_view result, const Secrets& secrets) {
  verifier::Expectation expected =
      operation.contract ? verifier::expect(*operation.contract, secrets) : verifier::Expectation{.secrets = secrets};
  expected.operation = &operation.name;
  return verifier::verdict_on(result, expected);
}

const Contract& contract_of(std::string_view result, const Contract& current, std::span<const Contract> previous) {
  if (previous.empty()) return current;
  const verifier::Identity identity = verifier::identity_of(result);
  std::vector<const Contract*> fitting;
  const auto consider = [&](const Contract& contract) {
    const std::string& digest = contract.schema.digest();
    if (identity.digest.value_or(digest) == digest && identity.label == contract.declaration.schema)
      fitting.push_back(&contract);
  };
  consider(current);
  for (const Contract& contract : previous) consider(contract);
  if (fitting.size() > 1) {
    for (const Contract* contract : fitting) {
      if (verify(*contract, result).consistent) return *contract;
    }
  }
  return fitting.empty() ? current : *fitting.front();
}

bool checkable(const Verification& verification) {
  if (verification.diagnostics.empty()) return true;
  const std::string& code = verification.diagnostics[0].code;
  return code != codes::input_too_large && code != codes::unknown_operation && code != codes::unsupported_version &&
         code != codes::too_many_hosts;
}

Result<RunResult> read_result(const Contract& contract, std::string_view result, const Secrets& secrets) {
  return read_against(verifier::expect(contract, secrets), result);
}

Result<RunResult> read_result(std::string_view result, const Secrets& secrets) {
  return read_against({.secrets = secrets}, result);
}

std::string to_json(const Verification& verification) {
  json::Writer out;
  out.begin_object()
      .member("consistent", verification.consistent)
      .member("complete", verification.complete)
      .key("counts")
      .begin_object();
  for (std::size_t status = 0; status < kNames<EntryStatus>.size(); ++status)
    out.member(kNames<EntryStatus>[status], verification.counts.by_status[status]);
  out.end_object().member("diagnostics", verification.diagnostics);
  signing::write_members(verification.acceptance, verification.consistent,
                         out.member("evidence", verification.evidence));
  return out.end_object().take();
}

}  // namespace playproof
