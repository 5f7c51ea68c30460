#include <playproof/fleet.hpp>
#include <playproof/history.hpp>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "triage/rows.hpp"
#include "words/style.hpp"
#include "words/table.hpp"

namespace playproof::history {
namespace {

constexpr std::size_t kShortId = 12;
constexpr std::size_t kHostsNamed = 8;
constexpr std::string_view kNoRuns = "The history has no run to read.\n";

using Cells = std::vector<std::string>;

std::string name_of_work(const NamedRun& named) {
  return named.work.empty() ? "(unnamed)" : text::printable(named.work);
}

std::string to_the_second(Timestamp time) {
  return format_timestamp(Timestamp(std::chrono::floor<std::chrono::seconds>(time)));
}

std::string time_of(const Run& run) {
  const std::string time = to_the_second(run.time);
  return run.time_source == TimeSource::own ? time : text::concat({time, " (", name_of(run.time_source), ")"});
}

std::string remarks_on(const Run& run) {
  Cells remarks;
  if (run.check_mode) remarks.emplace_back("check mode");
  if (run.check != CheckState::consistent) remarks.emplace_back(name_of(run.check));
  return text::join(remarks, ", ");
}

std::string some_of(const std::vector<std::string>& hosts) {
  Cells named(hosts.begin(), hosts.begin() + static_cast<std::ptrdiff_t>(std::min(hosts.size(), kHostsNamed)));
  if (hosts.size() > named.size())
    named.push_back(text::concat({std::to_string(hosts.size() - named.size()), " more"}));
  return text::printable(text::join(named, ", "));
}

std::string describe_outcomes(const Runs::Row& row) {
  Cells parts;
  for (const Outcome outcome : kWorstFirst) {
    if (const std::uint32_t count = row.outcomes[static_cast<std::size_t>(outcome)])
      parts.push_back(text::concat({std::to_string(count), " ", name_of(outcome)}));
  }
  return text::join(parts, ", ");
}

std::string describe_turns(const Runs::Row& row) {
  Cells parts;
  if (std::string remarks = remarks_on(row.run); !remarks.empty()) parts.push_back(std::move(remarks));
  if (!row.newly_broken.empty()) parts.push_back("newly broken: " + some_of(row.newly_broken));
  if (!row.newly_mended.empty()) parts.push_back("newly mended: " + some_of(row.newly_mended));
  return text::join(parts, "; ");
}

/// What is shown of a run, apart from when it was.
Cells state_in(const Host::Row& row, const Cells& columns) {
  const Sighting& sighting = row.sighting;
  Cells cells = {std::string(name_of(sighting.outcome)), std::string(sighting.cause ? name_of(*sighting.cause) : ""),
                 std::string(sighting.report_status ? name_of(*sighting.report_status) : "")};
  for (std::size_t column = 0; column < columns.size(); ++column)
    cells.push_back(triaging::describe_value(columns[column], row.values[column]));
  cells.push_back(remarks_on(row.run));
  return cells;
}

/// A line for each stretch of runs in which nothing changed.
std::string describe_stretches(const std::vector<const Host::Row*>& rows, const Cells& columns, TextStyle style) {
  std::vector<Cells> lines = {{"since", "run", "runs", "outcome", "cause", "report"}};
  for (const std::string& column : columns) lines.front().push_back(text::printable(column));
  lines.front().emplace_back();
  for (auto first = rows.begin(); first != rows.end();) {
    const Cells state = state_in(**first, columns);
    const auto end = std::find_if(first + 1, rows.end(), [&](const Host::Row* row) {
      return !row->changed.empty() || state_in(*row, columns) != state;
    });
    Cells& line = lines.emplace_back(
        Cells{time_of((*first)->run), (*first)->run.id.substr(0, kShortId), std::to_string(end - first)});
    line.insert(line.end(), state.begin(), state.end());
    first = end;
  }
  return words::lay_out_rows(lines, style);
}

template <class Answer>
Exit as_gate(const Answer& answer) {
  if (answer.runs_read == 0) return Exit::could_not_check;
  return answer.hosts.empty() ? Exit::accepted : Exit::rejected;
}

}  // namespace

Exit exit_code(const Failing& answer) { return as_gate(answer); }
Exit exit_code(const Silent& answer) { return as_gate(answer); }

std::string to_text(const Runs& answer, TextStyle style) {
  if (answer.runs.empty()) return std::string(kNoRuns);
  std::vector<Cells> lines = {{"run", "time", "work", "status", "hosts", ""}};
  for (const Runs::Row& row : answer.runs) {
    lines.push_back({row.run.id.substr(0, kShortId), time_of(row.run), name_of_work(row),
                     std::string(name_of(row.run.status)), describe_outcomes(row), describe_turns(row)});
  }
  return words::lay_out_rows(lines, style) + (answer.more ? "There are older runs. Raise --limit to see them.\n" : "");
}

std::string to_text(const Failing& answer, TextStyle style) {
  if (answer.runs_read == 0) return std::string(kNoRuns);
  if (answer.hosts.empty()) return "No host has been failing for that long.\n";
  std::map<std::optional<Cause>, std::vector<Cells>> by_cause;
  for (const Failing::Row& row : answer.hosts) {
    std::vector<Cells>& lines = by_cause[row.cause];
    if (lines.empty()) lines.push_back({"host", "work", "outcome", "runs", "since"});
    lines.push_back({text::printable(row.host), name_of_work(row.last), std::string(name_of(row.outcome)),
                     std::to_string(row.runs), time_of(row.first)});
  }
  Cells sections;
  for (const auto& [cause, lines] : by_cause) {
    const std::string advice =
        cause ? text::concat({message_of(*cause), " ", remedy_of(*cause)}) : "The run does not say why they failed.";
    sections.push_back(text::concat({words::paint(cause ? name_of(*cause) : "no cause", words::Tone::bad, style), ": ",
                                     advice, "\n", words::lay_out_rows(lines, style)}));
  }
  return text::join(sections, "\n");
}

std::string to_text(const Silent& answer, TextStyle style) {
  if (answer.runs_read == 0) return std::string(kNoRuns);
  if (answer.hosts.empty()) return "No host has been silent for that long.\n";
  std::vector<Cells> lines = {{"host", "work", "last heard", "reason"}};
  for (const Silent::Row& row : answer.hosts) {
    lines.push_back({text::printable(row.host), name_of_work(row.last),
                     text::concat({row.ever_heard ? "" : "never, since ", to_the_second(row.since)}),
                     std::string(name_of(row.reason))});
  }
  return words::lay_out_rows(lines, style);
}

std::string to_text(const Host& answer, TextStyle style) {
  std::map<std::string, std::vector<const Host::Row*>> by_work;
  for (const Host::Row& row : answer.runs) by_work[name_of_work(row)].push_back(&row);
  Cells sections;
  for (const auto& [work, rows] : by_work) {
    sections.push_back(text::concat({text::printable(answer.host), " in ", work, ": ",
                                     text::count_of(rows.size(), "run"), ", the last at ", time_of(rows.back()->run),
                                     "\n", describe_stretches(rows, answer.columns, style)}));
  }
  if (answer.more) sections.emplace_back("There are older runs. Raise --limit to see them.\n");
  return text::join(sections, "\n");
}

}  // namespace playproof::history
