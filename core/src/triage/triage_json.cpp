#include <playproof/triage.hpp>

#include <set>

#include "json/writer.hpp"
#include "signature/acceptor.hpp"
#include "triage/rows.hpp"

namespace playproof {
namespace {

void write_counts(const Triage& triage, json::Writer& out) {
  std::array<std::size_t, kNames<Outcome>.size()> counts{};
  for (const Triage::Group& group : triage.groups) counts[static_cast<std::size_t>(group.outcome)] = group.hosts.size();
  out.begin_object();
  for (const Outcome outcome : kWorstFirst) out.member(name_of(outcome), counts[static_cast<std::size_t>(outcome)]);
  out.end_object();
}

std::optional<std::string> time_text(const std::optional<Timestamp>& time) {
  return time ? std::optional(format_timestamp(*time)) : std::nullopt;
}

void write_run(const Triage::Run& run, json::Writer& out) {
  const RunResult& header = run.header;
  out.begin_object().member("operation", header.operation).member("source", header.source);
  out.member("evidence", header.evidence).member("basis", header.targets.basis).member("status", header.status);
  out.member("stage", header.stage).member("exit_code", header.exit_code).member("check_mode", header.check_mode);
  out.key("meta").begin_object();
  for (const auto& [key, value] : header.meta) out.member(key, value);
  out.end_object().member("hosts", run.hosts).member("check", run.check);
  out.member("holds", run.holds).member("plays", header.plays).member("started_at", time_text(header.started_at));
  out.member("finished_at", time_text(header.finished_at)).member("cause", header.cause).key("log");
  if (run.log) {
    out.begin_object().member("first_line", run.log->first_line).member("last_line", run.log->last_line);
    out.member("time", run.log->time.empty() ? std::nullopt : std::optional(run.log->time)).end_object();
  } else {
    out.null();
  }
  signing::write_members(run.acceptance, run.holds, out);
  out.end_object();
}

void write_task_or_null(const std::optional<TaskLocation>& task, json::Writer& out) {
  if (task) {
    out.begin_object().member("name", task->name).member("file", task->file).member("line", task->line).end_object();
  } else {
    out.null();
  }
}

void write_findings(const std::vector<Triage::Finding>& findings, json::Writer& out) {
  out.key("findings").begin_array();
  for (const Triage::Finding& finding : findings) {
    write_task_or_null(finding.task, out.begin_object().member("outcome", finding.outcome).key("task"));
    out.member("cause", finding.cause).member("impact", finding.impact).member("known", finding.advice.known);
    out.member("action", finding.advice.action).member("log", finding.log).member("hosts", finding.hosts).end_object();
  }
  out.end_array();
}

void write_group(const Triage::Group& group, json::Writer& out) {
  out.begin_object().member("outcome", group.outcome).member("known", group.advice.known);
  out.member("action", group.advice.action).member("hosts", group.hosts).key("tasks").begin_array();
  for (const auto& [task, hosts] : group.tasks) {
    out.begin_object().member("name", task.name).member("file", task.file).member("line", task.line);
    out.member("hosts", hosts).end_object();
  }
  write_findings(group.findings, out.end_array());
  out.key("other_failures").begin_array();
  for (const Triage::OtherFailure& failure : group.other_failures) {
    write_task_or_null(failure.task, out.begin_object().key("task"));
    out.member("handling", failure.handling).member("cause", failure.cause).member("log", failure.log);
    out.member("hosts", failure.hosts).end_object();
  }
  out.end_array().end_object();
}

void write_causes(const std::vector<Triage::Group>& groups, json::Writer& out) {
  std::set<Cause> causes;
  for (const Triage::Group& group : groups) {
    for (const Triage::Finding& finding : group.findings) {
      if (finding.cause) causes.insert(*finding.cause);
    }
    for (const Triage::OtherFailure& failure : group.other_failures) causes.insert(failure.cause);
  }
  out.begin_object();
  for (const Cause cause : causes)
    out.key(name_of(cause))
        .begin_object()
        .member("meaning", message_of(cause))
        .member("remedy", remedy_of(cause))
        .end_object();
  out.end_object();
}

void write_standings(const std::vector<Triage::RepeatedHost>& standings, json::Writer& out) {
  out.begin_array();
  for (const Triage::RepeatedHost& standing : standings) {
    out.begin_object().member("host", standing.host).member("run", standing.run).key("others").begin_array();
    for (const auto& [run, outcome, replaced] : standing.others)
      out.begin_object().member("run", run).member("outcome", outcome).member("replaced", replaced).end_object();
    out.end_array().end_object();
  }
  out.end_array();
}

void write_sections(Grouping by, const std::vector<Triage::Section>& sections, json::Writer& out) {
  out.begin_object().member("key", by).key("sections").begin_array();
  for (const Triage::Section& section : sections) {
    write_findings(section.findings, out.begin_object().member("name", section.name).member("hosts", section.hosts));
    out.end_object();
  }
  out.end_array().end_object();
}

void write_reports(const StatusCounts& counts, const std::vector<Triage::ReportProblem>& problems, json::Writer& out) {
  out.begin_object().key("counts").begin_object();
  for (std::size_t status = 0; status < counts.by_status.size(); ++status)
    out.member(kNames<EntryStatus>[status], counts.by_status[status]);
  out.end_object().key("problems").begin_array();
  for (const auto& [status, reason, hosts, action] : problems) {
    out.begin_object().member("status", status).member("code", reason.code).member("path", reason.path);
    out.member("help", reason.help).member("hosts", hosts).member("action", action).end_object();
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
  out.end_array().member("diagnostics", triage.diagnostics);
  write_causes(triage.groups, out.key("causes"));
  write_standings(triage.standings, out.key("standings"));
  triaging::write_checks(triage.checks, out.key("checks"));
  out.key("by");
  if (triage.by) {
    write_sections(*triage.by, triage.sections, out);
  } else {
    out.null();
  }
  return out.end_object().take();
}

}  // namespace playproof
