#include "stream/recorder.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "json/writer.hpp"
#include "reconcile/redaction.hpp"
#include "stream/fields.hpp"

namespace playproof::stream {
namespace {

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

bool names_action(std::string_view kind) { return kind == "begin" || kind == "result"; }

std::string quote_or_none(const std::optional<std::string>& text) {
  return text ? json::quote(*text) : std::string(kNone);
}

}  // namespace

Recorder::Recorder(const Header& header, Secrets secrets) : secrets_(std::move(secrets)) {
  writer_.add(kRecordingKind, format_header(header));
}

void Recorder::add(const Frame& frame, const reconciler::Diagnosis& diagnosis) {
  const std::string_view kind = frame.kind;
  if (kind == "report" || kind == "chunk" || kind == "oversize" || kind == "end") return;
  if (kind == "symptoms") return add_diagnosis(diagnosis);
  const bool has_free_text = kind == "play" || kind == "task" || kind == "groups" || names_action(kind);
  if (has_free_text && secrets_.matcher() != nullptr) return writer_.add(kind, redacted(frame));
  writer_.add(kind, frame.fields);
}

void Recorder::add_diagnosis(const reconciler::Diagnosis& diagnosis) {
  const std::string code = diagnosis.code ? std::to_string(*diagnosis.code) : std::string(kNone);
  writer_.add("diagnosis", text::concat({name_of(diagnosis.cause), " ", code, diagnosis.began ? " began" : "",
                                         diagnosis.from_module ? " from_module" : "",
                                         diagnosis.without_text ? " without_text" : ""}));
}

std::string Recorder::redacted(const Frame& frame) const {
  Fields fields(frame.fields);
  std::vector<std::string> kept;
  const bool has_action = names_action(frame.kind);
  if (has_action || frame.kind == "groups") kept.push_back(json::quote(fields.text()));  // A host's name is no secret.
  while (!fields.rest().empty()) {
    if (!fields.rest().starts_with('"')) {
      kept.emplace_back(fields.word());
      continue;
    }
    const std::string text = fields.text();
    kept.push_back(json::quote(has_action ? reconciler::safe_action(text, secrets_)
                                          : reconciler::without_secrets(text, secrets_)));
  }
  return text::join(kept, " ");
}

std::string Recorder::finish(const reconciler::Evidence& evidence, const RunResult& result, bool ended,
                             const Trailer& trailer) {
  if (const std::optional<OperationResult>& reports = result.operation_result) {
    if (reports->global) add_slot(kNone, evidence.global, *reports->global, reports->schema);
    for (const reconciler::Host& host : evidence.hosts) {
      const auto entry = reports->hosts.find(host.name);
      if (entry != reports->hosts.end()) add_slot(json::quote(host.name), host.slot, entry->second, reports->schema);
    }
  }
  if (ended) writer_.add("end", "");
  writer_.add(kTrailerKind, format_trailer(trailer));
  return writer_.take();
}

void Recorder::add_slot(std::string_view slot_field, const reconciler::Slot& slot, const Entry& entry,
                        std::string_view label) {
  if (entry.data) {
    json::Writer envelope;
    envelope.begin_object().member("protocol", kPublisherProtocol).member("schema", label);
    add_report(slot_field, envelope.key("data").raw(*entry.data).end_object().take());
  } else if (slot.verdict) {
    add_verdict(slot_field, *slot.verdict);
  }
}

void Recorder::add_report(std::string_view slot_field, std::string_view envelope) {
  writer_.add("report", text::concat({slot_field, " ", std::to_string(envelope.size())}));
  while (!envelope.empty()) {
    std::size_t size = std::min(envelope.size(), limits::kChunkBytes);
    while (size < envelope.size() && continues_character(envelope[size])) --size;
    writer_.add("chunk", envelope.substr(0, size));
    envelope.remove_prefix(size);
  }
}

void Recorder::add_verdict(std::string_view slot_field, const contract::EnvelopeVerdict& verdict) {
  writer_.add(
      "verdict",
      text::concat({slot_field, verdict.over_limit ? " over_limit" : "", verdict.not_envelope ? " not_envelope" : "",
                    verdict.holds_secret ? " holds_secret" : "", verdict.breaks_schema ? " breaks_schema" : ""}));
  for (const Diagnostic& finding : verdict.diagnostics) {
    writer_.add("finding", text::concat({json::quote(finding.code), " ", json::quote(finding.help), " ",
                                         quote_or_none(finding.path), " ", quote_or_none(finding.schema_path)}));
  }
}

}  // namespace playproof::stream
