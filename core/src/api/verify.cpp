#include <playproof/api/runs.hpp>

#include <algorithm>
#include <utility>

#include "base/codes/documents.hpp"
#include "base/codes/general.hpp"
#include "base/codes/results.hpp"
#include "base/text.hpp"
#include "intake/checker.hpp"
#include "intake/contents.hpp"
#include "intake/embedded.hpp"
#include "intake/rule_files.hpp"
#include "intake/unpacker.hpp"
#include "signature/acceptor.hpp"

namespace playproof::api {
namespace {

bool has_code(const Verification& verification, std::string_view code) {
  return !verification.consistent && verification.diagnostics.front().code == code;
}

class Verifier {
 public:
  explicit Verifier(const VerifyRequest& request) : checker_(request.options), answer_{.audited = request.audit} {}

  Result<VerifyAnswer> answer_to(const VerifyRequest& request) && {
    if (Diagnostics problems = checker_.settle(); !problems.empty()) return problems;
    const Result<std::optional<std::string>> unpacked = intake::unpack(request.results);
    if (!unpacked) return unpacked.diagnostics();
    const std::string_view text = *unpacked ? std::string_view(**unpacked) : request.results;
    const Result<Done> added = intake::is_html_report(text)
                                   ? add_page(text)
                                   : add_file(text, check(request.results, request.signature_beside));
    if (!added) return added.diagnostics();
    return std::move(answer_);
  }

 private:
  const Acceptance& asked() const { return checker_.options().acceptance; }

  SignatureCheck check(std::string_view bytes, const std::optional<std::string>& own_signature) const {
    if (!asked().asks()) return {};
    return signing::check_for(asked(), bytes, asked().signature ? asked().signature : own_signature);
  }

  void add(std::string_view text, const SignatureCheck& signature) {
    Verification verification = checker_.verify(text);
    if (asked().asks())
      verification.acceptance =
          signing::accept(asked(), signature, signing::stamp_for(asked(), text), checker_.options().secrets);
    answer_.results.push_back(answer_.audited ? with_audit(std::move(verification), text)
                                              : AuditedVerification{std::move(verification)});
    checker_.redactor().redact_places(answer_.results.back().audit.findings);
  }

  Result<Done> add_file(std::string_view text, const SignatureCheck& signature) {
    // Nearly always there is one result, which then takes one pass.
    add(text, signature);
    Verification& whole = answer_.results.back().verification;
    if (!has_code(whole, codes::malformed_json) && !has_code(whole, codes::not_a_result)) return Done{};
    const intake::Contents contents = intake::contents_of(text);
    const bool has_results = !contents.results.empty();
    // Where intake finds nothing either, the parser's reason is the more exact.
    if (!has_results && (!contents.has_other_runs || !contents.refusal.empty())) return Done{};
    if (!contents.refusal.empty()) {
      whole.diagnostics = contents.refusal;
      return Done{};
    }
    if (contents.has_other_runs || !contents.is_json_alone) {
      return Diagnostic{.code = codes::wrong_file,
                        .help =
                            "This input holds a run, but is not a file of results alone. `playproof import` makes "
                            "one of it."};
    }
    answer_.results.pop_back();
    for (const std::string& result : contents.results) add(result, signature);
    return Done{};
  }

  Result<Done> add_page(std::string_view page) {
    const Result<intake::Embedded> embedded = intake::read_embedded(page);
    if (!embedded) return embedded.diagnostics();
    answer_.is_from_page = true;
    for (const std::string& contract : embedded->contracts) {
      InputReport report{.name = "the report", .kind = InputKind::contract};
      intake::shelve_files({{&report, contract}}, checker_.shelf());
    }
    for (const Original& result : embedded->results) {
      const Result<std::optional<std::string>> unpacked = intake::unpack(result.bytes);
      if (!unpacked) return unpacked.diagnostics();
      add(*unpacked ? **unpacked : result.bytes, check(result.bytes, result.signature));
    }
    return Done{};
  }

  intake::Checker checker_;
  VerifyAnswer answer_;
};

}  // namespace

Result<VerifyAnswer> verify(const VerifyRequest& request) {
  Result<VerifyAnswer> answer = Verifier(request).answer_to(request);
  if (!answer) return answer;
  const auto lacks_contract = [](const AuditedVerification& one) {
    return has_code(one.verification, codes::unknown_operation);
  };
  if (std::all_of(answer->results.begin(), answer->results.end(), lacks_contract))
    return answer->results.front().verification.diagnostics;
  return answer;
}

std::string to_json(const VerifyAnswer& answer) {
  std::vector<std::string> lines;
  lines.reserve(answer.results.size());
  for (const AuditedVerification& one : answer.results)
    lines.push_back(answer.audited ? playproof::to_json(one) : playproof::to_json(one.verification));
  return text::join(lines, "\n");
}

std::string to_text(const VerifyAnswer& answer, TextStyle style) {
  std::string out;
  std::size_t number = 0;
  for (const AuditedVerification& one : answer.results) {
    if (answer.results.size() > 1) out += text::concat({"result ", std::to_string(++number), ": "});
    out += answer.audited ? playproof::to_text(one, style) : playproof::to_text(one.verification, style);
  }
  if (answer.is_from_page)
    out += "This is about the data in the report. Its page was not checked, and could show anything.\n";
  return out;
}

Exit exit_code(const VerifyAnswer& answer) {
  Exit worst = Exit::accepted;
  for (const AuditedVerification& one : answer.results) worst = std::max(worst, playproof::exit_code(one.verification));
  return worst;
}

}  // namespace playproof::api
