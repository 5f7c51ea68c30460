#include "verify/claims.hpp"

namespace playproof::verifier {
namespace {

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
  return target;
}

}  // namespace

void read_targets(Cursor& cursor, bool keep, Claims& claims) {
  static constexpr std::array<std::string_view, 3> kKeys = {"protocol", "basis", "hosts"};
  enum Key { protocol, basis, hosts };
  Targets& targets = claims.run.targets;
  const auto read_host = [&](std::string_view host) {
    Target target = read_target(cursor);
    claims.outcomes.add(host, target);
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
