#include <playproof/import.hpp>

#include <iterator>
#include <utility>

#include "intake/run_reader.hpp"
#include "intake/unpacker.hpp"

namespace playproof {

struct Importer::State {
  explicit State(ImportOptions given)
      : options(std::move(given)),
        reader({.contract = options.contract,
                .operation = options.operation,
                .nearby_catalog = options.catalog,
                .secrets = options.secrets,
                .exit_code = options.exit_code,
                .meta = options.meta,
                .time = options.time,
                .result_version = options.result_version}) {}

  void end_bytes() {
    if (std::optional<Diagnostic> problem = unpacker.finish()) reader.current().refusal = {*std::move(problem)};
  }

  void end_input(std::string_view name) {
    end_bytes();
    reader.current().name = name;
    is_refused |= !reader.current().refusal.empty();
    is_refused |= !reader.end_input();
    has_input = true;
  }

  ImportOptions options;
  intake::RunReader reader;
  intake::Unpacker unpacker{[this](std::string_view bytes) { return reader.feed(bytes); }};
  bool has_input = false;
  bool is_refused = false;  ///< One bad input fails the whole, so the rest need not be read.
};

Importer::Importer(ImportOptions options) : state_(std::make_unique<State>(std::move(options))) {}
Importer::Importer(Importer&&) noexcept = default;
Importer& Importer::operator=(Importer&&) noexcept = default;
Importer::~Importer() = default;

bool Importer::feed(std::string_view bytes) { return !state_->is_refused && state_->unpacker.feed(bytes); }

void Importer::end_input(std::string_view name) { state_->end_input(name); }

void Importer::end_artifacts(std::string_view rc, std::string_view status) {
  state_->end_bytes();
  state_->reader.end_job(rc, status);
  state_->end_input({});
}

Result<std::vector<RunResult>> Importer::finish() {
  const std::unique_ptr<State> state = std::exchange(state_, std::make_unique<State>(state_->options));
  intake::RunReader& reader = state->reader;
  state->end_bytes();
  if (reader.has_begun() || !reader.current().refusal.empty() || !state->has_input) state->end_input({});
  Admission admission;
  for (intake::Reading& reading : reader.finish()) {
    if (!reading.refusal.empty()) return std::move(reading.refusal);
    std::move(reading.runs.begin(), reading.runs.end(), std::back_inserter(admission.runs));
  }
  return sound_results(std::move(admission));
}

Result<std::vector<RunResult>> import_runs(std::string_view input, ImportOptions options) {
  Importer importer(std::move(options));
  importer.feed(input);
  return importer.finish();
}

}  // namespace playproof
