#include <playproof/report.hpp>
#include <playproof/triage.hpp>

#include "base/text.hpp"
#include "report/escape.hpp"
#include "report/wording.hpp"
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
    rows.push_back(text::concat({header.operation ? markdown_text(*header.operation) : "unnamed", " | ",
                                 reporting::describe_verdict(header), " | ", std::to_string(run.hosts), " | ",
                                 name_of(header.evidence), " (", name_of(header.source), ") | ",
                                 header.revision ? markdown_text(*header.revision) : "unknown"}));
  }
  return markdown_table("Runs", "Operation | Verdict | Hosts | Evidence | Revision", rows);
}

std::string execution_tables(const Triage& findings) {
  std::vector<std::string> outcomes;
  std::vector<std::string> tasks;
  for (const Triage::Group& group : findings.groups) {
    outcomes.push_back(
        text::concat({"**", name_of(group.outcome), "** | ", std::to_string(group.hosts.size()), " | ",
                      group.advice.known, " ", group.advice.action, " | ", markdown_hosts(group.hosts)}));
    for (const Triage::TaskGroup& task : group.tasks) {
      tasks.push_back(text::concat({markdown_text(reporting::describe_task(task.task)), " | ", name_of(group.outcome),
                                    " | ", markdown_hosts(task.hosts)}));
    }
  }
  return markdown_table("Execution", "Outcome | Count | State and first action | Hosts", outcomes) +
         markdown_table("Where hosts failed", "Task | Outcome | Hosts", tasks);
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

}  // namespace

std::string to_markdown(const Fleet& fleet) {
  const Triage findings = *triage(fleet);  // Only a gate can be refused.
  std::string out = text::concat(
      {"## playproof: ", text::count_of(findings.hosts, "host"), findings.passed ? "" : ", needs attention", "\n"});
  if (findings.report_counts) out += text::concat({"\nReports: ", words::describe(*findings.report_counts), ".\n"});
  for (std::size_t index = 0; index < findings.diagnostics.size() && index < kRowsInTable; ++index)
    out += text::concat({"\n> Note: ", reporting::markdown_sentence(findings.diagnostics[index].help), "\n"});
  return text::concat({out, runs_table(findings), execution_tables(findings), problems_table(findings)});
}

}  // namespace playproof
