#include <playproof/triage.hpp>

#include "json/writer.hpp"

namespace playproof {
namespace {

void write_counts(const Triage& triage, json::Writer& out) {
  std::array<std::size_t, kNames<Outcome>.size()> counts{};
  for (const Triage::Group& group : triage.groups) counts[static_cast<std::size_t>(group.outcome)] = group.hosts.size();
  out.begin_object();
  for (const Outcome outcome : kWorstFirst) out.member(name_of(outcome), counts[static_cast<std::size_t>(outcome)]);
  out.end_object();
}

void write_run(const Triage::Run& run, json::Writer& out) {
  const RunResult& header = run.header;
  out.begin_object().member("operation", header.operation).member("source", header.source);
  out.member("evidence", header.evidence).member("basis", header.targets.basis).member("status", header.status);
  out.member("stage", header.stage).member("exit_code", header.exit_code).member("check_mode", header.check_mode);
  out.key("meta").begin_object();
  for (const auto& [key, value] : header.meta) out.member(key, value);
  out.end_object().member("hosts", run.hosts).end_object();
}

void write_group(const Triage::Group& group, json::Writer& out) {
  out.begin_object().member("outcome", group.outcome).member("known", group.advice.known);
  out.member("action", group.advice.action).member("hosts", group.hosts).key("tasks").begin_array();
  for (const auto& [task, hosts] : group.tasks) {
    out.begin_object().member("name", task.name).member("file", task.file).member("line", task.line);
    out.member("hosts", hosts).end_object();
  }
  out.end_array().end_object();
}

void write_reports(const StatusCounts& counts, const std::vector<Triage::ReportProblem>& problems, json::Writer& out) {
  out.begin_object().key("counts").begin_object();
  for (std::size_t status = 0; status < counts.by_status.size(); ++status)
    out.member(kNames<EntryStatus>[status], counts.by_status[status]);
  out.end_object().key("problems").begin_array();
  for (const auto& [status, reason, hosts] : problems) {
    out.begin_object().member("status", status).member("code", reason.code).member("path", reason.path);
    out.member("help", reason.help).member("hosts", hosts).end_object();
  }
  out.end_array().end_object();
}

}  // namespace

std::string to_json(const Triage& triage) {
  json::Writer out;
  out.begin_object().member("passed", triage.passed).member("hosts", triage.hosts);
  write_counts(triage, out.key("counts"));
  out.key("runs").begin_array();
  for (const Triage::Run& run : triage.runs) write_run(run, out);
  out.end_array().key("groups").begin_array();
  for (const Triage::Group& group : triage.groups) write_group(group, out);
  out.end_array().key("reports");
  if (triage.report_counts) {
    write_reports(*triage.report_counts, triage.report_problems, out);
  } else {
    out.null();
  }
  out.member("repeated", triage.repeated).member("absent", triage.absent).key("gates").begin_array();
  for (const Triage::Gate& gate : triage.gates) {
    out.begin_object().member("name", gate.name).member("passed", gate.passed).member("count", gate.count);
    out.member("help", gate.help).end_object();
  }
  return out.end_array().member("diagnostics", triage.diagnostics).end_object().take();
}

}  // namespace playproof
