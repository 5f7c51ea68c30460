#include <playproof/operations.hpp>

#include "frame/command.hpp"
#include "frame/mixups.hpp"
#include "frame/options.hpp"

namespace playproof::cli {
namespace {

Verification verify_against(const ContractChoice& choice, std::string_view result, const Secrets& secrets) {
  if (choice.operation) return verify(*choice.operation, result, secrets);
  if (choice.contract) return verify(*choice.contract, result, secrets);
  return verify(choice.schema.value(), result, secrets);
}

class VerifyCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("RESULT", result_path_, "A RunResult or a bare operation_result, or - for standard input")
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
    const Result<ContractChoice> choice = contract_.load_for(*result);
    if (!choice) return mixup_behind(choice.diagnostics(), *result).value_or(choice.diagnostics());
    const Verification verification = verify_against(*choice, *result, *secrets);
    if (const auto mixup = mixup_behind(verification.diagnostics, *result)) return *mixup;
    if (audit_) return output_.show(with_audit(verification, *result), exit_code(verification));
    return output_.show(verification, exit_code(verification));
  }

 private:
  std::optional<Diagnostics> mixup_behind(const Diagnostics& problems, std::string_view result) const {
    if (problems.empty() || problems.front().host || problems.front().file) return std::nullopt;
    const std::optional<Diagnostic> mixup = wrong_kind(result, result_path_, FileKind::result);
    return mixup ? std::optional(Diagnostics{*mixup}) : std::nullopt;
  }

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
