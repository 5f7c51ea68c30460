#include <playproof/api/runs.hpp>

#include "files/input_files.hpp"
#include "frame/acceptance.hpp"
#include "frame/command.hpp"
#include "frame/mixups.hpp"
#include "frame/options.hpp"

namespace playproof::cli {
namespace {

class VerifyCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("RESULT", result_path_,
                   "RunResults, bare operation_results or an HTML report, or - for standard input")
        ->type_name("")
        ->required();
    app.add_flag("--audit", audit_, "Also check the rules across the fields of bundled reports");
    contract_.declare(app);
    secrets_.declare(app);
    acceptance_.declare(app);
    output_.declare(app);
  }

  Result<Exit> run() override {
    const Result<Secrets> secrets = secrets_.load();
    if (!secrets) return secrets.diagnostics();
    const Result<std::string> result = read_input(result_path_);
    if (!result) return result.diagnostics();
    Result<IntakeOptions> options = contract_.for_intake();
    if (!options) return options.diagnostics();
    options->secrets = *secrets;
    api::VerifyRequest request{*result, *std::move(options), audit_};
    if (const Result<Done> read = read_acceptance(request); !read) return read.diagnostics();
    const Result<api::VerifyAnswer> answer = api::verify(request);
    const Diagnostics& problems = answer ? answer->results.front().verification.diagnostics : answer.diagnostics();
    if (!problems.empty() && !problems.front().host && !problems.front().file) {
      if (const auto mixup = wrong_kind(*result, result_path_, DocumentKind::result)) return *mixup;
    }
    if (!answer) return problems;
    return output_.show(*answer, exit_code(*answer));
  }

 private:
  Result<Done> read_acceptance(api::VerifyRequest& request) const {
    Result<Acceptance> acceptance = acceptance_.load(request.options.secrets);
    if (!acceptance) return acceptance.diagnostics();
    const Acceptance& asked = request.options.acceptance = *std::move(acceptance);
    const std::optional<std::string> path = asked.signature ? std::nullopt : files::signature_beside(result_path_);
    if (path && !asked.asks() && !output_.json())
      tell("The signature beside this result was not checked: give --signers.\n");
    if (!path || !asked.asks()) return Done{};
    Result<std::string> signature = read_input(*path, limits::kSignatureBytes);
    if (!signature) return signature.diagnostics();
    request.signature_beside = *std::move(signature);
    return Done{};
  }

  std::string result_path_;
  bool audit_ = false;
  ContractOption contract_;
  SecretsOption secrets_;
  AcceptanceOption acceptance_;
  Output output_;
};

const Registration kVerify({
    .name = "verify",
    .summary = "Recheck everything that a result claims",
    .examples = "playproof verify result.json\n"
                "playproof verify result.json --signers allowed_signers --max-age 26h\n"
                "playproof verify result.json --audit\n"
                "playproof verify result.json --contract prepared.json --json\n"
                "playproof verify result.json --secrets-file <(ansible-vault view vault.yml)",
    .make = make<VerifyCommand>,
});

}  // namespace
}  // namespace playproof::cli
