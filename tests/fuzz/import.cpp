// Importers: how bytes are split never matters, every imported result verifies, and triage takes it.

#include <playproof/api/runs.hpp>
#include <playproof/playproof.hpp>

#include "support.hpp"

namespace {

playproof::Contract contract_for(const std::string& scope) {
  return *playproof::Contract::parse(R"({"protocol": "aim_output_v1", "schema": "note_v1", "required": true,
    "sensitivity": "safe", "data_schema": {"type": "string"}, "scope": ")" +
                                     scope + "\"}");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using playproof::fuzz::require;
  static const std::array<std::optional<playproof::Contract>, 3> contracts = {contract_for("per_host"),
                                                                              contract_for("global"), std::nullopt};
  const std::string_view text = playproof::fuzz::as_text(data, size);
  playproof::ImportOptions options{.contract = contracts[size % 3]};
  if (size % 2 == 0) options.exit_code = size % 4 == 0 ? 0 : 4;

  const auto whole = playproof::import_runs(text, options);
  playproof::Importer importer(options);
  const std::size_t piece = size % 61 + 1;
  for (std::size_t at = 0; at < size; at += piece) importer.feed(text.substr(at, piece));
  const auto split = importer.finish();
  require(whole ? split && *split == *whole : !split, "how the bytes are split does not matter");
  if (!whole) return 0;

  require(!whole->empty(), "an input that is accepted has a run");
  for (const playproof::RunResult& run : *whole) {
    const std::string json = to_json(run);
    const auto read = options.contract ? playproof::read_result(*options.contract, json) : playproof::read_result(json);
    require(read && *read == run, "the result verifies, and reads back as itself");
  }
  const auto triage = playproof::triage(playproof::Fleet(*whole), {.allow = {"unreachable=50%"}});
  require(triage && to_text(*triage).find('\x1b') == std::string::npos, "triage is safe on a terminal");

  const auto fleet = playproof::api::fleet_of(playproof::admit({{"log", text}}, {.last = true, .keep_messages = true}));
  if (!fleet) return 0;
  const auto with_messages = playproof::triage(*fleet);
  require(with_messages && to_text(*with_messages).find('\x1b') == std::string::npos, "so are a log's own messages");
  return 0;
}
