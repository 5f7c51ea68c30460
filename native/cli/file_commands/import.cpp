#include "frame/command.hpp"
#include "frame/inputs.hpp"

namespace playproof::cli {
namespace {

class ImportCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    inputs_.declare(app);
    meta_.declare(app);
    output_.declare(app);
  }

  Result<Exit> run() override {
    const auto meta = meta_.load();
    if (!meta) return meta.diagnostics();
    Result<Admission> admission = inputs_.admit(*meta);
    if (!admission) return admission.diagnostics();
    tell(api::list_doubts(*admission));
    const Result<std::vector<RunResult>> runs = sound_results(*std::move(admission));
    if (!runs) return runs.diagnostics();
    std::string lines;
    for (const RunResult& result : *runs) lines += to_json(result) + '\n';
    return output_.write(lines);
  }

 private:
  InputsOption inputs_;
  MetaOption meta_;
  Output output_;
};

const Registration kImport({
    .name = "import",
    .summary = "Turn logs, runner events and AWX jobs into one RunResult a line",
    .examples = "playproof import ansible.log --exit-code 2 -o result.json\n"
                "playproof import artifacts/ --operation host_summary",
    .make = make<ImportCommand>,
});

}  // namespace
}  // namespace playproof::cli
