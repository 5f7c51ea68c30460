#include "verify/entry_skimmer.hpp"

#include "base/text.hpp"
#include "json/writer.hpp"

namespace playproof::verifier {

using schema::Findings;
using schema::Literal;

EntrySkimmer::EntrySkimmer(std::string_view label)
    : opening_(phrase(text::concat({R"({"schema":)", json::quote(label), R"(,"status":"available","data":)"}))),
      closing_(phrase(R"(,"error":null})")),
      members_{{{Literal(R"("schema":)"), phrase(json::quote(label))},
                {Literal(R"("status":)"), phrase(R"("available")")},
                {Literal(R"("data":)"), {}},
                {Literal(R"("error":)"), phrase("null")}}} {}

[[gnu::cold, gnu::noinline]] EntrySkimmer::Phrase EntrySkimmer::phrase(std::string_view text) {
  Phrase parts((text.size() + Literal::kCapacity - 1) / Literal::kCapacity);
  for (std::size_t index = 0; index < parts.size(); ++index)
    parts[index] = Literal(text.substr(index * Literal::kCapacity, Literal::kCapacity));
  return parts;
}

inline bool EntrySkimmer::take(json::Reader& reader, const Phrase& phrase) {
  const char* at = reader.position();
  for (const Literal& part : phrase) {
    if (!part.starts(at, reader.end())) return false;
    at += part.size();
  }
  reader.resume_at(at);
  return true;
}

const Findings* EntrySkimmer::as_we_write_it(json::Reader& reader, schema::Scanner& scanner) const {
  if (!take(reader, opening_)) return nullptr;
  const Findings& findings = scanner.scan(reader);
  return take(reader, closing_) ? &findings : nullptr;
}

const Findings* EntrySkimmer::in_any_layout(json::Reader& reader, schema::Scanner& scanner) const {
  const char* end = reader.end();
  const Findings* findings = nullptr;
  unsigned seen = 0;
  for (std::size_t count = 0; count < members_.size(); ++count) {
    if (!reader.take(count == 0 ? '{' : ',')) return nullptr;
    const char* at = json::skip_space(reader.position(), end);
    std::size_t index = 0;
    while (index < members_.size() && !members_[index].key.starts(at, end)) ++index;
    if (index == members_.size() || (seen >> index & 1) != 0) return nullptr;
    seen |= 1U << index;

    const Member& member = members_[index];
    reader.resume_at(json::skip_space(at + member.key.size(), end));
    if (member.value.empty()) findings = &scanner.scan(reader);
    if (!take(reader, member.value)) return nullptr;
  }
  return reader.take('}') ? findings : nullptr;
}

}  // namespace playproof::verifier
