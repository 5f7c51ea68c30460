#include "operations/auditor.hpp"

#include <playproof/limits.hpp>
#include <playproof/operations.hpp>

#include <algorithm>

#include "base/codes/operations.hpp"
#include "base/text.hpp"
#include "json/view.hpp"
#include "operations/reports.hpp"
#include "words/style.hpp"

namespace playproof {
namespace operations {

bool claims_something(Value field) { return field.is_true() || field.integer() > 0 || !field.children().empty(); }

void Auditor::require(bool holds, const char* code, std::string_view field, std::string_view duty) {
  if (holds || findings_.size() == limits::kDiagnosticsPerValue) return;
  findings_.push_back(
      {.code = code, .help = text::concat({"`", field, "` must ", duty, "."}), .path = json::pointer_to(row_, field)});
}

void Auditor::for_rows(std::string_view list, void (*rules)(Auditor& auditor, Value row)) {
  std::size_t index = 0;
  for (const Value row : data_[list].children()) {
    row_ = json::pointer_to(json::pointer_to("", list), index++);
    rules(*this, row);
  }
  row_.clear();
}

void Auditor::require_unique(std::string_view lists) {
  for (const std::string_view list : split(lists, " ")) {
    require(data_[list].names().size() == data_[list].children().size(), codes::duplicate_name, list,
            "hold each name once, and no empty one");
  }
}

void Auditor::require_subset(std::string_view part, std::string_view whole) {
  const Names some = data_[part].names();
  const Names all = data_[whole].names();
  require(std::includes(all.begin(), all.end(), some.begin(), some.end()), codes::not_a_subset, part,
          text::concat({"be a subset of `", whole, "`"}));
}

void Auditor::require_count(std::string_view field, std::size_t count) {
  require(data_[field].integer() == static_cast<std::int64_t>(count), codes::count_mismatch, field,
          "equal the number of items that it counts");
}

void Auditor::require_nothing_in_check_mode(std::string_view fields) {
  if (data_["mode"].text() != "check") return;
  for (const std::string_view field : split(fields, " ")) {
    require(!claims_something(data_[field]), codes::claim_in_check_mode, field, "claim no action in check mode");
  }
}

}  // namespace operations

namespace {

void add_host(std::string_view host, Audit one, Audit& all) {
  all.audited += one.audited;
  for (Diagnostic& finding : one.findings) {
    finding.host = host;
    all.findings.push_back(std::move(finding));
  }
}

}  // namespace

Result<Audit> audit_report(std::string_view schema_name, std::string_view data, std::optional<bool> check_mode) {
  const operations::Report* report = operations::find_report(schema_name);
  if (report == nullptr) return Audit{};
  const Result<Json> tree = json::parse(data);
  if (!tree) return tree.diagnostics();
  const operations::Value value(*tree);
  operations::Auditor auditor(value);
  const std::string_view mode = value["mode"].text();
  auditor.require(mode.empty() || !check_mode || *check_mode == (mode == "check"), codes::mode_mismatch, "mode",
                  "agree with the result's `check_mode`");
  if (report->audit != nullptr) report->audit(auditor, value);
  return Audit{.audited = 1, .findings = auditor.take()};
}

Result<Audit> audit_result(std::string_view result) {
  if (auto refusal = json::refuse_input(result, limits::kInputBytes)) return *std::move(refusal);
  json::Reader reader(result);
  const json::View whole(reader.skip());
  if (!reader.finish()) return reader.error();
  const Diagnostic not_a_result{.code = codes::invalid_input, .help = "This is not a result. Verify it first."};
  if (!whole.is_object()) return not_a_result;
  const json::View nested = whole["operation_result"];
  const json::Object reports(nested.is_object() ? nested : whole);
  const std::string schema = reports["schema"].string();
  const json::View mode = reports["check_mode"];
  const auto check_mode = mode.kind() == json::Kind::boolean ? std::optional(mode.is_true()) : std::nullopt;

  Audit audit;
  if (operations::find_report(schema) == nullptr) return audit;
  for (const auto& [host, entry] : reports["hosts"].members()) {
    if (!entry["status"].is_string()) return not_a_result;
    const json::View data = entry["data"];
    if (entry["status"].string() != name_of(EntryStatus::available) || !data.exists()) continue;
    Result<Audit> one = audit_report(schema, data.text(), check_mode);
    if (!one) return one;
    add_host(host, *std::move(one), audit);
  }
  return audit;
}

Result<Audit> audit_run(const CheckedRun& run) {
  Audit audit;
  const std::optional<OperationResult>& reports = run.result().operation_result;
  if (!reports || !run.check().data_checked) return audit;
  for (const auto& [host, entry] : reports->hosts) {
    if (!entry.data) continue;
    Result<Audit> one = audit_report(reports->schema, *entry.data, reports->check_mode);
    if (!one) return one;
    add_host(host, *std::move(one), audit);
  }
  return audit;
}

AuditedVerification with_audit(Verification verification, std::string_view result) {
  AuditedVerification answer{.verification = std::move(verification)};
  if (!answer.verification.consistent || answer.verification.acceptance.refused()) return answer;
  if (Result<Audit> audit = audit_result(result)) answer.audit = *std::move(audit);
  return answer;
}

std::string to_json(const Audit& audit) {
  json::Writer out;
  return out.begin_object().member("audited", audit.audited).member("findings", audit.findings).end_object().take();
}

std::string to_json(const AuditedVerification& answer) {
  std::string both = to_json(answer.verification);
  both.back() = ',';
  return both.append(to_json(answer.audit), 1);
}

std::string to_text(const Audit& audit, TextStyle style) {
  if (audit.audited == 0) return "audit: no available report of a bundled schema\n";
  const std::string findings = text::count_of(audit.findings.size(), "finding");
  return text::concat(
      {"audit: ", words::paint(findings, audit.findings.empty() ? words::Tone::good : words::Tone::warning, style),
       " in ", text::count_of(audit.audited, "report"), "\n", to_text(audit.findings, style)});
}

std::string to_text(const AuditedVerification& answer, TextStyle style) {
  return to_text(answer.verification, style) + (answer.verification.consistent ? to_text(answer.audit, style) : "");
}

}  // namespace playproof
