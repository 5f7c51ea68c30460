#include "calls/runs.hpp"

#include <playproof/import.hpp>

#include "calls/options.hpp"

namespace playproof::calls {
namespace {

Result<ImportOptions> import_options(Session& session, const Arguments& arguments) {
  Result<ReplayOptions> replay = replay_options(session, arguments[2], arguments[kOptions]);
  if (!replay) return replay.diagnostics();
  ImportOptions options{.operation = std::move(replay->operation),
                        .secrets = replay->secrets,
                        .exit_code = replay->exit_code,
                        .meta = std::move(replay->meta)};
  if (const std::string_view catalog = arguments[1]; !catalog.empty()) {
    options.catalog = [&session, catalog] { return session.catalogs.get(catalog); };
  }
  if (arguments[0].empty()) return options;
  Result<Contract> contract = session.contracts.get(arguments[0]);
  if (!contract) return contract.diagnostics();
  options.contract = std::move(*contract);
  return options;
}

}  // namespace

Result<std::vector<RunResult>> read_runs(Session& session, const Arguments& arguments,
                                         std::span<const std::string_view> inputs) {
  Result<ImportOptions> options = import_options(session, arguments);
  if (!options) return options.diagnostics();
  Importer importer(std::move(*options));
  for (const std::string_view input : inputs) {
    importer.feed(input);
    importer.end_input();
  }
  return importer.finish();
}

Result<Fleet> read_fleet(Session& session, const Arguments& arguments, std::span<const std::string_view> inputs) {
  Result<std::vector<RunResult>> runs = read_runs(session, arguments, inputs);
  if (!runs) return runs.diagnostics();
  return Fleet(std::move(*runs));
}

}  // namespace playproof::calls
