#include "frame/command.hpp"
#include "frame/inputs.hpp"
#include "frame/times.hpp"

namespace playproof::cli {
namespace {

class ImportCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    inputs_.declare(app);
    inputs_.declare_stored_runs(app);
    meta_.declare(app);
    app.add_option("--time", time_, "When the run was, for a source that does not say: 2026-03-01T09:30:00Z")
        ->type_name("TIME");
    version_.declare(app);
    output_.declare(app);
  }

  Result<Exit> run() override {
    const auto meta = meta_.load();
    if (!meta) return meta.diagnostics();
    const Result<std::optional<Timestamp>> time = read_time("--time", time_);
    if (!time) return time.diagnostics();
    Result<Admission> admission = inputs_.admit({*meta, *time, version_.get()});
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
  std::optional<std::string> time_;
  ResultVersionOption version_;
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
