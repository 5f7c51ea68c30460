#include "frame/command.hpp"
#include "frame/options.hpp"
#include "frame/signature_files.hpp"

namespace playproof::cli {
namespace {

class ReconcileCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("RECORDING", recording_path_, "From run --record or the callback itself, or - for standard input")
        ->type_name("")
        ->required();
    contract_.declare(app, ContractOption::Bare::schema_refused);
    app.add_option("--exit-code", exit_code_, "Ansible's exit code, for a stream that the callback wrote itself")
        ->check(CLI::Range(0, 255).description(""))
        ->type_name("N");
    meta_.declare(app);
    secrets_.declare(app);
    version_.declare(app);
    output_.declare(app);
  }

  Result<Exit> run() override {
    const auto meta = meta_.load();
    if (!meta) return meta.diagnostics();
    const Result<Secrets> secrets = secrets_.load();
    if (!secrets) return secrets.diagnostics();
    const Result<std::string> recording = read_input(recording_path_);
    if (!recording) return recording.diagnostics();
    Result<IntakeOptions> options = contract_.for_intake();
    if (!options) return options.diagnostics();
    options->secrets = *secrets;
    options->exit_code = exit_code_;
    options->meta = *meta;
    options->result_version = version_.get();
    const Result<RunResult> result = api::Reconcile{*recording, *std::move(options)}.answer();
    if (!result) return result.diagnostics();
    const std::string line = to_json(*result) + '\n';
    Result<Exit> written = output_.write(line, exit_code(*result));
    if (written && output_.to_file()) {
      if (const Result<Done> settled = settle_signature(*output_.path(), line); !settled) return settled.diagnostics();
    }
    if (written && !output_.json()) tell(to_text(*result, style_of(os::Stream::error)));
    return written;
  }

 private:
  std::string recording_path_;
  std::optional<int> exit_code_;
  ContractOption contract_;
  MetaOption meta_;
  SecretsOption secrets_;
  ResultVersionOption version_;
  Output output_;
};

const Registration kReconcile({
    .name = "reconcile",
    .summary = "Replay a recorded stream into the same RunResult",
    .examples = "playproof reconcile run.rec -o result.json\n"
                "playproof reconcile stream.log --operation host_summary --exit-code 0",
    .make = make<ReconcileCommand>,
});

}  // namespace
}  // namespace playproof::cli
