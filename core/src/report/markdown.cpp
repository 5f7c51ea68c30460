#include <playproof/report.hpp>
#include <playproof/triage.hpp>

#include <map>

#include "base/text.hpp"
#include "report/escape.hpp"
#include "triage/hosts.hpp"
#include "triage/notes.hpp"
#include "triage/phrases.hpp"
#include "triage/rows.hpp"
#include "words/style.hpp"

namespace playproof {
namespace {

using reporting::markdown_text;

// GitHub drops a job summary of more than 1 MiB.
constexpr std::size_t kNamesInCell = 25;
constexpr std::size_t kRowsInTable = 25;

std::string markdown_hosts(const std::vector<std::string>& hosts) {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < hosts.size() && index < kNamesInCell; ++index)
    names.push_back(markdown_text(hosts[index]));
  if (hosts.size() > kNamesInCell)
    names.push_back(text::concat({"and ", std::to_string(hosts.size() - kNamesInCell), " more"}));
  return text::join(names, ", ");
}

/// `rows` are cells joined by ` | `. Nothing is written without rows.
std::string markdown_table(std::string_view title, std::string_view header, const std::vector<std::string>& rows) {
  if (rows.empty()) return "";
  std::string out = text::concat({"\n### ", title, "\n\n| ", header, " |\n|---|"});
  for (const char c : header) out += c == '|' ? "---|" : "";
  for (std::size_t index = 0; index < rows.size() && index < kRowsInTable; ++index)
    out += text::concat({"\n| ", rows[index], " |"});
  if (rows.size() > kRowsInTable)
    out += text::concat({"\n\nAnd ", text::count_of(rows.size() - kRowsInTable, "more row"), "."});
  return out + "\n";
}

std::string runs_table(const Triage& findings) {
  std::vector<std::string> rows;
  for (const Triage::Run& run : findings.runs) {
    const RunResult& header = run.header;
    const std::string period = triaging::describe_period(header);
    rows.push_back(text::concat(
        {header.operation ? markdown_text(*header.operation) : "unnamed", " | ", triaging::describe_verdict(header),
         " | ", std::to_string(run.hosts), " | ", name_of(header.evidence), " (", name_of(header.source), ") | ",
         header.revision ? markdown_text(*header.revision) : "unknown", " | ", run.holds ? "" : "**failed:** ",
         run.acceptance.refused() ? "not accepted" : name_of(run.check),
         run.acceptance.is_worth_telling() ? ", " + reporting::markdown_sentence(describe(run.acceptance.signature))
                                           : "",
         " | ", period.empty() ? "unknown" : period}));
  }
  return markdown_table("Runs", "Operation | Verdict | Hosts | Evidence | Revision | Check | Time", rows);
}

std::string unsound_runs_table(const Fleet& fleet) {
  std::vector<std::string> rows;
  for (const RunCheck& check : fleet.checks()) {
    if (check.holds) continue;
    rows.push_back(text::concat({markdown_text(check.input), " | **", triaging::verdict_of(check), "** | ",
                                 reporting::markdown_sentence(triaging::explain_check(check))}));
  }
  return markdown_table("Runs that failed their check", "Input | Check | Reason", rows);
}

std::string task_cell(const std::optional<TaskLocation>& task, const std::optional<std::string>& log) {
  return text::concat(
      {task ? markdown_text(triaging::describe_task(*task)) : "not named", log ? ", " + markdown_text(*log) : ""});
}

std::string cause_cell(Cause cause) { return text::concat({"`", name_of(cause), "`: ", message_of(cause)}); }

std::string execution_tables(const Triage& findings) {
  std::vector<std::string> outcomes;
  std::vector<std::string> tasks;
  std::vector<std::string> others;
  for (const Triage::Group& group : findings.groups) {
    outcomes.push_back(
        text::concat({"**", name_of(group.outcome), "** | ", std::to_string(group.hosts.size()), " | ",
                      group.advice.known, " ", group.advice.action, " | ", markdown_hosts(group.hosts)}));
    for (const auto& [outcome, task, cause, impact, advice, log, hosts, never_shown] : group.findings) {
      if (!task && !cause && advice == group.advice) continue;
      const bool has_remedy = cause && remedy_of(*cause) != advice.action;
      tasks.push_back(
          text::concat({task_cell(task, log), " | ", name_of(outcome), " | ", markdown_hosts(hosts), " | ",
                        cause ? cause_cell(*cause) : "unknown", " | ", impact ? name_of(*impact) : "unknown", " | ",
                        advice.known, " ", advice.action, has_remedy ? " " : "", has_remedy ? remedy_of(*cause) : ""}));
    }
    for (const auto& [task, handling, cause, log, hosts, never_shown] : group.other_failures)
      others.push_back(text::concat(
          {task_cell(task, log), " | ", name_of(handling), " | ", markdown_hosts(hosts), " | ", cause_cell(cause)}));
  }
  return text::concat({markdown_table("Execution", "Outcome | Count | State and first action | Hosts", outcomes),
                       markdown_table("Where hosts failed", "Task | Outcome | Hosts | Cause | Impact | Advice", tasks),
                       markdown_table("Other failures", "Task | Handling | Hosts | Cause", others)});
}

/// Groups with a host that fails the gate come first, so that a long table never cuts them off.
std::string groups_table(const Triage& findings) {
  std::vector<std::string> troubled;
  std::vector<std::string> healthy;
  for (const Triage::Section& section : findings.sections) {
    if (!section.name) continue;
    std::map<std::size_t, std::size_t> by_rank;
    for (const Triage::Finding& finding : section.findings)
      by_rank[triaging::rank_of(finding.outcome)] += finding.hosts.size();
    std::vector<std::string> counts;
    counts.reserve(by_rank.size());
    for (const auto& [rank, count] : by_rank)
      counts.push_back(text::concat({std::to_string(count), " ", name_of(kWorstFirst[rank])}));
    (triaging::is_gated(section.findings.front().outcome) ? troubled : healthy)
        .push_back(text::concat({markdown_text(*section.name), " | ", text::join(counts, ", ")}));
  }
  troubled.insert(troubled.end(), healthy.begin(), healthy.end());
  return markdown_table("Inventory groups", "Group | Hosts", troubled);
}

std::string standings_table(const Triage& findings) {
  std::vector<std::string> rows;
  for (const auto& [story, hosts] : triaging::describe_standings(findings.standings))
    rows.push_back(text::concat({story, " | ", markdown_hosts(hosts)}));
  return markdown_table("Hosts in several runs", "Standing | Hosts", rows);
}

std::string problems_table(const Triage& findings) {
  std::vector<std::string> rows;
  for (const Triage::ReportProblem& problem : findings.report_problems) {
    const std::string path = problem.reason.path.value_or("");
    rows.push_back(text::concat({"**", name_of(problem.status), "** | ", path.empty() ? "" : markdown_text(path) + ": ",
                                 reporting::markdown_sentence(problem.reason.help), " | ",
                                 problem.hosts.empty() ? "the global report" : markdown_hosts(problem.hosts)}));
  }
  return markdown_table("Report problems", "Status | Reason | Hosts", rows);
}

std::string checks_table(const Triage& findings) {
  std::vector<std::string> failed;
  std::vector<std::string> passed;
  for (const Triage::Check& check : findings.checks) {
    std::vector<std::string> rows = triaging::describe_check(check);
    for (std::string& row : rows) row = markdown_text(row);
    (check.passed ? passed : failed)
        .push_back(
            text::concat({reporting::markdown_sentence(check.name), check.passed ? " | passed: " : " | **failed:** ",
                          reporting::markdown_sentence(check.help), " | ", text::join(rows, "; ")}));
  }
  failed.insert(failed.end(), passed.begin(), passed.end());
  return markdown_table("Checks", "Check | Verdict | Hosts and values", failed);
}

}  // namespace

std::string to_markdown(const Fleet& fleet) { return to_markdown(fleet, {}); }

std::string to_markdown(const Fleet& fleet, const std::vector<Triage::Check>& checks) {
  Triage findings = *triage(fleet, {}, Grouping::group);  // Only a gate can be refused.
  add_checks(findings, checks);
  std::string out = text::concat(
      {"## playproof: ", text::count_of(findings.hosts, "host"), findings.passed ? "" : ", needs attention", "\n"});
  if (findings.report_counts) out += text::concat({"\nReports: ", words::describe(*findings.report_counts), ".\n"});
  for (std::size_t index = 0; index < findings.diagnostics.size() && index < kRowsInTable; ++index)
    out += text::concat({"\n> Note: ", reporting::markdown_sentence(findings.diagnostics[index].help), "\n"});
  return text::concat({out, unsound_runs_table(fleet), checks_table(findings), runs_table(findings),
                       execution_tables(findings), groups_table(findings), standings_table(findings),
                       problems_table(findings)});
}

}  // namespace playproof
