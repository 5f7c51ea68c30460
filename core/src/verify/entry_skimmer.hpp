#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "schema/scanner.hpp"

namespace playproof::verifier {

/// Nearly every entry is available, has the right label and no error. This reads just those, and quickly.
class EntrySkimmer {
 public:
  /// Reads no entry.
  EntrySkimmer() = default;
  explicit EntrySkimmer(std::string_view label);

  /// What the scanner found in the data of the reader's next entry. Any other entry gives null and is left unread,
  /// unless its data is malformed, which fails the reader.
  const schema::Findings* skim(json::Reader& reader, schema::Scanner& scanner) const {
    if (opening_.empty()) return nullptr;
    const char* start = reader.position();
    const schema::Findings* findings = as_we_write_it(reader, scanner);
    if (findings != nullptr || reader.failed()) return findings;
    reader.resume_at(start);
    findings = in_any_layout(reader, scanner);
    if (findings == nullptr && !reader.failed()) reader.resume_at(start);
    return findings;
  }

 private:
  /// A text of any length, in parts.
  using Phrase = std::vector<schema::Literal>;

  struct Member {
    schema::Literal key;
    Phrase value;  ///< Empty for `data`.
  };

  static Phrase phrase(std::string_view text);
  static bool take(json::Reader& reader, const Phrase& phrase);
  const schema::Findings* as_we_write_it(json::Reader& reader, schema::Scanner& scanner) const;
  const schema::Findings* in_any_layout(json::Reader& reader, schema::Scanner& scanner) const;

  Phrase opening_;
  Phrase closing_;
  std::array<Member, 4> members_;
};

}  // namespace playproof::verifier
