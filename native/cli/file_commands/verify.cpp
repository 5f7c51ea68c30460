#include <playproof/api/runs.hpp>

#include "frame/command.hpp"
#include "frame/mixups.hpp"
#include "frame/options.hpp"

namespace playproof::cli {
namespace {

class VerifyCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("RESULT", result_path_, "RunResults or bare operation_results, or - for standard input")
        ->type_name("")
        ->required();
    app.add_flag("--audit", audit_, "Also check the rules across the fields of bundled reports");
    contract_.declare(app);
    secrets_.declare(app);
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
    const Result<api::VerifyAnswer> answer = api::verify({*result, *std::move(options), audit_});
    const Diagnostics& problems = answer ? answer->results.front().verification.diagnostics : answer.diagnostics();
    if (!problems.empty() && !problems.front().host && !problems.front().file) {
      if (const auto mixup = wrong_kind(*result, result_path_, DocumentKind::result)) return *mixup;
    }
    if (!answer) return problems;
    return output_.show(*answer, exit_code(*answer));
  }

 private:
  std::string result_path_;
  bool audit_ = false;
  ContractOption contract_;
  SecretsOption secrets_;
  Output output_;
};

const Registration kVerify({
    .name = "verify",
    .summary = "Recheck everything that a result claims",
    .examples = "playproof verify result.json\n"
                "playproof verify result.json --audit\n"
                "playproof verify result.json --contract prepared.json --json\n"
                "playproof verify result.json --secrets-file <(ansible-vault view vault.yml)",
    .make = make<VerifyCommand>,
});

}  // namespace
}  // namespace playproof::cli
