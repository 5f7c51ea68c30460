#include <playproof/verify.hpp>

#include "base/text.hpp"
#include "json/writer.hpp"
#include "verify/walk.hpp"

namespace playproof {
namespace {

using verifier::Claims;
using verifier::Cursor;
using verifier::Expectation;

enum class Document { run_result, operation_result, neither };

/// Tells by the first key that only one of the two has.
Document kind_of(std::string_view text) {
  json::Reader reader(text);
  std::string scratch;
  for (bool more = reader.begin_members(); more; more = reader.more_members()) {
    const std::string_view key = reader.key(scratch);
    for (const std::string_view name : {"version", "operation", "targets", "operation_result"}) {
      if (key == name) return Document::run_result;
    }
    for (const std::string_view name : {"protocol", "schema", "scope", "complete", "hosts"}) {
      if (key == name) return Document::operation_result;
    }
    reader.skip();
  }
  return Document::neither;
}

Diagnostic not_a_result() {
  return {.code = "not_a_result",
          .help = "Expected a RunResult, as `playproof run` and `import` write, or the `operation_result` of one.",
          .path = ""};
}

/// Every reason why the text is inconsistent, or the one why it cannot be judged.
Diagnostics find_problems(std::string_view text, const Expectation& expected, Claims& claims) {
  if (const auto refusal = json::refuse_input(text, limits::kInputBytes)) return {*refusal};
  Cursor cursor(text);
  const Document kind = kind_of(text);
  if (kind == Document::run_result) {
    verifier::walk_run(cursor, expected, claims);
  } else if (kind == Document::operation_result && !expected.keep) {
    if (expected.schema == nullptr) cursor.note("unexpected_reports", "The operation declares no report.");
    verifier::walk_reports(cursor, expected, claims);
  } else {
    cursor.reader.skip();
    cursor.note(not_a_result());
    if (kind == Document::operation_result)
      cursor.problems.back().help = "This is a bare `operation_result`. Give the whole RunResult.";
  }
  if (cursor.refusal) return {*cursor.refusal};
  if (!cursor.reader.finish()) return {cursor.reader.error()};
  return std::move(cursor.problems);
}

Verification verify_against(const Expectation& expected, std::string_view text) {
  Claims claims;
  Verification verification{.diagnostics = find_problems(text, expected, claims)};
  verification.consistent = verification.diagnostics.empty();
  verification.complete =
      verification.consistent && claims.run.operation_result && claims.run.operation_result->complete;
  const bool was_read =
      verification.consistent || (checkable(verification) && verification.diagnostics[0].code != "malformed_json");
  if (was_read) verification.counts = claims.statuses;
  return verification;
}

Result<RunResult> read_against(Expectation expected, std::string_view text) {
  expected.keep = true;
  Claims claims;
  Diagnostics problems = find_problems(text, expected, claims);
  if (!problems.empty()) return problems;
  return std::move(claims.run);
}

Expectation expect_contract(const Contract& contract, const Secrets& secrets) {
  return {.schema = &contract.schema, .declaration = &contract.declaration, .secrets = secrets};
}

/// The string that these keys lead to.
std::optional<std::string> find_text(json::Reader reader, std::initializer_list<std::string_view> keys) {
  std::string scratch;
  for (const std::string_view key : keys) {
    bool more = reader.begin_members();
    for (; more && reader.key(scratch) != key; more = reader.more_members()) reader.skip();
    if (!more) return std::nullopt;
  }
  return reader.peek() == json::Kind::string ? std::optional(reader.string()) : std::nullopt;
}

}  // namespace

Verification verify(const Contract& contract, std::string_view result, const Secrets& secrets) {
  return verify_against(expect_contract(contract, secrets), result);
}

Verification verify(const Schema& schema, std::string_view result, const Secrets& secrets) {
  return verify_against({.schema = &schema, .secrets = secrets}, result);
}

Verification verify(const Operation& operation, std::string_view result, const Secrets& secrets) {
  Expectation expected =
      operation.contract ? expect_contract(*operation.contract, secrets) : Expectation{.secrets = secrets};
  expected.operation = &operation.name;
  return verify_against(expected, result);
}

bool checkable(const Verification& verification) {
  if (verification.diagnostics.empty()) return true;
  const std::string& code = verification.diagnostics[0].code;
  return code != "input_too_large" && code != verifier::kUnsupportedVersion && code != verifier::kTooManyHosts;
}

Result<Operation> operation_of(const Catalog& catalog, std::string_view result) {
  const json::Reader reader(result);
  const bool is_run = kind_of(result) == Document::run_result;
  if (const auto name = is_run ? find_text(reader, {"operation"}) : std::nullopt) return catalog.find(*name);

  const auto label = is_run ? find_text(reader, {"operation_result", "schema"}) : find_text(reader, {"schema"});
  std::vector<const Operation*> declaring;
  for (const Operation& operation : catalog.operations) {
    if (operation.contract && operation.contract->declaration.schema == label) declaring.push_back(&operation);
  }
  if (declaring.size() == 1) return *declaring[0];
  if (!label) {
    // Either an import that has no reports, and so needs no operation, or something that is no result.
    const Verification verification = verify_against({}, result);
    if (!verification.consistent) return verification.diagnostics;
    return Operation{};
  }
  return Diagnostic{.code = "unknown_operation",
                    .help = text::concat({declaring.empty() ? "No operation" : "More than one operation",
                                          " of the catalog declares this result's schema. Name the operation, the "
                                          "contract or the schema to check it against."})};
}

Result<RunResult> read_result(const Contract& contract, std::string_view result, const Secrets& secrets) {
  return read_against(expect_contract(contract, secrets), result);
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
  return out.end_object().member("diagnostics", verification.diagnostics).end_object().take();
}

}  // namespace playproof
