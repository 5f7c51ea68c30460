#pragma once

#include <playproof/query.hpp>

/// Answers and messages repeat the text of a query or a check, so none may hold a supplied secret.
namespace playproof::querying {

Result<Done> refuse_secrets(const Query& query, const Secrets& secrets);
Result<Done> refuse_secrets(const Check& check, const Secrets& secrets);

template <class Asked>
Result<Done> refuse_secrets(const Asked& asked, const Fleet& fleet) {
  for (const RunCheck& check : fleet.checks()) {
    if (Result<Done> clean = refuse_secrets(asked, check.secrets); !clean) return clean;
  }
  return Done{};
}

}  // namespace playproof::querying
