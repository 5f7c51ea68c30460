#include "base/text.hpp"
#include "schema/name_index.hpp"
#include "verify/claims.hpp"

namespace playproof::verifier {
namespace {

void read_version(Cursor& cursor) {
  const auto version = cursor.text();
  if (!version || *version == kResultVersion) return;
  const bool is_number = version->size() <= 12 && version->find_first_not_of("0123456789.") == std::string_view::npos;
  if (!is_number || *version < kResultVersion)
    return cursor.note("wrong_label", text::concat({"Expected `", kResultVersion, "`."}));
  cursor.refusal = {.code = std::string(kUnsupportedVersion),
                    .help = text::concat({"This result has format version ", *version, ", which is newer than the ",
                                          kResultVersion, " that this playproof reads. Upgrade playproof."}),
                    .path = "/version"};
}

std::optional<std::string> read_hash(Cursor& cursor) {
  auto hash = cursor.text_or_null();
  if (hash && !text::is_sha256_label(*hash)) {
    cursor.note("wrong_label", "Expected `sha256:` and 64 hexadecimal digits.");
  }
  return hash;
}

void read_meta(Cursor& cursor, bool keep, RunResult& run) {
  if (!cursor.expect(json::Kind::object, "an object of strings")) return;
  schema::NameIndex keys;
  cursor.reader.members([&](std::string_view key) {
    if (!keys.add(key)) cursor.note("duplicate_key", "This object has the same key twice.");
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
  // All but the last are required: a result need not state its schema's digest.
  static constexpr std::array<std::string_view, 14> kKeys = {
      "version",   "operation",  "revision", "source",  "evidence",         "status",      "stage",
      "exit_code", "check_mode", "meta",     "targets", "operation_result", "diagnostics", "schema_digest"};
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
    schema_digest
  };
  RunResult& run = claims.run;
  json::Reader& reader = cursor.reader;
  for (Record record(cursor, kKeys, schema_digest); record.next();) {
    switch (record.key()) {
      case version: read_version(cursor); break;
      case operation: run.operation = cursor.text_or_null(); break;
      case revision: run.revision = read_hash(cursor); break;
      case source: run.source = cursor.one_of<Source>().value_or(Source::callback); break;
      case evidence: run.evidence = cursor.one_of<EvidenceLevel>().value_or(EvidenceLevel::counters); break;
      case status: run.status = cursor.one_of<RunStatus>().value_or(RunStatus::unknown); break;
      case stage: run.stage = reader.take_null() ? std::nullopt : cursor.one_of<Stage>(); break;
      case exit_code:
        if (!reader.take_null()) run.exit_code = static_cast<int>(cursor.integer(INT32_MIN, INT32_MAX).value_or(0));
        break;
      case check_mode: run.check_mode = cursor.flag_or_null(); break;
      case meta: read_meta(cursor, expected.keep, run); break;
      case targets: read_targets(cursor, expected.keep, claims); break;
      case operation_result:
        claims.has_null_reports = reader.take_null();
        if (!claims.has_null_reports) read_reports(cursor, expected, claims);
        break;
      case diagnostics: read_diagnostics(cursor, expected.keep, run); break;
      default: run.schema_digest = read_hash(cursor);
    }
  }
}

}  // namespace playproof::verifier
