#pragma once

#include <playproof/contract.hpp>

#include <memory>
#include <string>
#include <string_view>

namespace playproof::schema {
class Scanner;
}

namespace playproof::contract {

/// Everything that is wrong with one published envelope. Several flags can be set; the reconciler ranks them.
struct EnvelopeVerdict {
  bool over_limit = false;     ///< A protocol limit, or the declaration's byte cap.
  bool not_envelope = false;   ///< Not JSON data, not exactly `{protocol, schema, data}`, or a wrong label.
  bool holds_secret = false;   ///< A supplied secret occurs in `data`.
  bool unredacted = false;     ///< A key with a secret name holds something else than the marker.
  bool breaks_schema = false;  ///< Set with `unredacted` too.
  std::size_t bytes = 0;       ///< The envelope's size as the limits count it.
  std::string data;            ///< Compact JSON; empty unless no flag is set.
  Diagnostics diagnostics;     ///< Paths are relative to `data`. No host is set.
};

/// Checks envelopes against one contract. It keeps working memory between calls, so it belongs to one thread.
class EnvelopeChecker {
 public:
  EnvelopeChecker(Contract contract, Secrets secrets);
  EnvelopeChecker(EnvelopeChecker&&) noexcept;
  EnvelopeChecker& operator=(EnvelopeChecker&&) noexcept;
  ~EnvelopeChecker();

  /// `envelope` is JSON text in any spacing. Bare NaN and lone surrogates make it `not_envelope`.
  EnvelopeVerdict check(std::string_view envelope);

 private:
  Contract contract_;
  Secrets secrets_;
  std::unique_ptr<schema::Scanner> scanner_;
};

/// What an envelope with this label adds to the size of its `data`.
std::size_t envelope_overhead(std::string_view schema_label);

}  // namespace playproof::contract
