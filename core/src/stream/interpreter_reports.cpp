// The frames that carry a slot's report, or a recording's verdict in its place.

#include "stream/interpreter.hpp"

namespace playproof::stream {

using reconciler::Slot;

std::optional<std::string_view> Interpreter::slot_name(Fields& fields) {
  if (fields.flag(kNone)) return std::nullopt;
  return fields.text(host_scratch_);
}

Slot& Interpreter::slot(std::optional<std::string_view> host) { return host ? seen(*host).slot : evidence_.global; }

Slot* Interpreter::vacant_slot(std::optional<std::string_view> host) {
  // A refused frame must have no effect, so this adds no host.
  if (host && evidence_.hosts.find(*host) == nullptr) return nullptr;
  Slot& found = host ? evidence_.hosts[*host].slot : evidence_.global;
  return found.envelope.empty() && !found.verdict ? &found : nullptr;
}

bool Interpreter::on_final(Fields& fields) {
  const std::optional<std::string_view> host = slot_name(fields);
  const bool same = fields.flag("same");
  if ((!same && !fields.flag("different")) || !fields.done()) return false;
  slot(host).final = same ? reconciler::Final::same : reconciler::Final::different;
  return true;
}

bool Interpreter::on_report(Fields& fields) {
  filling_ = vacant_slot(slot_name(fields));
  const std::size_t bytes = fields.number();
  if (!fields.done() || filling_ == nullptr || bytes == 0 || bytes > kPayloadBytes) return false;
  filling_->envelope.reserve(bytes);
  awaited_bytes_ = bytes;
  return true;
}

bool Interpreter::on_chunk(Fields& fields) {
  const std::string_view data = fields.rest();
  if (data.empty() || data.size() > limits::kChunkBytes || data.size() > awaited_bytes_) return false;
  filling_->envelope.append(data);
  awaited_bytes_ -= data.size();
  return true;
}

bool Interpreter::on_oversize(Fields& fields) {
  Slot* vacant = vacant_slot(slot_name(fields));
  if (!fields.done() || vacant == nullptr) return false;
  vacant->verdict.emplace().over_limit = true;
  return true;
}

bool Interpreter::on_verdict(Fields& fields) {
  filling_ = vacant_slot(slot_name(fields));
  contract::EnvelopeVerdict verdict;
  verdict.over_limit = fields.flag("over_limit");
  verdict.not_envelope = fields.flag("not_envelope");
  verdict.holds_secret = fields.flag("holds_secret");
  verdict.breaks_schema = fields.flag("breaks_schema");
  if (!fields.done() || filling_ == nullptr || origin_ != Origin::recording) return false;
  filling_->verdict = std::move(verdict);
  return true;
}

bool Interpreter::on_finding(Fields& fields) {
  Diagnostic finding{fields.text(), fields.text(), fields.optional_text(), fields.optional_text()};
  if (!fields.done() || filling_ == nullptr || !filling_->verdict || origin_ != Origin::recording) return false;
  filling_->verdict->diagnostics.push_back(std::move(finding));
  return true;
}

}  // namespace playproof::stream
