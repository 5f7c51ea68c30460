#include "verify/targets.hpp"
#include "base/text.hpp"
#include "verify/claims.hpp"

namespace playproof::verifier {
namespace {

[[gnu::noinline]] TaskLocation read_task(Cursor& cursor) {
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

void read_task_or_null(Cursor& cursor, std::optional<TaskLocation>& task) {
  if (!cursor.reader.take_null()) task = read_task(cursor);
}

std::optional<Counters> read_counters(Cursor& cursor, Layout& layout) {
  if (cursor.reader.take_null()) return std::nullopt;
  static constexpr std::array<std::string_view, 7> kKeys = {"ok",      "changed", "unreachable", "failed",
                                                            "skipped", "rescued", "ignored"};
  constexpr std::size_t kAlwaysPrinted = 4;
  std::array<std::uint32_t, kKeys.size()> values{};
  std::uint32_t printed = 0;
  for (Record record(cursor, kKeys, kKeys.size(), &layout); record.next();) {
    if (record.key() >= kAlwaysPrinted && cursor.reader.take_null()) continue;
    values[record.key()] = cursor.count().value_or(0);
    printed |= 1U << record.key();
  }
  const auto if_printed = [&](std::size_t key) {
    return (printed >> key & 1) != 0 ? std::optional(values[key]) : std::nullopt;
  };
  return Counters{values[0], values[1], values[2], values[3], if_printed(4), if_printed(5), if_printed(6)};
}

[[gnu::noinline]] Failure read_failure(Cursor& cursor) {
  static constexpr std::array<std::string_view, 6> kKeys = {"task", "action", "cause", "code", "handling", "log_line"};
  enum Key { task, action, cause, code, handling, log_line };
  Failure failure;
  for (Record record(cursor, kKeys); record.next();) {
    switch (record.key()) {
      case task: read_task_or_null(cursor, failure.task); break;
      case action: failure.action = cursor.text_or_null(); break;
      case cause: failure.cause = cursor.one_of<Cause>().value_or(Cause::other); break;
      case code: failure.code = cursor.code_or_null(); break;
      case handling: failure.handling = cursor.one_of<Handling>().value_or(Handling::unhandled); break;
      default: failure.log_line = cursor.count_or_null();
    }
  }
  return failure;
}

void read_failures(Cursor& cursor, std::vector<Failure>& failures) {
  if (!cursor.expect_array("an array of failures")) return;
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
}

}  // namespace

bool TargetReader::read(Cursor& cursor, Target& target) {
  const std::optional<ResultVersion> version = skimmer_.skim(cursor.reader, target);
  return version ? version >= ResultVersion::v1_1 : read_any(cursor, target);
}

[[gnu::noinline]] bool TargetReader::read_any(Cursor& cursor, Target& target) {
  target = {};
  static constexpr std::array<std::string_view, 8> kKeys = {"outcome", "failed_task", "counters", "groups",
                                                            "impact",  "cause",       "failures", "last_task"};
  enum Key { outcome, failed_task, counters, groups, impact, cause, failures, last_task };
  Record record(cursor, kKeys, groups, &target_);
  while (record.next()) {
    switch (record.key()) {
      case outcome: target.outcome = cursor.one_of<Outcome>().value_or(Outcome::unknown); break;
      case failed_task: read_task_or_null(cursor, target.failed_task); break;
      case counters: target.counters = read_counters(cursor, counters_); break;
      case groups:
        if (!cursor.reader.take_null()) target.groups = cursor.texts(keeps_groups_);
        break;
      case impact: target.impact = cursor.one_of_or_null<Impact>(); break;
      case cause: target.cause = cursor.one_of_or_null<Cause>(); break;
      case failures: read_failures(cursor, target.failures); break;
      default: read_task_or_null(cursor, target.last_task);
    }
  }
  return record.has_keys_from(groups);
}

void read_targets(Cursor& cursor, const Expectation& expected, Claims& claims) {
  static constexpr std::array<std::string_view, 3> kKeys = {"protocol", "basis", "hosts"};
  enum Key { protocol, basis, hosts };
  Targets& targets = claims.run.targets;
  TargetReader reader(expected.keep);
  const auto read_host = [&](std::string_view host) {
    if (expected.locate) claims.target_places.push_back(cursor.reader.position());
    Target target;
    claims.targets_with_impact += reader.read(cursor, target);
    claims.outcomes.add(host, target);
    claims.impacts.add(host, target);
    if (expected.keep) append(targets.hosts, host, std::move(target));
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
