#include <playproof/triage.hpp>

#include <algorithm>

#include "base/text.hpp"
#include "words/style.hpp"

namespace playproof {
namespace {

using words::Tone;

constexpr std::size_t kWidth = 100;
constexpr std::size_t kHostsShown = 40;
constexpr std::size_t kHealthyHostsShown = 10;
constexpr std::size_t kHostsShownPerCause = 20;
constexpr std::size_t kCausesShown = 10;
constexpr std::size_t kRunsShown = 10;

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

class Page {
 public:
  explicit Page(TextStyle style) : style_(style) {}

  void add_overview(const Triage& triage) {
    std::vector<std::string> counts;
    for (const Triage::Group& group : triage.groups) {
      counts.push_back(paint(text::concat({std::to_string(group.hosts.size()), " ", name_of(group.outcome)}),
                             tone_of(group.outcome)));
    }
    line({paint(text::count_of(triage.hosts, "host"), Tone::strong), counts.empty() ? "" : ": ",
          text::join(counts, ", ")});
    // The last runs are those that count.
    const std::size_t first = triage.runs.size() - std::min(triage.runs.size(), kRunsShown);
    if (first > 0) line({"(", text::count_of(first, "earlier run"), " not shown)"});
    for (std::size_t index = first; index < triage.runs.size(); ++index)
      add_run(triage.runs[index], triage.runs.size() > 1 ? " " + std::to_string(index + 1) : "");
  }

  void add_group(const Triage::Group& group) {
    const Tone tone = tone_of(group.outcome);
    const std::string_view name = name_of(group.outcome);
    line({"\n", paint(name, tone), ": ", text::count_of(group.hosts.size(), "host")});
    wrap("  ", group.advice.known);
    wrap("  ", text::concat({"First action: ", group.advice.action}));
    std::vector<std::string> placed;
    for (std::size_t index = 0; index < group.tasks.size(); ++index) {
      const auto& [task, hosts] = group.tasks[index];
      placed.insert(placed.end(), hosts.begin(), hosts.end());
      if (index >= kCausesShown) continue;
      const std::string at_line = task.line ? ":" + std::to_string(*task.line) : "";
      line({"  In task ", paint(text::printable(text::concat({"`", task.name, "`"})), Tone::strong),
            task.file ? text::concat({" (", text::printable(*task.file), at_line, ")"}) : "", ": ",
            text::count_of(hosts.size(), "host")});
      add_hosts(hosts, kHostsShownPerCause, name);
    }
    if (group.tasks.size() > kCausesShown)
      line({"  And in ", text::count_of(group.tasks.size() - kCausesShown, "more task"), ", which --json lists."});
    std::sort(placed.begin(), placed.end());
    std::vector<std::string> rest;
    std::set_difference(group.hosts.begin(), group.hosts.end(), placed.begin(), placed.end(), std::back_inserter(rest));
    if (!rest.empty() && !placed.empty()) line({"  In a task that the source does not name:"});
    add_hosts(rest, tone == Tone::bad || tone == Tone::warning ? kHostsShown : kHealthyHostsShown, name);
  }

  void add_reports(const StatusCounts& counts, const std::vector<Triage::ReportProblem>& problems) {
    line({"\n", paint("Reports", Tone::strong), ": ", words::describe(counts)});
    for (std::size_t index = 0; index < problems.size() && index < kCausesShown; ++index) {
      const auto& [status, reason, hosts] = problems[index];
      line({"  ", paint(name_of(status), Tone::warning), ": ",
            hosts.empty() ? "the global report" : text::count_of(hosts.size(), "host")});
      wrap("  ", words::describe(reason, {}));
      add_hosts(hosts, kHostsShownPerCause, name_of(status));
    }
    if (problems.size() > kCausesShown)
      line({"  And ", text::count_of(problems.size() - kCausesShown, "more reason"), ", which --json lists."});
  }

  void add_notes(const Triage& triage) {
    if (!triage.diagnostics.empty()) line({"\n", paint("Bear in mind", Tone::strong)});
    for (const Diagnostic& note : triage.diagnostics) {
      wrap("  - ", text::printable(note.help));
      if (note.code == "hosts_repeated") add_hosts(triage.repeated, kHealthyHostsShown, {});
    }
  }

  void add_gates(const Triage& triage) {
    line({"\n", triage.passed ? paint("Gates passed", Tone::good) : paint("Gates failed", Tone::bad)});
    for (const Triage::Gate& gate : triage.gates) {
      line(
          {"  ", gate.passed ? paint("pass", Tone::good) : paint("FAIL", Tone::bad), "  ", gate.name, ": ", gate.help});
      if (gate.name == "expected_hosts") add_hosts(triage.absent, kHostsShown, {});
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
    const RunResult& header = run.header;
    std::string verdict(header.status == RunStatus::unknown ? "status unknown" : name_of(header.status));
    if (header.status == RunStatus::failed && header.stage) verdict += text::concat({" at ", name_of(*header.stage)});
    line({"Run", number, header.operation ? " of " + text::printable(*header.operation) : "", ": ", verdict,
          header.exit_code ? ", exit code " + std::to_string(*header.exit_code) : "",
          header.check_mode == true ? ", in check mode" : "", " (", text::count_of(run.hosts, "host"), " from ",
          source_in_words(header.source), ", evidence: ", name_of(header.evidence), ")"});
  }

  TextStyle style_;
  std::string out_;
};

}  // namespace

std::string to_text(const Triage& triage, TextStyle style) {
  Page page(style);
  page.add_overview(triage);
  for (const Triage::Group& group : triage.groups) page.add_group(group);
  if (triage.report_counts) page.add_reports(*triage.report_counts, triage.report_problems);
  page.add_notes(triage);
  page.add_gates(triage);
  return page.take();
}

}  // namespace playproof
