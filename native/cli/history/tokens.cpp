#include "history/tokens.hpp"

#include <sodium.h>

#include "base/codes/general.hpp"
#include "base/codes/history.hpp"
#include "base/text.hpp"
#include "history/columns.hpp"

namespace playproof::store {
namespace {

constexpr std::size_t kRandomBytes = 32;
constexpr std::size_t kLongestTokenName = 100;
/// It lets a scanner find a token that has leaked.
constexpr std::string_view kTokenPrefix = "playproof_";

/// A token is random, so a slow hash would add nothing.
std::string hash_of(std::string_view secret) { return text::sha256_label(secret); }

Token token_from(const sql::Rows& rows) {
  return {rows.text(0), named<Role>(rows.bytes(1)).value_or(Role::read), time_from(rows.number(2))};
}

}  // namespace

Result<std::string> add_token(sql::Connection& database, const Token& token) {
  if (token.name.empty() || text::count_characters(token.name) > kLongestTokenName ||
      text::printable(token.name) != token.name)
    return Diagnostic{.code = codes::usage, .help = "A token's name is 1 to 100 printable characters."};
  if (sodium_init() < 0) return Diagnostic{.code = codes::internal_error, .help = "There is no source of randomness."};
  std::string random(kRandomBytes, '\0');
  randombytes_buf(random.data(), random.size());
  const std::string secret = text::concat({kTokenPrefix, text::hex(random)});
  if (database.change("INSERT OR IGNORE INTO token VALUES (?, ?, ?, ?)", token.name, token.role, hash_of(secret),
                      to_column(token.created)) == 1)
    return secret;
  return Diagnostic{.code = codes::token_exists,
                    .help = text::concat({"A token is named `", token.name, "` already. Revoke it first."})};
}

Result<Done> revoke_token(sql::Connection& database, std::string_view name) {
  if (database.change("DELETE FROM token WHERE name = ?", name) == 1) return Done{};
  // The name is not repeated, since it may be the token itself.
  return Diagnostic{.code = codes::unknown_token, .help = "No token has that name. See `playproof token list`."};
}

std::vector<Token> list_tokens(const sql::Connection& database) {
  std::vector<Token> tokens;
  for (sql::Rows rows = database.select("SELECT name, role, created_ms FROM token ORDER BY name"); rows.next();)
    tokens.push_back(token_from(rows));
  return tokens;
}

std::optional<Token> find_token(const sql::Connection& database, std::string_view secret) {
  const std::string hash = hash_of(secret);
  std::optional<Token> found;
  for (sql::Rows rows = database.select("SELECT name, role, created_ms, hash FROM token"); rows.next();) {
    const std::string_view stored = rows.bytes(3);
    if (stored.size() == hash.size() && sodium_memcmp(stored.data(), hash.data(), hash.size()) == 0)
      found = token_from(rows);
  }
  return found;
}

}  // namespace playproof::store
