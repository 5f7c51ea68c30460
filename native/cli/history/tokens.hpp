#pragma once

#include <playproof/timestamp.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "history/sqlite.hpp"

/// Who may use the server. The database holds a token's hash, and never the token.
namespace playproof::store {

enum class Role { read, write };

struct Token {
  std::string name;
  Role role = Role::read;
  Timestamp created;
};

/// Gives the secret, which cannot be had again.
Result<std::string> add_token(sql::Connection& database, const Token& token);

Result<Done> revoke_token(sql::Connection& database, std::string_view name);

/// By name.
std::vector<Token> list_tokens(const sql::Connection& database);

/// Its time does not depend on how near a guess comes.
std::optional<Token> find_token(const sql::Connection& database, std::string_view secret);

}  // namespace playproof::store

template <>
inline constexpr std::array<std::string_view, 2> playproof::kNames<playproof::store::Role> = {"read", "write"};
