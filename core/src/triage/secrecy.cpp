#include "triage/secrecy.hpp"

#include <algorithm>

#include "base/codes/general.hpp"
#include "base/text.hpp"

namespace playproof::triaging {

bool holds_secret(const Fleet& fleet, std::string_view text) {
  return std::any_of(fleet.checks().begin(), fleet.checks().end(),
                     [text](const RunCheck& check) { return check.secrets.occur_in(text); });
}

bool holds_secret(const Fleet& fleet, const std::vector<std::string>& texts) {
  return std::any_of(texts.begin(), texts.end(), [&](const std::string& text) { return holds_secret(fleet, text); });
}

Diagnostic secret_in(std::string_view subject) {
  return {.code = codes::usage,
          .help = text::concat({subject,
                                " holds a secret. The runs show such a name only as `[REDACTED]`, and the answer would "
                                "repeat it. Take it out."})};
}

}  // namespace playproof::triaging
