#pragma once

#include <playproof/acceptance.hpp>
#include <playproof/secrets.hpp>

#include <optional>
#include <string>
#include <string_view>

#include "json/writer.hpp"

/// The one rule for whether a run is what its reader asked for.
namespace playproof::signing {

/// Two clocks may differ this much. A run from further in the future would stay fresh for too long.
inline constexpr std::chrono::minutes kClockSkew(5);

/// What a run says of itself, as far as a reader can ask about it.
struct Stamp {
  std::optional<std::string> revision;
  std::optional<Timestamp> started_at;
  std::optional<Timestamp> finished_at;
};

/// From the text of a stored result, which it does not check. Empty where nothing of it is asked about.
Stamp stamp_for(const Acceptance& asked, std::string_view result);

/// `absent` when there is no signature.
SignatureCheck check_for(const Acceptance& asked, std::string_view bytes, const std::optional<std::string>& signature);

/// The answer holds none of the secrets.
AcceptanceCheck accept(const Acceptance& asked, SignatureCheck signature, const Stamp& stamp, const Secrets& secrets);

/// The same for one stored result, with the signature that `asked` has.
AcceptanceCheck accept_text(const Acceptance& asked, std::string_view result, const Secrets& secrets);

/// The members `accepted`, `signature` and `refusals`, when the check is worth telling.
void write_members(const AcceptanceCheck& check, bool holds, json::Writer& out);

}  // namespace playproof::signing
