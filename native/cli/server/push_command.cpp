#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "frame/command.hpp"
#include "history/delivery.hpp"
#include "server/client.hpp"

namespace playproof::cli {
namespace {

class PushCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    delivery_.declare(app);
    delivery_.inputs().declare_stored_runs(app);
    app.add_option("--to", url_, "The server's address. Its write token is in PLAYPROOF_TOKEN")
        ->type_name("URL")
        ->required();
  }

  Result<Exit> run() override {
    const std::string token(text::trim(os::environment("PLAYPROOF_TOKEN").value_or("")));
    if (token.empty() || text::printable(token) != token) {
      return Diagnostic{.code = codes::usage,
                        .help = "Set PLAYPROOF_TOKEN to one token from `playproof token add NAME --role write`."};
    }
    Result<server::Client> client = server::Client::open(url_, token);
    if (!client) return client.diagnostics();
    if (client->is_exposed()) tell("playproof: warning: Without https, the token crosses the network in the clear.\n");
    return delivery_.deliver_to([&client](const history::Record& record) { return client->push(record); });
  }

 private:
  Delivery delivery_;
  std::string url_;
};

const Registration kPush({
    .name = "push",
    .summary = "Send runs, with their signatures, to a server",
    .examples = "playproof push result.json --to https://ops.example.com/playproof/",
    .make = make<PushCommand>,
});

}  // namespace
}  // namespace playproof::cli
