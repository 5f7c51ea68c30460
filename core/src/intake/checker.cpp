#include "intake/checker.hpp"

#include <playproof/collector.hpp>

#include <algorithm>
#include <utility>

#include "base/codes/imports.hpp"
#include "base/codes/results.hpp"
#include "base/codes/signatures.hpp"
#include "base/text.hpp"
#include "intake/rejection.hpp"
#include "signature/acceptor.hpp"
#include "stream/replay.hpp"

namespace playproof::intake {
namespace {

using verifier::Identity;

bool needs_contract(const Identity& identity) { return identity.operation || identity.label; }

void note_weaknesses(reconciler::Evidence& evidence, bool has_contract) {
  if (!evidence.accounted && (!evidence.not_started || evidence.source != Source::console)) {
    evidence.diagnostics.push_back(
        {.code = codes::run_cut_short,
         .help = "The source has no final recap for this run: it was killed, stopped by an error or is still going, or "
                 "the file is cut. Hosts that it had not yet come to are not listed."});
  }
  if (evidence.level == EvidenceLevel::counters && has_contract) {
    evidence.diagnostics.push_back(
        {.code = codes::counters_only,
         .help = "A console log cannot show where a report came from, so every report is indeterminate. Import runner "
                 "events or ansible.posix.json output, or use `playproof run`."});
  }
}

/// One line, with its start and its end: a command's output mostly ends with the reason.
std::string shortened(std::string_view message) {
  constexpr std::size_t kHalf = 140;
  std::string line;
  for (const char c : text::trim(message)) {
    const bool is_space = c == ' ' || c == '\t' || c == '\n' || c == '\r';
    if (!is_space || !line.ends_with(' ')) line += is_space ? ' ' : c;
  }
  if (line.size() <= 2 * kHalf) return line;
  const auto character_start = [&line](std::size_t at) {
    while (at > 0 && (line[at] & 0xC0) == 0x80) --at;
    return at;
  };
  return line.substr(0, character_start(kHalf)) + " [...] " + line.substr(character_start(line.size() - kHalf));
}

/// Undoes one level of escapes, as Python's `repr` writes them.
std::string without_backslashes(std::string_view message) {
  constexpr std::string_view kEscaped = "\\'\"nrt";
  constexpr std::string_view kMeant = "\\'\"\n\r\t";
  std::string plain;
  for (std::size_t at = 0; at < message.size(); ++at) {
    const bool escapes = message[at] == '\\' && at + 1 < message.size();
    const std::size_t which = escapes ? kEscaped.find(message[at + 1]) : std::string_view::npos;
    plain += which == std::string_view::npos ? message[at] : kMeant[which];
    if (which != std::string_view::npos) ++at;
  }
  return plain;
}

/// Undoes the two ways in which a shell's command has a single quote within single quotes.
std::string without_shell_quotes(std::string_view message) {
  constexpr std::string_view kQuoted = R"('"'"')";
  constexpr std::string_view kEscaped = R"('\'')";
  std::string plain;
  while (!message.empty()) {
    plain += message.front();
    std::size_t length = message.starts_with(kQuoted) ? kQuoted.size() : 1;
    if (message.starts_with(kEscaped)) length = kEscaped.size();
    message.remove_prefix(length);
  }
  return plain;
}

/// A message may quote a value, and be quoted in turn.
void redact_quoted(std::string& message, const Secrets& secrets) {
  constexpr int kDeepestQuoting = 4;
  std::string plain = message;
  for (int depth = 0; depth <= kDeepestQuoting; ++depth) {
    if (secrets.occur_in(plain) || secrets.occur_in(without_shell_quotes(plain))) {
      message = "[REDACTED]";
      return;
    }
    if (plain.find('\\') == std::string::npos) return;
    plain = without_backslashes(plain);
  }
}

/// Secrets are looked for before a message is cut, and again in what is left.
void make_showable(std::string& message, const Secrets& secrets) {
  redact_quoted(message, secrets);
  message = shortened(message);
  redact_quoted(message, secrets);
}

std::optional<Contract> contract_used(const Rule& rule, const RunResult& run) {
  if (!rule.loose_schema || rule.contract || !run.operation_result) return rule.contract;
  const OperationResult& reports = *run.operation_result;
  return Contract{{reports.schema, reports.scope, reports.required}, *rule.loose_schema};
}

/// Events can be spread over files, so no one file's signature speaks for a run that is made of them.
Seal unsealed() {
  return {.signature = {.diagnostics = {{.code = codes::signature_absent,
                                         .help = "Only a stored result can be signed, and this run was read from a log "
                                                 "or from events. `playproof import` makes a result to sign."}}}};
}

/// What is left says of which kind the run was, so that a question about such runs still compiles.
RunResult without_claims(RunResult run) {
  RunResult left{.operation = std::move(run.operation), .source = run.source, .evidence = EvidenceLevel::counters};
  if (!run.operation_result) return left;
  OperationResult& reports = left.operation_result.emplace(*std::move(run.operation_result));
  reports.complete = false;
  reports.hosts.clear();
  reports.global.reset();
  return left;
}

}  // namespace

std::optional<std::string> published_label(const reconciler::Evidence& evidence) {
  const auto label_in = [](const reconciler::Slot& slot) {
    return slot.envelope.empty() ? std::nullopt : verifier::identity_of(slot.envelope).label;
  };
  for (const reconciler::Host& host : evidence.hosts) {
    if (auto label = label_in(host.slot)) return label;
  }
  return label_in(evidence.global);
}

Diagnostics Checker::why_unchecked(const Identity& identity) const {
  Identity safe = identity;
  if (safe.operation) redactor_.redact_text(*safe.operation);
  return shelf_.why_none(safe);
}

std::pair<Identity, Choice> Checker::choose_for(std::string_view stored) {
  Identity identity = verifier::brief_identity_of(stored);
  if (const Choice choice = shelf_.choose(identity); choice.by_operation) return {identity, choice};
  identity = verifier::identity_of(stored);
  return {identity, shelf_.choose(identity)};
}

Verification Checker::verify(std::string_view text) {
  const auto [identity, choice] = choose_for(text);
  Verification verification = verifier::verdict_on(text, choice.expectation(options_.secrets));
  if (verification.consistent && choice.rule == nullptr && needs_contract(identity))
    return {.diagnostics = why_unchecked(identity)};
  return verification;
}

Result<CheckedRun> Checker::check_stored(std::string_view text, const std::string& input, const Seal& seal) {
  const auto [identity, choice] = choose_for(text);
  verifier::Expectation expected = choice.expectation(options_.secrets);
  const bool has_changed =
      expected.schema != nullptr && identity.digest && identity.digest != expected.schema->digest();
  // A catalog that merely lies at hand may have moved on. That is no evidence against the run.
  const bool is_excused = has_changed && !choice.rule->named;
  if (is_excused) expected = {.secrets = options_.secrets};
  expected.keep = true;
  verifier::Judgement judgement = verifier::judge(text, expected);
  if (!checkable(judgement.verification)) return judgement.verification.diagnostics;

  CheckedRun run(RunResult{});
  run.form_ = !judgement.is_readable ? CheckedRun::Form::unreadable
              : judgement.is_bare    ? CheckedRun::Form::reports
                                     : CheckedRun::Form::run;
  RunCheck& check = run.check_;
  check = {.holds = judgement.verification.consistent, .input = input, .data_checked = !is_excused, .stored = true};
  check.state = check.holds ? CheckState::consistent : CheckState::inconsistent;
  if (has_changed && (is_excused ? check.holds : judgement.is_readable)) check.state = CheckState::schema_changed;
  mark_rejections(judgement, check);
  check.diagnostics = std::move(judgement.verification.diagnostics);
  if (is_excused && judgement.is_readable) check.diagnostics.push_back(verifier::schema_has_changed());
  run.unfinished_result() = std::move(judgement.run);
  return conclude(std::move(run), choice, identity, seal);
}

Result<CheckedRun> Checker::check_recording(std::string_view text, const std::string& input, const Seal& seal) {
  const ReplayOptions replay{.secrets = options_.secrets,
                             .operation = options_.operation,
                             .exit_code = options_.exit_code,
                             .meta = options_.meta};
  Identity identity;
  if (const std::optional<stream::Header> header = stream::header_of(text)) {
    identity = {.operation = header->operation, .digest = header->schema_digest};
    if (header->declaration) identity.label = header->declaration->substr(0, header->declaration->find(' '));
  }
  const Choice choice = shelf_.choose(identity);
  const Rule* rule = choice.rule;
  if (rule == nullptr && needs_contract(identity)) {
    if (shelf_.has_catalog()) return why_unchecked(identity);
    return Diagnostic{.code = codes::contract_needed,
                      .help = "The input is a recording. Give the contract or the catalog that it was made with."};
  }
  Catalog catalog;
  if (rule != nullptr && rule->operation) catalog.operations.push_back({.name = *rule->operation});
  Result<RunResult> result =
      rule != nullptr && rule->contract ? reconcile(*rule->contract, text, replay) : reconcile(catalog, text, replay);
  if (!result) return result.diagnostics();
  CheckedRun run = conclude_own(*std::move(result), choice, input, seal);
  run.check_.stored = true;
  return run;
}

CheckedRun Checker::check_evidence(reconciler::Evidence& evidence, const std::string& input) {
  const Choice choice = shelf_.choose({.label = published_label(evidence)});
  const std::optional<Contract> contract = choice.rule != nullptr ? choice.rule->contract : std::nullopt;
  const std::optional<Scope> scope = contract ? std::optional(contract->declaration.scope) : std::nullopt;
  evidence.level = std::max(evidence.level, result::strongest_evidence(evidence.source, scope));
  evidence.operation = options_.operation;
  for (const auto& [key, value] : options_.meta) evidence.meta[key] = value;
  note_weaknesses(evidence, contract.has_value());
  CheckedRun run = conclude_own(reconciler::judge(evidence, contract, options_.secrets), choice, input, unsealed());
  if (evidence.log && !run.check_.acceptance.refused()) {
    LogPart& log = run.check_.log.emplace(*std::move(evidence.log));
    for (auto& [line, message] : log.messages) make_showable(message, options_.secrets);
    make_showable(log.error, options_.secrets);
  }
  return run;
}

/// For a result that the reconciler has just made, which is consistent with the contract that it was made under.
CheckedRun Checker::conclude_own(RunResult result, const Choice& choice, const std::string& input, const Seal& seal) {
  const Identity identity{.operation = result.operation};
  if (result.version >= ResultVersion::v1_1 && !result.started_at && !result.finished_at)
    result.started_at = result.finished_at = options_.time;
  CheckedRun run(std::move(result));
  run.check_ = {.state = CheckState::consistent, .input = input, .data_checked = true};
  return conclude(std::move(run), choice, identity, seal);
}

/// Takes out what the reader did not accept, cannot read or must not see. The original stays only if nothing goes.
void Checker::settle_content(CheckedRun& run, const Choice& choice, const Seal& seal) {
  RunCheck& check = run.check_;
  RunResult& result = run.unfinished_result();
  check.acceptance = signing::accept(options_.acceptance, seal.signature,
                                     {result.revision, result.started_at, result.finished_at}, options_.secrets);
  if (check.acceptance.refused()) {
    check.holds = false;
    check.rejected.clear();
    check.global_rejected = false;
    result = without_claims(std::move(result));
  }
  const bool may_stay = seal.original && check.holds && result.version <= options_.result_version;
  const bool has_secrets = options_.secrets.matcher() != nullptr;
  const std::optional<RunResult> before = may_stay && has_secrets ? std::optional(result) : std::nullopt;
  limit_to_version(result, options_.result_version);
  redactor_.redact(result, verifier::reviewed_names(choice.expectation({})), options_.keep_host_names);
  if (may_stay && (!before || before == result)) check.original = seal.original;
}

CheckedRun Checker::conclude(CheckedRun run, const Choice& choice, const Identity& identity, const Seal& seal) {
  RunCheck& check = run.check_;
  check.secrets = options_.secrets;
  if (choice.rule == nullptr && check.state == CheckState::consistent && needs_contract(identity)) {
    check.state = CheckState::not_checked;
    check.diagnostics = why_unchecked(identity);
    check.diagnostics.front().code = codes::not_checked;
  }
  settle_content(run, choice, seal);
  if (choice.rule != nullptr) {
    check.contract = contract_used(*choice.rule, run.result());
    check.contract_origin = choice.rule->origin;
  }
  check.data_checked &= check.contract.has_value();
  redactor_.redact_text(check.input);
  redactor_.redact_text(check.contract_origin);
  redactor_.redact_places(check.diagnostics);
  for (std::string host : std::exchange(check.rejected, {})) {
    redactor_.redact_host(host);
    check.rejected.insert(std::move(host));
  }
  return run;
}

}  // namespace playproof::intake
