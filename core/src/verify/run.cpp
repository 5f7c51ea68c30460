#include "base/codes/documents.hpp"
#include "base/codes/results.hpp"
#include "base/codes/values.hpp"
#include "base/text.hpp"
#include "result/keys.hpp"
#include "schema/name_index.hpp"
#include "verify/claims.hpp"

namespace playproof::verifier {
namespace {

std::optional<ResultVersion> read_version(Cursor& cursor) {
  const auto version = cursor.text();
  if (!version) return std::nullopt;
  if (const auto known = named<ResultVersion>(*version)) return known;
  const bool is_number = version->size() <= 12 && version->find_first_not_of("0123456789.") == std::string_view::npos;
  if (!is_number || *version < kResultVersion) {
    cursor.note(codes::wrong_label, text::concat({"Expected a version up to `", kResultVersion, "`."}));
    return std::nullopt;
  }
  cursor.refusal = {.code = codes::unsupported_version,
                    .help = text::concat({"This result has format version ", *version, ", which is newer than the ",
                                          kResultVersion, " that this playproof reads. Upgrade playproof."}),
                    .path = "/version"};
  return std::nullopt;
}

std::optional<Timestamp> read_time(Cursor& cursor) {
  const auto written = cursor.reader.take_null() ? std::nullopt : cursor.text();
  if (!written) return std::nullopt;
  const std::optional<Timestamp> time = written->ends_with('Z') ? parse_timestamp(*written) : std::nullopt;
  if (!time) cursor.note_shape("Expected a time in UTC, such as `2026-03-01T09:30:00Z`.");
  return time;
}

/// The version may come after the keys that depend on it.
void check_keys_fit(Cursor& cursor, ResultVersion version, bool run_has_times, const Claims& claims) {
  if (version == ResultVersion::v1_0 && (run_has_times || claims.targets_with_impact > 0)) {
    cursor.note_shape("The run or a host has keys that version 1.0 does not define.");
  } else if (version >= ResultVersion::v1_1 && !run_has_times) {
    cursor.note_shape("`started_at`, `finished_at`, `cause` and `plays` are missing.");
  } else if (version >= ResultVersion::v1_1 && claims.targets_with_impact < claims.targets.size()) {
    cursor.note_shape("A host lacks `groups`, `impact`, `cause`, `failures` and `last_task`.");
  }
}

std::optional<std::string> read_hash(Cursor& cursor) {
  auto hash = cursor.text_or_null();
  if (hash && !text::is_sha256_label(*hash)) {
    cursor.note(codes::wrong_label, "Expected `sha256:` and 64 hexadecimal digits.");
  }
  return hash;
}

void read_meta(Cursor& cursor, bool keep, RunResult& run) {
  if (!cursor.expect(json::Kind::object, "an object of strings")) return;
  schema::NameIndex keys;
  cursor.reader.members([&](std::string_view key) {
    if (!keys.add(key)) cursor.note(codes::duplicate_key, "This object has the same key twice.");
    const auto value = cursor.text();
    if (value && keep) run.meta.emplace(key, *value);
  });
}

Diagnostic read_diagnostic(Cursor& cursor) {
  static constexpr std::array<std::string_view, 8> kKeys = {"code",        "help", "host", "path",
                                                            "schema_path", "file", "line", "column"};
  enum Key { code, help, host, path, schema_path, file, line, column };
  Diagnostic diagnostic;
  for (Record record(cursor, kKeys, host); record.next();) {
    switch (record.key()) {
      case code: diagnostic.code = cursor.text().value_or(""); break;
      case help: diagnostic.help = cursor.text().value_or(""); break;
      case host: diagnostic.host = cursor.text_or_null(); break;
      case path: diagnostic.path = cursor.text_or_null(); break;
      case schema_path: diagnostic.schema_path = cursor.text_or_null(); break;
      case file: diagnostic.file = cursor.text_or_null(); break;
      case line: diagnostic.line = cursor.count_or_null(); break;
      default: diagnostic.column = cursor.count_or_null();
    }
  }
  return diagnostic;
}

void read_diagnostics(Cursor& cursor, bool keep, RunResult& run) {
  if (!cursor.expect(json::Kind::array, "an array of diagnostics")) return;
  std::size_t index = 0;
  cursor.reader.items([&] {
    const std::string step = std::to_string(index++);
    cursor.enter(step);
    Diagnostic diagnostic = read_diagnostic(cursor);
    cursor.leave();
    if (keep) run.diagnostics.push_back(std::move(diagnostic));
  });
}

}  // namespace

void read_run(Cursor& cursor, const Expectation& expected, Claims& claims) {
  enum Key {
    version,
    operation,
    revision,
    source,
    evidence,
    status,
    stage,
    exit_code,
    check_mode,
    meta,
    targets,
    operation_result,
    diagnostics,
    schema_digest,
    started_at,
    finished_at,
    cause,
    plays
  };
  RunResult& run = claims.run;
  json::Reader& reader = cursor.reader;
  std::optional<ResultVersion> stated_version;
  Record record(cursor, result::kRunKeys, schema_digest);
  while (record.next()) {
    switch (record.key()) {
      case version: stated_version = read_version(cursor); break;
      case operation: run.operation = cursor.text_or_null(); break;
      case revision: run.revision = read_hash(cursor); break;
      case source: run.source = cursor.one_of<Source>().value_or(Source::callback); break;
      case evidence: run.evidence = cursor.one_of<EvidenceLevel>().value_or(EvidenceLevel::counters); break;
      case status: run.status = cursor.one_of<RunStatus>().value_or(RunStatus::unknown); break;
      case stage: run.stage = cursor.one_of_or_null<Stage>(); break;
      case exit_code: run.exit_code = cursor.code_or_null(); break;
      case check_mode: run.check_mode = cursor.flag_or_null(); break;
      case meta: read_meta(cursor, expected.keep, run); break;
      case targets: read_targets(cursor, expected, claims); break;
      case operation_result:
        claims.has_null_reports = reader.take_null();
        if (!claims.has_null_reports) read_reports(cursor, expected, claims);
        break;
      case diagnostics: read_diagnostics(cursor, expected.keep, run); break;
      case schema_digest: run.schema_digest = read_hash(cursor); break;
      case started_at: run.started_at = read_time(cursor); break;
      case finished_at: run.finished_at = read_time(cursor); break;
      case cause: run.cause = cursor.one_of_or_null<RunCause>(); break;
      default: run.plays = cursor.texts(expected.keep);
    }
  }
  const bool has_times = record.has_keys_from(started_at);
  if (!stated_version) return;
  run.version = *stated_version;
  check_keys_fit(cursor, run.version, has_times, claims);
}

}  // namespace playproof::verifier
