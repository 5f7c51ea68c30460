// Lets a stored run's id stand where a file's name does.
#include <playproof/history.hpp>

#include "base/codes/history.hpp"
#include "frame/inputs.hpp"
#include "history/database_option.hpp"
#include "history/results.hpp"

namespace playproof::cli {
namespace {

Result<Admission> admit_stored(const store::StoredResult& stored, const std::string& name, IntakeOptions options) {
  if (history::run_id(stored.bytes) != stored.id) {
    return Diagnostic{.code = codes::altered_run,
                      .help = "This run was altered after it was stored. Restore the database from a backup.",
                      .file = name};
  }
  if (stored.contract && !options.contract && !options.operation) {
    Result<Contract> contract = Contract::parse(*stored.contract, name);
    if (!contract) return contract.diagnostics();
    options.contract = *std::move(contract);
  }
  std::vector<NamedInput> inputs = {{name, stored.bytes}};
  if (stored.signature) inputs.push_back({name + std::string(kSignatureEnding), *stored.signature});
  return playproof::admit(inputs, std::move(options));
}

class RunsOfHistory final : public StoredRuns {
 public:
  void declare(CLI::App& app) override {
    database_.declare(app)->description("The history that has the runs which are named by their ids");
  }

  bool is_id(const std::string& input) const override {
    return store::looks_like_id(input) && os::kind_of(input) == os::Kind::absent;
  }

  Result<Admission> admit(const std::string& id, IntakeOptions options) const override {
    const Result<store::StoredResult> stored = database_.use(
        store::IfAbsent::refuse, [&id](const sql::Connection& database) { return store::find(database, id); });
    if (!stored) return stored.diagnostics();
    return admit_stored(*stored, id, std::move(options));
  }

 private:
  DatabaseOption database_;
};

const StoredRuns::Registration kRunsOfHistory([]() -> std::unique_ptr<StoredRuns> {
  return std::make_unique<RunsOfHistory>();
});

}  // namespace
}  // namespace playproof::cli
