#include "query/secrecy.hpp"

#include <algorithm>

#include "base/codes/general.hpp"

namespace playproof::querying {
namespace {

bool any_is_secret(const std::vector<std::string>& texts, const Secrets& secrets) {
  return std::any_of(texts.begin(), texts.end(), [&secrets](const std::string& one) { return secrets.occur_in(one); });
}

}  // namespace

Result<Done> refuse_secrets(const Query& query, const Secrets& secrets) {
  if (!any_is_secret(query.select, secrets) &&
      !any_is_secret({query.rows.value_or(""), query.where.value_or(""), query.sort.value_or("")}, secrets))
    return Done{};
  return Diagnostic{.code = codes::usage, .help = "An expression holds a secret, which the answer would repeat."};
}

Result<Done> refuse_secrets(const Check& check, const Secrets& secrets) {
  if (!any_is_secret(check.that, secrets) &&
      !any_is_secret({check.name, check.schema.value_or(""), check.rows.value_or(""), check.when.value_or("")},
                     secrets))
    return Done{};
  return Diagnostic{.code = codes::usage,
                    .help = "A check holds a secret, which the answer would repeat. Take it out.",
                    .file = check.file,
                    .line = check.line};
}

}  // namespace playproof::querying
