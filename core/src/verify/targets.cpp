#include "base/text.hpp"
#include "verify/claims.hpp"

namespace playproof::verifier {
namespace {

std::optional<TaskLocation> read_task(Cursor& cursor) {
  if (cursor.reader.take_null()) return std::nullopt;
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

std::optional<Counters> read_counters(Cursor& cursor) {
  if (cursor.reader.take_null()) return std::nullopt;
  static constexpr std::array<std::string_view, 7> kKeys = {"ok",      "changed", "unreachable", "failed",
                                                            "skipped", "rescued", "ignored"};
  constexpr std::size_t kAlwaysPrinted = 4;
  std::array<std::optional<std::uint32_t>, kKeys.size()> values;
  for (Record record(cursor, kKeys); record.next();)
    values[record.key()] = record.key() < kAlwaysPrinted ? cursor.count() : cursor.count_or_null();
  return Counters{values[0].value_or(0),
                  values[1].value_or(0),
                  values[2].value_or(0),
                  values[3].value_or(0),
                  values[4],
                  values[5],
                  values[6]};
}

Failure read_failure(Cursor& cursor) {
  static constexpr std::array<std::string_view, 6> kKeys = {"task", "action", "cause", "code", "handling", "log_line"};
  enum Key { task, action, cause, code, handling, log_line };
  Failure failure;
  for (Record record(cursor, kKeys); record.next();) {
    switch (record.key()) {
      case task: failure.task = read_task(cursor); break;
      case action: failure.action = cursor.text_or_null(); break;
      case cause: failure.cause = cursor.one_of<Cause>().value_or(Cause::other); break;
      case code: failure.code = cursor.code_or_null(); break;
      case handling: failure.handling = cursor.one_of<Handling>().value_or(Handling::unhandled); break;
      default: failure.log_line = cursor.count_or_null();
    }
  }
  return failure;
}

std::vector<Failure> read_failures(Cursor& cursor) {
  std::vector<Failure> failures;
  if (!cursor.expect(json::Kind::array, "an array of failures")) return failures;
  bool too_many = false;
  cursor.reader.items([&] {
    too_many = failures.size() == limits::kFailures;
    if (too_many) {
      cursor.reader.skip();
      return;
    }
    const std::string step = std::to_string(failures.size());
    cursor.enter(step);
    failures.push_back(read_failure(cursor));
    cursor.leave();
  });
  if (too_many)
    cursor.note_shape(text::concat({"Expected at most ", text::count_of(limits::kFailures, "failure"), "."}));
  return failures;
}

Target read_target(Cursor& cursor, bool keep, Claims& claims) {
  static constexpr std::array<std::string_view, 8> kKeys = {"outcome", "failed_task", "counters", "groups",
                                                            "impact",  "cause",       "failures", "last_task"};
  enum Key { outcome, failed_task, counters, groups, impact, cause, failures, last_task };
  Target target;
  Record record(cursor, kKeys, groups);
  while (record.next()) {
    switch (record.key()) {
      case outcome: target.outcome = cursor.one_of<Outcome>().value_or(Outcome::unknown); break;
      case failed_task: target.failed_task = read_task(cursor); break;
      case counters: target.counters = read_counters(cursor); break;
      case groups:
        if (!cursor.reader.take_null()) target.groups = cursor.texts(keep);
        break;
      case impact: target.impact = cursor.one_of_or_null<Impact>(); break;
      case cause: target.cause = cursor.one_of_or_null<Cause>(); break;
      case failures: target.failures = read_failures(cursor); break;
      default: target.last_task = read_task(cursor);
    }
  }
  claims.targets_with_impact += record.has_keys_from(groups);
  return target;
}

}  // namespace

void read_targets(Cursor& cursor, bool keep, Claims& claims) {
  static constexpr std::array<std::string_view, 3> kKeys = {"protocol", "basis", "hosts"};
  enum Key { protocol, basis, hosts };
  Targets& targets = claims.run.targets;
  const auto read_host = [&](std::string_view host) {
    Target target = read_target(cursor, keep, claims);
    claims.outcomes.add(host, target);
    claims.impacts.add(host, target);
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

}  // namespace playproof::verifier
