#include "base/text.hpp"
#include "frame/command.hpp"
#include "frame/inputs.hpp"
#include "frame/times.hpp"
#include "history/database_option.hpp"
#include "history/tokens.hpp"
#include "server/http.hpp"
#include "server/routes.hpp"
#include "system_commands/stop_signals.hpp"

namespace playproof::cli {
namespace {

/// Prints the link. The token is in its fragment, which a browser sends to no server.
Result<Done> announce(sql::Connection& database, const std::string& url) {
  std::string link = url;
  const bool is_first_start = store::list_tokens(database).empty();
  if (is_first_start) {
    const Result<std::string> secret = store::add_token(database, {"first", store::Role::read, current_time()});
    if (!secret) return secret.diagnostics();
    link += "#token=" + *secret;
  }
  tell(text::concat({"Serving ", text::printable(database.path()), " at ", url, "\n",
                     is_first_start ? "This link holds the read token `first`, and is shown only now.\n" : "",
                     "Make tokens with `playproof token add NAME --role read` or, for `push`, `--role write`.\n"}));
  if (const Result<Exit> shown = Output().write(link + '\n'); !shown) return shown.diagnostics();
  return Done{};
}

class ServeCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("--listen", address_, "The address and port (default: 127.0.0.1:8790)")->type_name("ADDRESS");
    database_.declare(app);
    intake_.declare_rules(app);
    app.remove_option(app.get_option("--signature"));
  }

  Result<Exit> run() override {
    const Result<IntakeOptions> options = intake_.options();
    if (!options) return options.diagnostics();
    Result<server::Listener> listener = server::listen_at(address_);
    if (!listener) return listener.diagnostics();
    if (!listener->is_loopback) {
      tell(
          "playproof: warning: This listens beyond loopback and has no TLS, so tokens and results cross the network in "
          "the clear. Listen on 127.0.0.1, behind a proxy that does TLS.\n");
    }
    // While this connection is open, SQLite keeps its log's files, and needs no free space to answer a reader.
    return database_.use(store::IfAbsent::create, [&](sql::Connection& database) -> Result<Exit> {
      const StopSignals signals;
      const std::string url = listener->url;
      server::Routes routes(database.path(), *options);
      const Result<Done> served =
          server::serve(*std::move(listener), routes, signals.cancellation(), [&] { return announce(database, url); });
      if (!served) return served.diagnostics();
      return Exit::accepted;
    });
  }

 private:
  std::string address_ = "127.0.0.1:8790";
  DatabaseOption database_;
  InputsOption intake_;
};

const Registration kServe({
    .name = "serve",
    .summary = "Serve the history and its dashboard, and take results from `push`",
    .examples = "playproof serve\n"
                "playproof serve --listen 127.0.0.1:9000 -c catalog.yml --signers allowed_signers",
    .make = make<ServeCommand>,
});

}  // namespace
}  // namespace playproof::cli
