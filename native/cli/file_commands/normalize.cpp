#include "frame/command.hpp"
#include "frame/options.hpp"

namespace playproof::cli {
namespace {

class NormalizeCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("SCHEMA_NAME", schema_, "A bundled report, such as filesystem_usage_v1")->type_name("")->required();
    app.add_flag("--plan", plan_, "Print what the report's playbook should do next, in place of the report");
    secrets_.declare(app);
    output_.declare(app);
  }

  Result<Exit> run() override {
    const Result<Secrets> secrets = secrets_.load();
    if (!secrets) return secrets.diagnostics();
    const Result<std::string> input = read_input("-", limits::kModuleOutputBytes);
    if (!input) return input.diagnostics();
    const Result<api::JsonText> answer = api::Normalize{schema_, *input, {*secrets, plan_}}.answer();
    if (!answer) return answer.diagnostics();
    return output_.write_json(answer->json);
  }

 private:
  std::string schema_;
  bool plan_ = false;
  SecretsOption secrets_;
  Output output_;
};

const Registration kNormalize({
    .name = "normalize",
    .summary = "Turn module output on standard input into a bundled report's data",
    .examples = "jq '{mounts: .ansible_facts.ansible_mounts}' facts.json | playproof normalize filesystem_usage_v1\n"
                "playproof normalize patch_summary_v1 --plan < steps.json",
    .make = make<NormalizeCommand>,
});

}  // namespace
}  // namespace playproof::cli
