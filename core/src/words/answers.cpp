#include <playproof/words.hpp>

#include "base/codes/general.hpp"
#include "base/codes/results.hpp"
#include "base/text.hpp"
#include "words/style.hpp"

namespace playproof {

using words::paint;
using words::Tone;

namespace {

std::string describe_evidence(EvidenceLevel level) {
  constexpr std::array<std::string_view, kNames<EvidenceLevel>.size()> kSeen = {
      "publications and final statistics were seen", "publications were seen, but no final statistics to confirm them",
      "only the recap was seen"};
  return text::concat({"evidence: ", name_of(level), " (", kSeen[static_cast<std::size_t>(level)], ")\n"});
}

std::string describe_consistency(const Verification& verification, TextStyle style) {
  if (!verification.consistent) {
    return text::concat({paint(checkable(verification) ? codes::inconsistent : "not checked", Tone::bad, style), "\n",
                         to_text(verification.diagnostics, style)});
  }
  const std::string verdict = paint("consistent", Tone::good, style);
  const std::string evidence = verification.evidence ? describe_evidence(*verification.evidence) : "";
  if (verification.counts.total() == 0) return text::concat({verdict, ": it holds no reports\n", evidence});
  return text::concat({verdict,
                       verification.complete ? " and complete" : ", but " + paint("not complete", Tone::warning, style),
                       ": ", words::describe(verification.counts), "\n", evidence});
}

std::string describe_acceptance(const Verification& verification, TextStyle style) {
  const AcceptanceCheck& check = verification.acceptance;
  if (!check.is_worth_telling()) return "";
  return text::concat(
      {words::describe(check.signature, style), "\n",
       verification.accepted() ? paint("accepted", Tone::good, style) : paint("not accepted", Tone::bad, style), "\n",
       to_text(check.refusals, style)});
}

}  // namespace

std::string to_text(const Diagnostics& diagnostics, TextStyle style) {
  std::string out;
  for (const std::string& line : words::describe(diagnostics, style)) out += line + "\n";
  return out;
}

std::string to_text(const Validation& validation, TextStyle style) {
  if (validation.valid) return paint("valid", Tone::good, style) + "\n";
  return text::concat({paint("invalid", Tone::bad, style), "\n", to_text(validation.diagnostics, style)});
}

std::string to_text(const Verification& verification, TextStyle style) {
  return describe_consistency(verification, style) + describe_acceptance(verification, style);
}

std::string to_text(const Catalog& catalog, TextStyle style) {
  std::string out;
  for (const Operation& operation : catalog.operations) {
    std::string report = "no report";
    if (operation.contract) {
      const Declaration& declared = operation.contract->declaration;
      report = text::concat(
          {declared.schema, ", ", name_of(declared.scope), declared.required ? ", required" : ", optional"});
    }
    out += text::concat({paint(operation.name, Tone::strong, style), "  ", paint(report, Tone::faint, style), "\n"});
    if (operation.description) out += text::concat({"  ", text::printable(text::trim(*operation.description)), "\n"});
  }
  return out.empty() ? "The catalog has no operations.\n" : out;
}

Exit exit_code(const Validation& validation) {
  if (validation.valid) return Exit::accepted;
  return validation.diagnostics.front().code == codes::input_too_large ? Exit::could_not_check : Exit::rejected;
}

Exit exit_code(const Verification& verification) {
  if (verification.accepted()) return Exit::accepted;
  return checkable(verification) ? Exit::rejected : Exit::could_not_check;
}

Exit exit_code(const RunResult& result) {
  return result.status == RunStatus::succeeded ? Exit::accepted : Exit::rejected;
}

}  // namespace playproof
