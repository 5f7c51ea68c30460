#include <playproof/triage.hpp>

#include <algorithm>

#include "base/codes/fleets.hpp"
#include "base/text.hpp"
#include "triage/hosts.hpp"
#include "triage/phrases.hpp"
#include "triage/rows.hpp"
#include "words/style.hpp"

namespace playproof {
namespace {

using words::Tone;

constexpr std::size_t kWidth = 100;
constexpr std::size_t kHostsShown = 40;
constexpr std::size_t kHealthyHostsShown = 10;
constexpr std::size_t kHostsShownPerCause = 20;
constexpr std::size_t kCausesShown = 10;
constexpr std::size_t kSectionsShown = 50;
constexpr std::size_t kRunsShown = 50;
constexpr std::size_t kPlaysShown = 5;

Tone tone_of(Outcome outcome) {
  switch (outcome) {
    case Outcome::changed:
    case Outcome::unchanged: return Tone::good;
    case Outcome::skipped: return Tone::strong;
    case Outcome::not_run:
    case Outcome::rescued:
    case Outcome::ignored: return Tone::warning;
    default: return Tone::bad;
  }
}

std::string_view source_in_words(Source source) {
  constexpr std::array<std::string_view, kNames<Source>.size()> kWords = {
      "the playproof callback", "ansible-runner", "AWX", "ansible.posix output", "a console log"};
  return kWords[static_cast<std::size_t>(source)];
}

std::string describe_lines(const LogPart& log) {
  if (log.first_line == log.last_line) return ", line " + std::to_string(log.first_line);
  return text::concat({", lines ", std::to_string(log.first_line), " to ", std::to_string(log.last_line)});
}

class Page {
 public:
  explicit Page(TextStyle style) : style_(style) {}

  void add_overview(const Triage& triage) {
    std::vector<std::string> counts;
    counts.reserve(triage.groups.size());
    for (const Triage::Group& group : triage.groups) {
      counts.push_back(paint(text::concat({std::to_string(group.hosts.size()), " ", name_of(group.outcome)}),
                             tone_of(group.outcome)));
    }
    line({paint(text::count_of(triage.hosts, "host"), Tone::strong), counts.empty() ? "" : ": ",
          text::join(counts, ", ")});
    // The last runs are those that count.
    const std::size_t first = triage.runs.size() - std::min(triage.runs.size(), kRunsShown);
    if (first > 0) line({"(", text::count_of(first, "earlier run"), " not shown: --json lists all)"});
    for (std::size_t index = first; index < triage.runs.size(); ++index)
      add_run(triage.runs[index], triage.runs.size() > 1 ? " " + std::to_string(index + 1) : "");
  }

  void add_group(const Triage::Group& group) {
    line({"\n", paint(name_of(group.outcome), tone_of(group.outcome)), ": ",
          text::count_of(group.hosts.size(), "host")});
    wrap("  ", group.advice.known);
    wrap("  ", text::concat({"First action: ", group.advice.action}));
    for (std::size_t index = 0; index < group.tasks.size() && index < kCausesShown; ++index) {
      const auto& [task, hosts] = group.tasks[index];
      line({"  In task ", task_in_words(task), ": ", text::count_of(hosts.size(), "host")});
      add_findings(group, task);
    }
    add_rest(group.tasks.size(), "And in ", "more task");
    const auto lacks_task = [](const Triage::Finding& finding) { return !finding.task; };
    if (!group.tasks.empty() && std::any_of(group.findings.begin(), group.findings.end(), lacks_task))
      line({"  In a task that the source does not name:"});
    add_findings(group, std::nullopt);
    for (std::size_t index = 0; index < group.other_failures.size() && index < kCausesShown; ++index)
      add_other_failure(group.other_failures[index]);
    add_rest(group.other_failures.size(), "And ", "more failure");
  }

  void add_sections(Grouping by, const std::vector<Triage::Section>& sections) {
    for (std::size_t index = 0; index < sections.size() && index < kSectionsShown; ++index) {
      const auto& [name, hosts, findings] = sections[index];
      line({"\n", paint(name ? text::printable(*name) : text::concat({"No known ", name_of(by)}), Tone::strong), ": ",
            text::count_of(hosts.size(), "host")});
      for (std::size_t shown = 0; shown < findings.size() && shown < kCausesShown; ++shown) {
        const Triage::Finding& finding = findings[shown];
        line({"  ", paint(name_of(finding.outcome), tone_of(finding.outcome)),
              finding.task && by != Grouping::task ? " in task " + task_in_words(*finding.task) : "", ": ",
              text::count_of(finding.hosts.size(), "host")});
        add_finding(finding, tone_of(finding.outcome) == Tone::good ? finding.advice : Advice{}, false);
      }
      add_rest(findings.size(), "And ", "more finding");
    }
    if (sections.size() > kSectionsShown)
      line({"\nAnd ", std::to_string(sections.size() - kSectionsShown), " more, which --json lists."});
  }

  void add_reports(const StatusCounts& counts, const std::vector<Triage::ReportProblem>& problems) {
    line({"\n", paint("Reports", Tone::strong), ": ", words::describe(counts)});
    for (std::size_t index = 0; index < problems.size() && index < kCausesShown; ++index) {
      const auto& [status, reason, hosts, action] = problems[index];
      line({"  ", paint(name_of(status), Tone::warning), ": ",
            hosts.empty() ? "the global report" : text::count_of(hosts.size(), "host")});
      wrap("  ", words::describe(reason, {}));
      add_hosts(hosts, kHostsShownPerCause, name_of(status));
    }
    add_rest(problems.size(), "And ", "more reason");
  }

  void add_notes(const Triage& triage) {
    if (!triage.diagnostics.empty()) line({"\n", paint("Bear in mind", Tone::strong)});
    for (const Diagnostic& note : triage.diagnostics) {
      wrap("  - ", text::printable(note.help));
      if (note.code == codes::hosts_repeated) add_standings(triage.standings);
    }
  }

  void add_gates(const Triage& triage) {
    line({"\n", triage.passed ? paint("Gates passed", Tone::good) : paint("Gates failed", Tone::bad)});
    const std::size_t first_check = triage.gates.size() - triage.checks.size();
    for (std::size_t index = 0; index < triage.gates.size(); ++index) {
      const Triage::Gate& gate = triage.gates[index];
      line({"  ", gate.passed ? paint("pass", Tone::good) : paint("FAIL", Tone::bad), "  ", text::printable(gate.name),
            ": ", text::printable(gate.help)});
      if (index >= first_check) {
        for (const std::string& row : triaging::describe_check(triage.checks[index - first_check])) wrap("    ", row);
      } else if (gate.name == "expected_hosts") {
        add_hosts(triage.absent, kHostsShown, {});
      }
    }
  }

  std::string take() { return std::move(out_); }

 private:
  std::string paint(std::string_view words, Tone tone) const { return words::paint(words, tone, style_); }

  void line(std::initializer_list<std::string_view> parts) {
    out_ += text::concat(parts);
    out_ += '\n';
  }

  /// Breaks printable text at spaces. Later lines are indented as far as `lead` is long.
  void wrap(std::string_view lead, std::string_view words) {
    std::string indent(lead);
    while (indent.size() + words.size() > kWidth) {
      const std::size_t space =
          std::min(words.rfind(' ', kWidth - indent.size()), words.find(' ', kWidth - indent.size()));
      if (space == std::string_view::npos) break;
      line({indent, words.substr(0, space)});
      words.remove_prefix(space + 1);
      indent.assign(lead.size(), ' ');
    }
    line({indent, words});
  }

  /// `list_word` is what `--list` takes to print them all.
  void add_hosts(const std::vector<std::string>& hosts, std::size_t most, std::string_view list_word) {
    if (hosts.empty()) return;
    const auto shown = static_cast<std::ptrdiff_t>(std::min(hosts.size(), most));
    wrap("    ", text::printable(text::join({hosts.begin(), hosts.begin() + shown}, ", ")));
    if (hosts.size() <= most) return;
    const std::string more = text::concat({"and ", std::to_string(hosts.size() - most), " more (",
                                           list_word.empty() ? "--json" : "--list ", list_word, ")"});
    line({"    ", paint(more, Tone::faint)});
  }

  void add_run(const Triage::Run& run, std::string_view number) {
    if (run.acceptance.refused()) {
      line({"Run", number, ": ", paint("not accepted", Tone::bad), run.input.empty() ? "" : ", from ",
            text::printable(run.input)});
      for (const Diagnostic& reason : run.acceptance.refusals) wrap("  ", words::describe(reason, {}));
      return;
    }
    const RunResult& header = run.header;
    std::string verdict(header.status == RunStatus::unknown ? "status unknown" : name_of(header.status));
    if (header.status == RunStatus::failed && header.stage) verdict += text::concat({" at ", name_of(*header.stage)});
    line({"Run", number, header.operation ? " of " + text::printable(*header.operation) : "", ": ", verdict,
          header.exit_code ? ", exit code " + std::to_string(*header.exit_code) : "",
          header.check_mode == true ? ", in check mode" : "", " (", text::count_of(run.hosts, "host"), " from ",
          source_in_words(header.source), ", evidence: ", name_of(header.evidence), ")"});
    const Tone tone = run.check == CheckState::consistent ? Tone::good : run.holds ? Tone::warning : Tone::bad;
    std::string period = triaging::describe_period(header);
    if (period.empty() && run.log && !run.log->time.empty()) period = "at " + run.log->time;
    line({"  check: ", paint(name_of(run.check), tone), number.empty() || run.input.empty() ? "" : ", from ",
          number.empty() ? "" : text::printable(run.input), run.log && !number.empty() ? describe_lines(*run.log) : "",
          period.empty() ? "" : ", ", period});
    if (run.acceptance.is_worth_telling()) line({"  ", words::describe(run.acceptance.signature, style_)});
    if (run.log) add_message("  ", run.log->error);
    if (number.empty() || header.plays.empty()) return;
    const std::size_t shown = std::min(header.plays.size(), kPlaysShown);
    const std::string plays =
        text::join({header.plays.begin(), header.plays.begin() + static_cast<std::ptrdiff_t>(shown)}, ", ");
    wrap("  plays: ",
         text::concat({text::printable(plays), shown < header.plays.size()
                                                   ? ", and " + std::to_string(header.plays.size() - shown) + " more"
                                                   : ""}));
  }

  /// The log's own words, which are there only if the caller asked for them.
  void add_message(std::string_view indent, std::string_view message) {
    if (!message.empty()) wrap(text::concat({indent, "message: "}), text::printable(message));
  }

  std::string task_in_words(const TaskLocation& task) const {
    const std::string at_line = task.line ? ":" + std::to_string(*task.line) : "";
    return text::concat({paint(text::printable(text::concat({"`", task.name, "`"})), Tone::strong),
                         task.file ? text::concat({" (", text::printable(*task.file), at_line, ")"}) : ""});
  }

  /// Ends a list of which only the first kCausesShown were printed.
  void add_rest(std::size_t total, std::string_view lead, std::string_view noun) {
    if (total > kCausesShown) line({"  ", lead, text::count_of(total - kCausesShown, noun), ", which --json lists."});
  }

  void add_findings(const Triage::Group& group, const std::optional<TaskLocation>& task) {
    const auto is_here = [&task](const Triage::Finding& finding) { return finding.task == task; };
    const auto count = static_cast<std::size_t>(std::count_if(group.findings.begin(), group.findings.end(), is_here));
    std::size_t shown = 0;
    for (const Triage::Finding& finding : group.findings) {
      if (is_here(finding) && shown++ < kCausesShown) add_finding(finding, group.advice, count > 1);
    }
    add_rest(count, "And ", "more cause");
  }

  /// `said` is the advice that stands above it already.
  void add_finding(const Triage::Finding& finding, const Advice& said, bool one_of_several) {
    std::vector<std::string> facts;
    if (finding.cause) facts.push_back(paint(name_of(*finding.cause), Tone::strong));
    if (finding.impact && triaging::fell_out(finding.outcome))
      facts.push_back(text::concat({"impact ", name_of(*finding.impact)}));
    if (one_of_several) facts.push_back(text::count_of(finding.hosts.size(), "host"));
    if (finding.log) facts.push_back(text::printable(*finding.log));
    if (!facts.empty()) line({"    ", text::join(facts, ", ")});
    add_message("      ", finding.message);

    std::vector<std::string> sentences;
    if (finding.cause) sentences.emplace_back(message_of(*finding.cause));
    if (finding.advice.known != said.known) sentences.emplace_back(finding.advice.known);
    if (finding.advice.action != said.action) sentences.emplace_back(finding.advice.action);
    if (finding.cause && remedy_of(*finding.cause) != finding.advice.action)
      sentences.emplace_back(remedy_of(*finding.cause));
    if (!sentences.empty()) wrap("      ", text::join(sentences, " "));

    const Tone tone = tone_of(finding.outcome);
    const std::size_t most = tone == Tone::bad || tone == Tone::warning ? kHostsShown : kHealthyHostsShown;
    const std::string cause = finding.cause ? text::concat({",cause=", name_of(*finding.cause)}) : "";
    add_hosts(finding.hosts, finding.task ? kHostsShownPerCause : most,
              text::concat({name_of(finding.outcome), cause}));
  }

  void add_other_failure(const Triage::OtherFailure& failure) {
    line({"  Also ", failure.handling == Handling::unhandled ? "failed" : name_of(failure.handling),
          failure.task ? " in task " + task_in_words(*failure.task) : " in a task that the source does not name", ": ",
          name_of(failure.cause), failure.log ? ", " + text::printable(*failure.log) : ""});
    add_message("      ", failure.message);
    add_hosts(failure.hosts, kHealthyHostsShown, {});
  }

  void add_standings(const std::vector<Triage::RepeatedHost>& standings) {
    const std::vector<triaging::Story> stories = triaging::describe_standings(standings);
    for (std::size_t index = 0; index < stories.size() && index < kCausesShown; ++index) {
      wrap("    ", stories[index].text + ":");
      add_hosts(stories[index].hosts, kHealthyHostsShown, {});
    }
    add_rest(stories.size(), "And ", "more case");
  }

  TextStyle style_;
  std::string out_;
};

}  // namespace

std::string to_text(const Triage& triage, TextStyle style) {
  Page page(style);
  page.add_overview(triage);
  if (triage.by) {
    page.add_sections(*triage.by, triage.sections);
  } else {
    for (const Triage::Group& group : triage.groups) page.add_group(group);
  }
  if (triage.report_counts) page.add_reports(*triage.report_counts, triage.report_problems);
  page.add_notes(triage);
  page.add_gates(triage);
  return page.take();
}

}  // namespace playproof
