#include <playproof/collector.hpp>
#include <playproof/import.hpp>

#include <utility>

#include "base/text.hpp"
#include "importers/lines.hpp"

namespace playproof {
namespace importers {
namespace {

/// Enough to know a recording, an encoding or an archive by.
constexpr std::size_t kHeadBytes = 256;

Diagnostic nothing_found(std::string_view head, bool met_damage) {
  constexpr std::string_view kExpected =
      "Expected a console log of ansible-playbook with a PLAY or PLAY RECAP line, ansible-runner events, an AWX job or "
      "its events, ansible.posix.json or jsonl output, or a playproof result or recording.";
  if (text::trim(head).empty()) {
    return {.code = "empty_input",
            .help = text::concat({"The input is empty, as ansible.posix.json leaves it when Ansible is killed, so "
                                  "nothing is known about any host. ",
                                  kExpected})};
  }
  const bool packed = head.starts_with("\x1F\x8B") || head.starts_with("PK\x03\x04");
  const std::string_view cause = packed       ? "The input is compressed: unpack it first. "
                                 : met_damage ? "The input has JSON that is cut short or malformed, and no run. "
                                              : "No Ansible run was found in the input. ";
  return {.code = "unknown_format", .help = text::concat({cause, kExpected})};
}

Result<RunResult> replay_recording(std::string_view recording, const ImportOptions& options) {
  const ReplayOptions replay{
      .secrets = options.secrets, .operation = options.operation, .exit_code = options.exit_code, .meta = options.meta};
  if (options.contract) return reconcile(*options.contract, recording, replay);
  if (!options.catalog) {
    return Diagnostic{.code = "contract_needed",
                      .help = "The input is a recording. Give the contract or the catalog that it was made with."};
  }
  const Result<Catalog> catalog = options.catalog();
  if (!catalog) return catalog.diagnostics();
  return reconcile(*catalog, recording, replay);
}

}  // namespace
}  // namespace importers

struct Importer::State {
  /// What is known about the input that is being read.
  struct Input {
    std::size_t size = 0;
    std::string head;  ///< Its first bytes; all of them for a recording, which is replayed in one piece.
    bool identified = false;
    bool is_recording = false;
    std::size_t findings_before = 0;
  };

  explicit State(ImportOptions options) : runs(std::move(options)), lines(runs) {}

  std::size_t findings() { return runs.added() + lines.documents().recognised(); }

  void identify() {
    input.identified = true;
    if (const auto refusal = json::refuse_input(input.head, limits::kInputBytes)) return runs.refuse({*refusal});
    input.is_recording = is_recording(input.head);
    if (!input.is_recording) lines.feed(input.head);
  }

  void feed(std::string_view bytes) {
    if (bytes.size() > limits::kInputBytes - input.size) {
      return runs.refuse({{.code = "input_too_large",
                           .help = text::concat({"The input is larger than the limit of ",
                                                 text::byte_size(limits::kInputBytes), ". Split it between runs."})}});
    }
    input.size += bytes.size();
    if (!input.identified) {
      const std::string_view start = bytes.substr(0, importers::kHeadBytes - input.head.size());
      input.head += start;
      bytes.remove_prefix(start.size());
      if (input.head.size() == importers::kHeadBytes) identify();
    }
    if (input.is_recording) {
      input.head += bytes;
    } else if (!runs.refused()) {
      lines.feed(bytes);
    }
  }

  void end_input(std::string_view name) {
    if (!input.identified) identify();
    if (input.is_recording && !runs.refused()) runs.add(importers::replay_recording(input.head, runs.options()));
    lines.close();
    const bool met_damage = lines.documents().met_damage();
    lines.documents().end_input();
    if (findings() == input.findings_before)
      runs.refuse({importers::nothing_found(json::without_byte_order_mark(input.head), met_damage)});
    runs.blame(name);
    input = {.findings_before = findings()};
  }

  importers::Runs runs;
  importers::LineRouter lines;
  Input input;
};

Importer::Importer(ImportOptions options) : state_(std::make_unique<State>(std::move(options))) {}
Importer::Importer(Importer&&) noexcept = default;
Importer& Importer::operator=(Importer&&) noexcept = default;
Importer::~Importer() = default;

bool Importer::feed(std::string_view bytes) {
  if (!state_->runs.refused()) state_->feed(bytes);
  return !state_->runs.refused();
}

void Importer::end_input(std::string_view name) { state_->end_input(name); }

void Importer::end_artifacts(std::string_view rc, std::string_view status) {
  if (!state_->input.identified) state_->identify();
  state_->lines.close();
  state_->lines.documents().events().end_artifacts(rc, status);
  state_->end_input({});
}

Result<std::vector<RunResult>> Importer::finish() {
  const std::unique_ptr<State> state = std::exchange(state_, std::make_unique<State>(state_->runs.options()));
  if (state->input.size > 0 || state->findings() == 0) state->end_input({});
  state->lines.documents().events().finish();
  if (state->runs.added() == 0)
    state->runs.refuse({{.code = "empty_input", .help = "The pages hold no events. Give the job itself with them."}});
  return state->runs.finish();
}

Result<std::vector<RunResult>> import_runs(std::string_view input, ImportOptions options) {
  Importer importer(std::move(options));
  importer.feed(input);
  return importer.finish();
}

}  // namespace playproof
