#include <playproof/api/runs.hpp>

#include <algorithm>
#include <utility>

#include "base/codes/documents.hpp"
#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "intake/checker.hpp"
#include "intake/unpacker.hpp"

namespace playproof::api {
namespace {

/// Cuts the text after each JSON object that ends its line and is followed by another.
std::vector<std::string_view> results_in(std::string_view text) {
  std::vector<std::string_view> results;
  for (;;) {
    json::Reader reader(text);
    reader.skip();
    if (reader.failed()) break;
    const auto length = static_cast<std::size_t>(reader.position() - text.data());
    const std::size_t next = text.find_first_not_of(" \t\r\n", length);
    if (next == std::string_view::npos || text.find_first_of("\r\n", length) > next ||
        !json::without_byte_order_mark(text.substr(next)).starts_with('{'))
      break;
    results.push_back(text.substr(0, length));
    text.remove_prefix(next);
  }
  results.push_back(text);
  return results;
}

bool has_code(const Verification& verification, std::string_view code) {
  return !verification.consistent && verification.diagnostics.front().code == code;
}

}  // namespace

Result<VerifyAnswer> verify(const VerifyRequest& request) {
  intake::Checker checker(request.options);
  if (Diagnostics problems = checker.shelf().settle(); !problems.empty()) return problems;
  const Result<std::optional<std::string>> unpacked = intake::unpack(request.results);
  if (!unpacked) return unpacked.diagnostics();
  const std::string_view results = *unpacked ? std::string_view(**unpacked) : request.results;
  VerifyAnswer answer{.audited = request.audit};
  const auto add = [&](std::string_view text) {
    Verification verification = checker.verify(text);
    answer.results.push_back(request.audit ? with_audit(std::move(verification), text)
                                           : AuditedVerification{std::move(verification)});
    checker.redactor().redact_places(answer.results.back().audit.findings);
  };
  // Nearly always there is one result, which then takes one pass.
  add(results);
  if (has_code(answer.results.front().verification, codes::malformed_json)) {
    answer.results.clear();
    for (const std::string_view text : results_in(results)) add(text);
  }
  const auto lacks_contract = [](const AuditedVerification& one) {
    return has_code(one.verification, codes::unknown_operation);
  };
  if (std::all_of(answer.results.begin(), answer.results.end(), lacks_contract))
    return answer.results.front().verification.diagnostics;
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
  return out;
}

Exit exit_code(const VerifyAnswer& answer) {
  Exit worst = Exit::accepted;
  for (const AuditedVerification& one : answer.results) worst = std::max(worst, playproof::exit_code(one.verification));
  return worst;
}

}  // namespace playproof::api
