#include "verify/judge.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/codes/results.hpp"
#include "base/codes/values.hpp"
#include "base/text.hpp"
#include "json/skip.hpp"
#include "json/view.hpp"
#include "result/redaction.hpp"

namespace playproof::verifier {
namespace {

enum class Document { run_result, operation_result, neither };

/// The text is not checked yet. If it is malformed, the verdict says so whatever was read here.
json::View unchecked_view(std::string_view text) { return json::View(text::trim(json::without_byte_order_mark(text))); }

/// Tells by the first key that only one of the two has.
Document document_of(std::string_view text) {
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

std::optional<std::string> text_of(json::View value) {
  return value.is_string() ? std::optional(value.string()) : std::nullopt;
}

/// Why the result is not one of this contract at all.
Diagnostics contract_problems(const Expectation& expected, const Claims& claims, bool is_bare) {
  const RunResult& run = claims.run;
  const std::string reports = is_bare ? "" : "/operation_result";
  Diagnostics problems;
  if (run.operation && expected.operation != nullptr && *run.operation != *expected.operation) {
    std::string name = *expected.operation;
    result::Redactor(expected.secrets).redact_text(name);
    problems.push_back({.code = codes::wrong_label,
                        .help = text::concat({"The result is not of the operation `", name, "`."}),
                        .path = "/operation"});
  }
  if (run.schema_digest && expected.schema != nullptr && *run.schema_digest != expected.schema->digest())
    problems.push_back(schema_has_changed());
  if (claims.has_null_reports && (expected.schema != nullptr || run.schema_digest)) {
    problems.push_back({.code = codes::no_reports,
                        .help = "The result holds no reports, though the contract declares one.",
                        .path = reports});
  }
  if (run.operation_result && expected.schema == nullptr && expected.operation != nullptr)
    problems.push_back(
        {.code = codes::unexpected_reports, .help = "The operation declares no report.", .path = reports});
  return problems;
}

void reject_all(Claims& claims) {
  claims.rejected.clear();
  if (!claims.run.operation_result) return;
  OperationResult& reports = *claims.run.operation_result;
  for (auto& [host, entry] : reports.hosts) {
    entry = rejected_entry();
    claims.rejected.emplace_back(host);
  }
  if (!reports.global) return;
  reports.global = rejected_entry();
  claims.rejected.emplace_back();
}

/// In a consistent result that has both, the targets and the reporting hosts are the same.
Outline outline_of(Claims& claims, bool is_bare) {
  Outline outline{.targets = std::move(claims.target_places),
                  .entries = std::move(claims.entry_places),
                  .global = claims.global_place};
  rearrange(outline.targets, claims.targets.order());
  rearrange(outline.entries, claims.reporting_hosts.order());
  std::move(is_bare ? claims.reporting_hosts : claims.targets).move_into(outline);
  return outline;
}

Judgement unjudged(Diagnostic reason) { return {.verification = {.diagnostics = {std::move(reason)}}}; }

}  // namespace

Identity brief_identity_of(std::string_view text) {
  if (document_of(text) != Document::run_result) return {};
  const json::View run = unchecked_view(text);
  return {.operation = text_of(run["operation"]), .digest = text_of(run["schema_digest"])};
}

Identity identity_of(std::string_view text) {
  const json::View whole = unchecked_view(text);
  // It runs on past the reports, which are then not passed over to find their end.
  const json::View reports = document_of(text) == Document::run_result
                                 ? json::View(json::from_member(whole.text(), "operation_result"))
                                 : whole;
  Identity identity = brief_identity_of(text);
  identity.label = text_of(reports["schema"]);
  identity.scope = named<Scope>(reports["scope"].string());
  if (const json::View required = reports["required"]; required.exists()) identity.required = required.is_true();
  return identity;
}

Expectation expect(const Contract& contract, const Secrets& secrets) {
  return {.schema = &contract.schema,
          .declaration = &contract.declaration,
          .operation = contract.operation ? &*contract.operation : nullptr,
          .secrets = secrets};
}

std::vector<std::string_view> reviewed_names(const Expectation& expected) {
  std::vector<std::string_view> names;
  if (expected.operation != nullptr) names.emplace_back(*expected.operation);
  if (expected.declaration != nullptr) names.emplace_back(expected.declaration->schema);
  if (expected.schema != nullptr) names.emplace_back(expected.schema->digest());
  return names;
}

Diagnostic schema_has_changed() {
  return {.code = codes::schema_changed,
          .help =
              "The schema has changed since this result was made. Check it against the schema of that time, or run the "
              "operation again.",
          .path = "/schema_digest"};
}

Diagnostic only_reports() {
  return {
      .code = codes::not_a_result, .help = "This is a bare `operation_result`. Give the whole RunResult.", .path = ""};
}

Judgement judge(std::string_view text, const Expectation& expected) {
  if (auto refusal = json::refuse_input(text, limits::kInputBytes)) return unjudged(std::move(*refusal));
  Cursor cursor(text);
  Claims claims;
  const Document document = document_of(text);
  if (document == Document::run_result) {
    read_run(cursor, expected, claims);
  } else if (document == Document::operation_result) {
    read_reports(cursor, expected, claims);
  } else {
    cursor.reader.skip();
  }
  if (cursor.refusal) return unjudged(*cursor.refusal);
  if (!cursor.reader.finish()) return unjudged(cursor.reader.error());
  if (document == Document::neither) {
    return unjudged(
        {.code = codes::not_a_result,
         .help = "Expected a RunResult, as `playproof run` and `import` write, or the `operation_result` of one.",
         .path = ""});
  }

  Judgement judgement{.is_bare = document == Document::operation_result};
  if (!judgement.is_bare && !cursor.has_wrong_shape) check_agreement(cursor, claims);
  Diagnostics problems = contract_problems(expected, claims, judgement.is_bare);
  judgement.is_all_rejected = !problems.empty() || claims.all_rejected;
  if (judgement.is_all_rejected) reject_all(claims);
  const std::size_t room = std::min(cursor.problems.size(), limits::kDiagnosticsPerValue - problems.size());
  std::move(cursor.problems.begin(), cursor.problems.begin() + static_cast<std::ptrdiff_t>(room),
            std::back_inserter(problems));

  const bool consistent = problems.empty();
  judgement.verification = {
      .consistent = consistent,
      .complete = consistent && claims.run.operation_result && claims.run.operation_result->complete,
      .counts = claims.statuses,
      .diagnostics = std::move(problems),
      .evidence = consistent && !judgement.is_bare ? std::optional(claims.run.evidence) : std::nullopt};
  judgement.is_readable = !cursor.has_wrong_shape && cursor.faults == claims.report_faults;
  if (consistent && expected.locate) judgement.outline = outline_of(claims, judgement.is_bare);
  if (judgement.is_readable && (expected.keep || expected.locate)) {
    judgement.run = std::move(claims.run);
    judgement.rejected = std::move(claims.rejected);
  }
  return judgement;
}

Verification verdict_on(std::string_view text, const Expectation& expected) {
  Verification verification = judge(text, expected).verification;
  result::Redactor(expected.secrets).redact_places(verification.diagnostics);
  return verification;
}

}  // namespace playproof::verifier
