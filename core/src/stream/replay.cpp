#include "stream/replay.hpp"

#include <playproof/collector.hpp>

#include <utility>

#include "base/codes/results.hpp"
#include "base/codes/runs.hpp"
#include "base/text.hpp"
#include "json/reader.hpp"
#include "stream/interpreter.hpp"

namespace playproof {
namespace {

using stream::Damage;

/// A recording or a stream file whose first frame is sound.
struct Replay {
  stream::Origin origin;
  stream::Header header;
  stream::FrameReader reader;
  std::string_view rest;  ///< What the reader has not taken yet.
};

Diagnostic refusal(std::string_view code, std::string_view help) {
  return {.code = std::string(code), .help = std::string(help)};
}

std::string_view from_first_frame(std::string_view text) {
  text = json::without_byte_order_mark(text);
  while (!text.empty() && json::is_space(text.front())) text.remove_prefix(1);
  return text;
}

/// Read before the checksum is, since a later format may compute that otherwise.
bool is_of_newer_version(std::string_view text) {
  stream::Fields fields(text.substr(0, stream::kFrameBytes));
  fields.word();
  fields.number();
  const std::string version = fields.text();
  return !version.empty() && json::is_digit(version.front()) && version.find('.') != std::string::npos &&
         version > kStreamVersion;
}

Result<Replay> open_replay(std::string_view text, const ReplayOptions& options) {
  if (auto refused = json::refuse_input(text, limits::kInputBytes)) return std::move(*refused);
  if (!is_recording(text)) {
    return refusal(
        codes::not_a_recording,
        "This is not a file from playproof run --record or from the playproof.core.stream callback. For logs "
        "and job events, use playproof import.");
  }
  text = from_first_frame(text);
  if (is_of_newer_version(text)) {
    return refusal(codes::newer_version, text::concat({"The recording has a newer format than ", kStreamVersion,
                                                       ". Upgrade playproof to read it."}));
  }
  stream::FrameReader reader(limits::kInputBytes);
  std::string_view rest = text;
  const std::optional<stream::Frame> first = reader.next(rest, true);
  if (first && first->kind == stream::kStreamKind) {
    return Replay{stream::Origin::callback,
                  {.operation = options.operation, .meta = options.meta},
                  stream::FrameReader(stream::kFrameBytes),
                  text};
  }
  std::optional<stream::Header> header = first ? stream::parse_header(first->fields) : std::nullopt;
  if (!header) {
    return refusal(
        codes::damaged_header,
        "The recording's first line is damaged, so it cannot be told which run this is. Fetch a fresh copy.");
  }
  return Replay{stream::Origin::recording, std::move(*header), std::move(reader), rest};
}

/// The verdicts that stand in for reports hold only under the contract that gave them.
std::optional<Diagnostic> check_contract(const stream::Header& header, const std::optional<Contract>& contract) {
  const std::string declared = contract ? stream::describe(contract->declaration) : "no report";
  const std::string recorded = header.declaration.value_or("no report");
  if (declared != recorded) {
    return refusal(codes::contract_mismatch,
                   text::concat({"The recording was made for '", text::printable(recorded), "', not for '", declared,
                                 "'. Replay it with the catalog that the run had."}));
  }
  if (contract && header.schema_digest != contract->schema.digest()) {
    return refusal(codes::schema_changed,
                   "The schema has changed since the recording was made. Replay it with the schema that the run had.");
  }
  return std::nullopt;
}

stream::Trailer play_recording(Replay& replay, stream::Interpreter& interpreter) {
  while (const std::optional<stream::Frame> frame = replay.reader.next(replay.rest, true)) {
    if (frame->kind != stream::kTrailerKind) {
      interpreter.accept(*frame, nullptr);
      continue;
    }
    const std::optional<stream::Trailer> trailer = stream::parse_trailer(frame->fields);
    if (trailer && text::trim(replay.rest).empty()) return *trailer;
    break;
  }
  return {.damage = Damage::recording};
}

stream::Trailer play_stream_file(Replay& replay, stream::Interpreter& interpreter, std::optional<int> exit_code) {
  while (const std::optional<stream::Frame> frame = replay.reader.next(replay.rest, true)) {
    interpreter.accept(*frame, nullptr);
  }
  const bool corrupt = replay.reader.damaged() && interpreter.damage() == Damage::none;
  return {.exit_code = exit_code, .damage = corrupt ? Damage::corrupt : Damage::none};
}

Result<RunResult> play(Replay& replay, const std::optional<Contract>& contract, const ReplayOptions& options) {
  const bool recorded = replay.origin == stream::Origin::recording;
  if (auto mismatch = recorded ? check_contract(replay.header, contract) : std::nullopt) return std::move(*mismatch);
  stream::Interpreter interpreter(std::exchange(replay.header, {}), replay.origin, options.secrets);
  const stream::Trailer trailer =
      recorded ? play_recording(replay, interpreter) : play_stream_file(replay, interpreter, options.exit_code);
  RunResult result = reconciler::judge(interpreter.conclude(trailer), contract, options.secrets);
  limit_to_version(result, options.result_version);
  return result;
}

}  // namespace

std::optional<stream::Header> stream::header_of(std::string_view recording) {
  Result<Replay> replay = open_replay(recording, {});
  if (!replay || replay->origin != Origin::recording) return std::nullopt;
  return std::move(replay->header);
}

bool is_recording(std::string_view text) {
  text = from_first_frame(text);
  const std::string_view start = stream::Fields(text.substr(0, stream::kFrameBytes)).word();
  return start == stream::kRecordingKind || start == stream::kStreamKind;
}

Result<RunResult> reconcile(const Contract& contract, std::string_view recording, const ReplayOptions& options) {
  Result<Replay> replay = open_replay(recording, options);
  if (!replay) return replay.diagnostics();
  return play(*replay, contract, options);
}

Result<RunResult> reconcile(const Operation& operation, std::string_view recording, const ReplayOptions& options) {
  Result<Replay> replay = open_replay(recording, options);
  if (!replay) return replay.diagnostics();
  if (!replay->header.operation) replay->header.operation = operation.name;
  return play(*replay, operation.contract, options);
}

Result<RunResult> reconcile(const Catalog& catalog, std::string_view recording, const ReplayOptions& options) {
  Result<Replay> replay = open_replay(recording, options);
  if (!replay) return replay.diagnostics();
  const std::optional<std::string>& name = replay->header.operation;
  if (!name && replay->origin == stream::Origin::recording && !options.operation)
    return play(*replay, std::nullopt, options);
  if (!name) {
    return refusal(codes::operation_needed,
                   "A stream file does not say which operation it ran. Name it with --operation.");
  }
  if (options.operation && options.operation != name) {
    return refusal(codes::contract_mismatch, text::concat({"The recording is of the operation '",
                                                           text::printable(*name), "'. Leave out --operation."}));
  }
  const Result<Operation> operation = catalog.find(*name);
  if (!operation) return operation.diagnostics();
  return play(*replay, operation->contract, options);
}

}  // namespace playproof
