#include <playproof/api/runs.hpp>

#include "base/codes/general.hpp"
#include "base/text.hpp"
#include "files/files.hpp"
#include "frame/command.hpp"
#include "frame/mixups.hpp"
#include "frame/options.hpp"
#include "system_commands/signing_key.hpp"

namespace playproof::cli {
namespace {

class SignCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("RESULT", path_, "A stored result. Its signature goes into RESULT.sig")->type_name("")->required();
    app.add_option("--key", key_, "An SSH private key, or the public half of one in your agent")
        ->type_name("KEY")
        ->required();
    contract_.declare(app);
    secrets_.declare(app);
  }

  Result<Exit> run() override {
    if (path_ == "-" || os::kind_of(path_) == os::Kind::other)
      return Diagnostic{.code = codes::usage, .help = "The signature goes beside the result, so name a saved file."};
    const Result<std::string> bytes = read_input(path_);
    if (!bytes) return bytes.diagnostics();
    Result<Exit> verdict = check(*bytes);
    if (!verdict || *verdict != Exit::accepted) return verdict;
    const Result<std::string> signature = sign_with(key_, *bytes);
    if (!signature) return signature.diagnostics();
    const std::string destination = path_ + std::string(kSignatureEnding);
    if (const Result<Done> written = files::write(destination, *signature); !written) return written.diagnostics();
    tell(text::concat({"Wrote ", text::printable(destination), " with the key ",
                       check_signature(*bytes, *signature).fingerprint.value_or(""), ".\n"}));
    return Exit::accepted;
  }

 private:
  Result<Exit> check(std::string_view bytes) const {
    const Result<Secrets> secrets = secrets_.load();
    if (!secrets) return secrets.diagnostics();
    Result<IntakeOptions> options = contract_.for_intake();
    if (!options) return options.diagnostics();
    options->secrets = *secrets;
    const Result<api::VerifyAnswer> answer = api::verify({bytes, *std::move(options)});
    if (!answer) return answer.diagnostics();
    if (answer->is_from_page) {
      return Diagnostic{.code = codes::wrong_file,
                        .help = "This is an HTML report. Sign the result, and then make the report from it."};
    }
    const Exit exit = exit_code(*answer);
    if (exit == Exit::accepted) return exit;
    if (const auto mixup = wrong_kind(bytes, path_, DocumentKind::result)) return *mixup;
    tell(to_text(*answer, style_of(os::Stream::error)));
    tell("Nothing was signed: only a consistent result can be.\n");
    return exit;
  }

  std::string path_;
  std::string key_;
  ContractOption contract_;
  SecretsOption secrets_;
};

const Registration kSign({
    .name = "sign",
    .summary = "Vouch for a result with an SSH key",
    .examples = "playproof sign result.json --key ~/.ssh/id_ed25519\n"
                "playproof sign result.json --key ci.pub -c catalog.yml",
    .make = make<SignCommand>,
});

}  // namespace
}  // namespace playproof::cli
