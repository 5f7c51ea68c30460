#include "signature/acceptor.hpp"

#include <playproof/duration.hpp>

#include <utility>

#include "base/codes/signatures.hpp"
#include "base/text.hpp"
#include "json/lexer.hpp"
#include "json/view.hpp"
#include "result/redaction.hpp"

namespace playproof::signing {
namespace {

Diagnostics why_not_trusted(const SignatureCheck& signature) {
  if (signature.status != SignatureStatus::absent || !signature.diagnostics.empty()) return signature.diagnostics;
  return {{.code = codes::signature_absent,
           .help = "The run is not signed, or its signature was not given. That of FILE belongs in FILE.sig."}};
}

std::optional<Diagnostic> why_other_revision(const std::string& wanted, const Stamp& stamp) {
  if (stamp.revision == wanted) return std::nullopt;
  if (!stamp.revision) {
    return Diagnostic{.code = codes::revision_absent,
                      .help = "The run has no revision. Only `playproof run OPERATION` records one."};
  }
  return Diagnostic{.code = codes::revision_differs,
                    .help = text::is_sha256_label(wanted)
                                ? "The run was made from another revision of its playbook, roles or schema."
                                : "The revision that was asked for is none: `playproof prepare` prints `sha256:` and "
                                  "64 hexadecimal digits."};
}

std::optional<Diagnostic> why_not_fresh(const Acceptance& asked, const Stamp& stamp) {
  const std::optional<Timestamp> time = stamp.finished_at ? stamp.finished_at : stamp.started_at;
  if (!time || !asked.now) {
    return Diagnostic{.code = codes::age_unknown,
                      .help = time ? "The run's age cannot be told, because `now` was not given."
                                   : "The run does not say when it was, so its age cannot be told."};
  }
  const auto age = asked.now->time - *time;
  const std::string span = format_duration(std::chrono::ceil<std::chrono::seconds>(std::chrono::abs(age)));
  if (age < -kClockSkew) {
    return Diagnostic{.code = codes::age_unknown,
                      .help = text::concat({"The run's time is ", span, " in the future. Check both clocks."})};
  }
  if (age <= asked.max_age) return std::nullopt;
  return Diagnostic{
      .code = codes::run_too_old,
      .help = text::concat({"The run is ", span, " old, and only ",
                            format_duration(asked.max_age.value_or(std::chrono::seconds(0))), " is allowed."})};
}

void redact(AcceptanceCheck& check, const Secrets& secrets) {
  result::Redactor redactor(secrets);
  for (std::optional<std::string>* name : {&check.signature.principal, &check.signature.fingerprint}) {
    if (*name) redactor.redact_text(**name);
  }
  redactor.redact_places(check.signature.diagnostics);
  redactor.redact_places(check.refusals);
}

}  // namespace

Stamp stamp_for(const Acceptance& asked, std::string_view result) {
  if (!asked.revision && !asked.max_age) return {};
  const json::View run(text::trim(json::without_byte_order_mark(result)));
  const json::View revision = run["revision"];
  return {.revision = revision.is_string() ? std::optional(revision.string()) : std::nullopt,
          .started_at = parse_timestamp(run["started_at"].string()),
          .finished_at = parse_timestamp(run["finished_at"].string())};
}

SignatureCheck check_for(const Acceptance& asked, std::string_view bytes, const std::optional<std::string>& signature) {
  return signature ? check_signature(bytes, *signature, asked.signers, asked.now) : SignatureCheck();
}

AcceptanceCheck accept(const Acceptance& asked, SignatureCheck signature, const Stamp& stamp, const Secrets& secrets) {
  AcceptanceCheck check{.asked = asked.asks(), .signature = std::move(signature)};
  if (asked.asks_for_signature() && check.signature.status != SignatureStatus::trusted)
    check.refusals = why_not_trusted(check.signature);
  if (const auto reason = asked.revision ? why_other_revision(*asked.revision, stamp) : std::nullopt)
    check.refusals.push_back(*reason);
  if (const auto reason = asked.max_age ? why_not_fresh(asked, stamp) : std::nullopt) check.refusals.push_back(*reason);
  redact(check, secrets);
  return check;
}

AcceptanceCheck accept_text(const Acceptance& asked, std::string_view result, const Secrets& secrets) {
  if (!asked.asks()) return {};
  return accept(asked, check_for(asked, result, asked.signature), stamp_for(asked, result), secrets);
}

void write_members(const AcceptanceCheck& check, bool holds, json::Writer& out) {
  if (!check.is_worth_telling()) return;
  out.member("accepted", holds && !check.refused()).key("signature").raw(to_json(check.signature));
  out.member("refusals", check.refusals);
}

}  // namespace playproof::signing
