#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "frame/command.hpp"
#include "frame/options.hpp"
#include "frame/times.hpp"
#include "history/database_option.hpp"
#include "history/tokens.hpp"

namespace playproof::cli {
namespace {

class TokenAddCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("NAME", name_, "Whose it is")->type_name("")->required();
    app.add_option("--role", role_, "A read token cannot write, and a write token cannot read")
        ->check(CLI::IsMember({"read", "write"}).description(""))
        ->type_name("read|write")
        ->required();
    database_.declare(app);
  }

  Result<Exit> run() override {
    return database_.use(store::IfAbsent::create, [this](sql::Connection& database) -> Result<Exit> {
      // A token that could not be shown is not kept.
      sql::Transaction transaction(database, sql::Transaction::Kind::write);
      const store::Role role = named<store::Role>(role_).value_or(store::Role::read);
      const Result<std::string> secret = store::add_token(database, {name_, role, current_time()});
      if (!secret) return secret.diagnostics();
      Result<Exit> shown = Output().write(*secret + '\n');
      if (shown) transaction.commit();
      return shown;
    });
  }

 private:
  std::string name_;
  std::string role_;
  DatabaseOption database_;
};

class TokenListCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    database_.declare(app);
    output_.declare(app);
  }

  Result<Exit> run() override {
    return database_.use(store::IfAbsent::refuse, [this](const sql::Connection& database) {
      nlohmann::ordered_json json = {{"tokens", nlohmann::ordered_json::array()}};
      std::string lines;
      for (const auto& [name, role, created] : store::list_tokens(database)) {
        const std::string time = format_timestamp(Timestamp(std::chrono::floor<std::chrono::seconds>(created)));
        json["tokens"].push_back({{"name", name}, {"role", name_of(role)}, {"created_at", time}});
        lines +=
            text::concat({time, role == store::Role::read ? "  read   " : "  write  ", text::printable(name), "\n"});
      }
      return output_.write(output_.json() ? json.dump() + '\n' : lines);
    });
  }

 private:
  DatabaseOption database_;
  Output output_;
};

class TokenRevokeCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("NAME", name_, "The token's name")->type_name("")->required();
    database_.declare(app);
  }

  Result<Exit> run() override {
    const Result<Done> revoked = database_.use(
        store::IfAbsent::refuse, [this](sql::Connection& database) { return store::revoke_token(database, name_); });
    if (!revoked) return revoked.diagnostics();
    return Exit::accepted;
  }

 private:
  std::string name_;
  DatabaseOption database_;
};

const Registration kToken({.name = "token", .summary = "Say who may read from the server, and who may write to it"});

const Registration kTokenAdd({
    .name = "token add",
    .summary = "Make a token, and print it this once",
    .examples = "playproof token add ci --role write",
    .make = make<TokenAddCommand>,
});

const Registration kTokenList({
    .name = "token list",
    .summary = "List the tokens' names and roles",
    .examples = "playproof token list",
    .make = make<TokenListCommand>,
});

const Registration kTokenRevoke({
    .name = "token revoke",
    .summary = "End a token at once, for a running server too",
    .examples = "playproof token revoke ci",
    .make = make<TokenRevokeCommand>,
});

}  // namespace
}  // namespace playproof::cli
