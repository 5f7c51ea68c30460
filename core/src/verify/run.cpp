#include <algorithm>

#include "base/text.hpp"
#include "schema/name_index.hpp"
#include "verify/walk.hpp"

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

TaskLocation read_task(Cursor& cursor) {
  static constexpr std::array<std::string_view, 3> kKeys = {"name", "file", "line"};
  enum Key { name, file, line };
  TaskLocation task;
  for (Record record(cursor, kKeys); record.next();) {
    switch (record.key()) {
      case name: task.name = cursor.text().value_or(""); break;
      case file: task.file = cursor.text_or_null(); break;
      default: task.line = cursor.count_or_null();
    }
  }
  return task;
}

Counters read_counters(Cursor& cursor) {
  static constexpr std::array<std::string_view, 7> kKeys = {"ok",      "changed", "unreachable", "failed",
                                                            "skipped", "rescued", "ignored"};
  constexpr std::size_t kAlwaysPrinted = 4;
  std::array<std::optional<std::uint32_t>, kKeys.size()> values;
  for (Record record(cursor, kKeys); record.next();)
    values[record.key()] = record.key() < kAlwaysPrinted ? cursor.count() : cursor.count_or_null();
  return {values[0].value_or(0),
          values[1].value_or(0),
          values[2].value_or(0),
          values[3].value_or(0),
          values[4],
          values[5],
          values[6]};
}

Target read_target(Cursor& cursor) {
  static constexpr std::array<std::string_view, 3> kKeys = {"outcome", "failed_task", "counters"};
  enum Key { outcome, failed_task, counters };
  Target target;
  for (Record record(cursor, kKeys); record.next();) {
    if (record.key() == outcome) {
      target.outcome = cursor.one_of<Outcome>().value_or(Outcome::unknown);
    } else if (cursor.reader.take_null()) {
      continue;
    } else if (record.key() == failed_task) {
      target.failed_task = read_task(cursor);
    } else {
      target.counters = read_counters(cursor);
    }
  }
  const std::string_view conflict = outcome_conflict(target);
  if (!conflict.empty() && !cursor.has_wrong_shape) cursor.note("wrong_outcome", conflict, "/outcome");
  return target;
}

void read_targets(Cursor& cursor, bool keep, Claims& claims) {
  static constexpr std::array<std::string_view, 3> kKeys = {"protocol", "basis", "hosts"};
  enum Key { protocol, basis, hosts };
  Targets& targets = claims.run.targets;
  const auto read_host = [&](std::string_view host) {
    Target target = read_target(cursor);
    ++claims.outcomes[static_cast<std::size_t>(target.outcome)];
    if (keep) targets.hosts.emplace_hint(targets.hosts.end(), host, std::move(target));
  };
  for (Record record(cursor, kKeys); record.next();) {
    switch (record.key()) {
      case protocol: cursor.label(kTargetsProtocol); break;
      case basis: targets.basis = cursor.one_of<Basis>().value_or(Basis::events); break;
      default: claims.targets.read(cursor, read_host);
    }
  }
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

void read_reports(Cursor& cursor, const Expectation& expected, Claims& claims) {
  if (cursor.reader.take_null()) {
    if (expected.schema != nullptr)
      cursor.note("no_reports", "The result holds no reports, though the contract declares one.");
    return;
  }
  if (expected.schema == nullptr && expected.operation != nullptr)
    cursor.note("unexpected_reports", "The operation declares no report.");
  walk_reports(cursor, expected, claims);
}

void check_operation(Cursor& cursor, const Expectation& expected, const RunResult& run) {
  if (run.operation && expected.operation != nullptr && *run.operation != *expected.operation) {
    cursor.note("wrong_label", text::concat({"The result is not of the operation `", *expected.operation, "`."}));
  }
}

void check_digest(Cursor& cursor, const Expectation& expected, const RunResult& run) {
  if (run.schema_digest && expected.schema != nullptr && *run.schema_digest != expected.schema->digest()) {
    cursor.note("schema_changed",
                "The schema has changed since this result was made. Check it against the schema of that time, or run "
                "the operation again.");
  }
}

}  // namespace

void walk_run(Cursor& cursor, const Expectation& expected, Claims& claims) {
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
      case operation:
        run.operation = cursor.text_or_null();
        check_operation(cursor, expected, run);
        break;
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
      case operation_result: read_reports(cursor, expected, claims); break;
      case diagnostics: read_diagnostics(cursor, expected.keep, run); break;
      default: run.schema_digest = read_hash(cursor); check_digest(cursor, expected, run);
    }
  }
  if (!cursor.has_wrong_shape && !reader.failed()) check_agreement(cursor, claims);
}

}  // namespace playproof::verifier
