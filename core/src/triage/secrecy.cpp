#include "triage/secrecy.hpp"

#include <algorithm>

#include "base/codes/general.hpp"
#include "base/text.hpp"

namespace playproof::triaging {

bool holds_secret(const Fleet& fleet, std::string_view text) {
  return std::any_of(fleet.checks().begin(), fleet.checks().end(),
                     [text](const RunCheck& check) { return check.secrets.occur_in(text); });
}

Diagnostic secret_in(std::string_view subject) {
  return {.code = codes::usage,
          .help = text::concat({subject,
                                " holds a secret. The runs show such a name only as `[REDACTED]`, and the answer would "
                                "repeat it. Take it out."})};
}

}  // namespace playproof::triaging
