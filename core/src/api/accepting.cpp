#include <playproof/api/accepting.hpp>
#include <playproof/api/operations.hpp>
#include <playproof/duration.hpp>

#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "signature/acceptor.hpp"

namespace playproof::api {
namespace {

std::optional<ReaderTime> read_reader_time(std::string_view text) {
  constexpr std::size_t kDateAndTime = std::string_view("2026-03-01T09:30:00").size();
  const std::optional<Timestamp> time = parse_timestamp(text);
  const std::optional<Timestamp> on_the_wall = parse_timestamp(text::concat({text.substr(0, kDateAndTime), "Z"}));
  if (!time || !on_the_wall) return std::nullopt;
  return ReaderTime{*time, std::chrono::ceil<std::chrono::minutes>(*on_the_wall - *time)};
}

}  // namespace

Result<Acceptance> CompileAcceptance::answer() const {
  Acceptance acceptance{.revision = revision};
  if (signature) acceptance.signature.emplace(*signature);
  if (signers) acceptance.signers.emplace(*signers);
  if (max_age) acceptance.max_age = parse_duration(*max_age);
  if (max_age && !acceptance.max_age)
    return Diagnostic{.code = codes::invalid_argument, .help = "`maxAge` needs a number and a unit: 90m, 26h, 7d."};
  if (now) acceptance.now = read_reader_time(*now);
  if (now && !acceptance.now) {
    return Diagnostic{.code = codes::invalid_argument,
                      .help = "`now` needs a date, a time of day and a zone, as in 2026-03-01T09:30:00Z."};
  }
  return acceptance;
}

JsonText AcceptResult::answer() const {
  json::Writer out;
  signing::write_members(signing::accept_text(options.acceptance, result, options.secrets), consistent,
                         out.begin_object());
  return {out.end_object().take()};
}

AuditedVerification VerifyAndAudit::answer() const {
  Verification verification = verify(*contract, result, options.secrets);
  verification.acceptance = signing::accept_text(options.acceptance, result, options.secrets);
  return with_audit(std::move(verification), result);
}

}  // namespace playproof::api
