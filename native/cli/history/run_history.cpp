#include "history/run_history.hpp"

#include <playproof/history.hpp>
#include <playproof/intake.hpp>

#include "frame/times.hpp"
#include "history/results.hpp"

namespace playproof::cli {

void HistoryOption::declare(CLI::App& app) {
  CLI::Option* history = app.add_flag("--history", wanted_, "Add the result to the history");
  database_.declare(app)->needs(history);
}

Result<Done> HistoryOption::prepare(const PreparedPlaybook& prepared) {
  if (!wanted_) return Done{};
  if (prepared.origin) catalog_.operations = {prepared.origin->operation};
  return database_.use(store::IfAbsent::create, [](sql::Connection& database) -> Result<Done> {
    // Taking the lock alone would not show that the file is read-only.
    const sql::Transaction undone(database, sql::Transaction::Kind::write);
    database.change("DELETE FROM contract WHERE number = 0");
    return Done{};
  });
}

Result<Done> HistoryOption::add(const Original& result) const {
  std::vector<NamedInput> inputs = {{"result", result.bytes}};
  if (result.signature) inputs.push_back({"result.sig", *result.signature});
  const Result<std::vector<CheckedRun>> runs = whole_runs(admit(inputs, {.catalog = catalog_, .keep_originals = true}));
  if (!runs) return runs.diagnostics();
  const Result<history::Record> record = history::record_of(runs->front(), {.arrival = current_time()});
  if (!record) return record.diagnostics();
  return database_.use(store::IfAbsent::create, [&record](sql::Connection& database) -> Result<Done> {
    store::add(database, *record);
    return Done{};
  });
}

}  // namespace playproof::cli
