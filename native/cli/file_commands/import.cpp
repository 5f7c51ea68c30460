#include "frame/command.hpp"
#include "frame/inputs.hpp"
#include "frame/signature_files.hpp"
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
    if (inputs_.may_be_signed()) inputs_.keep_originals();
    Result<Admission> admission = inputs_.admit({*meta, *time, version_.get()});
    if (!admission) return admission.diagnostics();
    tell(api::list_doubts(*admission));
    std::vector<RunCheck> signed_runs;
    for (const CheckedRun& run : admission->runs) {
      if (run.check().acceptance.signature.status != SignatureStatus::absent) signed_runs.push_back(run.check());
    }
    const Result<std::vector<RunResult>> runs = sound_results(*std::move(admission));
    if (!runs) return runs.diagnostics();
    std::string lines;
    for (const RunResult& result : *runs) lines += to_json(result) + '\n';
    return write(lines, signed_runs);
  }

 private:
  /// A signature goes along only with the very bytes that were signed.
  Result<Exit> write(const std::string& lines, const std::vector<RunCheck>& signed_runs) const {
    const Original* original = signed_runs.empty() ? nullptr : signed_runs.front().original.get();
    const bool is_unchanged = original != nullptr && original->bytes == lines;
    Result<Exit> written = output_.write(lines);
    if (!written) return written;
    if (!is_unchanged) tell_of_dropped_signatures(signed_runs);
    if (!output_.to_file()) return written;
    const Result<Done> settled =
        settle_signature(*output_.path(), lines, is_unchanged ? original->signature : std::nullopt);
    return settled ? written : settled.diagnostics();
  }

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
