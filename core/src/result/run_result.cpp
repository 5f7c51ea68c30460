#include <playproof/run_result.hpp>

#include <numeric>

#include "json/writer.hpp"
#include "result/writing.hpp"

namespace playproof {

void result::write_entry(const Entry& entry, std::string_view label, json::Writer& out, Data data) {
  out.begin_object().member("schema", label).member("status", entry.status);
  if (!entry.data || data == Data::written) out.key("data").raw(entry.data ? std::string_view(*entry.data) : "null");
  out.key("error");
  if (entry.error) {
    out.begin_object().member("code", *entry.error).member("message", message_of(*entry.error)).end_object();
  } else {
    out.null();
  }
  out.end_object();
}

void result::write_reports(const OperationResult& reports, json::Writer& out, Data data) {
  out.begin_object()
      .member("protocol", kResultProtocol)
      .member("schema", reports.schema)
      .member("scope", reports.scope);
  out.member("required", reports.required)
      .member("complete", reports.complete)
      .member("check_mode", reports.check_mode);
  out.key("hosts").begin_object();
  for (const auto& [host, entry] : reports.hosts) write_entry(entry, reports.schema, out.key(host), data);
  out.end_object().key("global");
  if (reports.global) {
    write_entry(*reports.global, reports.schema, out, data);
  } else {
    out.null();
  }
  out.end_object();
}

namespace {

void write_task(const std::optional<TaskLocation>& task, json::Writer& out) {
  if (task) {
    out.begin_object().member("name", task->name).member("file", task->file).member("line", task->line).end_object();
  } else {
    out.null();
  }
}

/// What version 1.1 adds to a host.
void write_course(const Target& target, json::Writer& out) {
  out.member("groups", target.groups).member("impact", target.impact).member("cause", target.cause);
  out.key("failures").begin_array();
  for (const Failure& failure : target.failures) {
    write_task(failure.task, out.begin_object().key("task"));
    out.member("action", failure.action).member("cause", failure.cause).member("code", failure.code);
    out.member("handling", failure.handling).member("log_line", failure.log_line).end_object();
  }
  write_task(target.last_task, out.end_array().key("last_task"));
}

void write_target(const Target& target, ResultVersion version, json::Writer& out) {
  write_task(target.failed_task, out.begin_object().member("outcome", target.outcome).key("failed_task"));
  out.key("counters");
  if (const auto& counters = target.counters) {
    out.begin_object()
        .member("ok", counters->ok)
        .member("changed", counters->changed)
        .member("unreachable", counters->unreachable);
    out.member("failed", counters->failed).member("skipped", counters->skipped).member("rescued", counters->rescued);
    out.member("ignored", counters->ignored).end_object();
  } else {
    out.null();
  }
  if (version >= ResultVersion::v1_1) write_course(target, out);
  out.end_object();
}

}  // namespace

std::size_t result::estimate_size(const RunResult& result, Data data) {
  constexpr std::size_t kPerHost = 500;
  std::size_t size = (result.targets.hosts.size() + result.diagnostics.size() + 2) * kPerHost;
  if (!result.operation_result || data == Data::left_out) return size;
  for (const auto& [host, entry] : result.operation_result->hosts) size += entry.data ? entry.data->size() : 0;
  return size;
}

std::string_view message_of(ErrorCode code) {
  switch (code) {
    case ErrorCode::missing: return "The run finished without publishing this report.";
    case ErrorCode::invalid: return "The report was rejected for its origin, its envelope or its content.";
    case ErrorCode::withheld: return "The report was withheld because it may hold a secret.";
    case ErrorCode::limit: return "The report was rejected because it exceeds a limit.";
    case ErrorCode::incomplete: break;
  }
  return "There is no complete evidence for this report.";
}

std::uint32_t StatusCounts::total() const {
  return std::accumulate(by_status.begin(), by_status.end(), std::uint32_t{0});
}

StatusCounts count_statuses(const OperationResult& reports) {
  StatusCounts counts;
  for (const auto& [host, entry] : reports.hosts) ++counts[entry.status];
  if (reports.global) ++counts[reports.global->status];
  return counts;
}

void limit_to_version(RunResult& result, ResultVersion version) {
  if (version >= result.version) return;
  result.version = version;
  result.started_at = result.finished_at = std::nullopt;
  result.plays.clear();
  result.cause.reset();
  for (auto& [host, target] : result.targets.hosts) target = {target.outcome, target.failed_task, target.counters};
}

std::string to_json(const OperationResult& reports) {
  json::Writer out;
  result::write_reports(reports, out, result::Data::written);
  return out.take();
}

std::string to_json(const RunResult& result) {
  json::Writer out;
  out.reserve(result::estimate_size(result, result::Data::written));
  result::write_run(result, out, result::Data::written);
  return out.take();
}

void result::write_run(const RunResult& result, json::Writer& out, Data data) {
  out.begin_object()
      .member("version", result.version)
      .member("operation", result.operation)
      .member("revision", result.revision);
  out.member("schema_digest", result.schema_digest).member("source", result.source).member("evidence", result.evidence);
  out.member("status", result.status).member("stage", result.stage).member("exit_code", result.exit_code);
  out.member("check_mode", result.check_mode);
  if (result.version >= ResultVersion::v1_1) {
    out.member("started_at", format_timestamp(result.started_at))
        .member("finished_at", format_timestamp(result.finished_at));
    out.member("cause", result.cause).member("plays", result.plays);
  }
  out.key("meta").begin_object();
  for (const auto& [key, value] : result.meta) out.member(key, value);
  out.end_object()
      .key("targets")
      .begin_object()
      .member("protocol", kTargetsProtocol)
      .member("basis", result.targets.basis);
  out.key("hosts").begin_object();
  for (const auto& [host, target] : result.targets.hosts) write_target(target, result.version, out.key(host));
  out.end_object().end_object().key("operation_result");
  if (result.operation_result) {
    write_reports(*result.operation_result, out, data);
  } else {
    out.null();
  }
  out.key("diagnostics").begin_array();
  for (const Diagnostic& diagnostic : result.diagnostics) {
    out.begin_object().member("code", diagnostic.code).member("host", diagnostic.host).finish_diagnostic(diagnostic);
  }
  out.end_array().end_object();
}

}  // namespace playproof
