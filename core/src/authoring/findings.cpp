#include "authoring/findings.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "json/writer.hpp"
#include "words/style.hpp"

namespace playproof {
namespace authoring {
namespace {

/// As workflow commands ask: a line break would end the command, and `:` or `,` a property.
std::string escape_for_github(std::string_view value, std::string_view special) {
  std::string out;
  for (const char c : text::printable(value)) {
    if (special.find(c) == std::string_view::npos) {
      out += c;
    } else {
      out += c == '%' ? "%25" : c == ':' ? "%3A" : "%2C";
    }
  }
  return out;
}

std::size_t count_of_severity(const Lint& report, Severity severity) {
  return static_cast<std::size_t>(
      std::count_if(report.findings.begin(), report.findings.end(),
                    [severity](const Finding& finding) { return finding.severity == severity; }));
}

}  // namespace

void Findings::add(const yaml::Node& place, Severity severity, std::string_view rule, std::string_view message,
                   std::string_view fix) {
  push(place.problem(rule, ""), severity, message, fix);
}

void Findings::add(const Diagnostic& diagnostic, Severity severity, std::string_view fix_if_none) {
  const std::string_view help = diagnostic.help;
  const std::size_t end = help.find(". ");
  if (end == std::string_view::npos) return push(diagnostic, severity, help, fix_if_none);
  push(diagnostic, severity, help.substr(0, end + 1), help.substr(end + 2));
}

void Findings::push(const Diagnostic& place, Severity severity, std::string_view message, std::string_view fix) {
  list_.push_back({place.file.value_or(""), place.line.value_or(1), place.column.value_or(1), severity, place.code,
                   operation_, std::string(message), std::string(fix)});
}

Lint in_order(std::vector<Finding> findings) {
  const auto key = [](const Finding& one) {
    return std::tie(one.file, one.line, one.column, one.severity, one.rule, one.operation, one.message, one.fix);
  };
  std::sort(findings.begin(), findings.end(), [&key](const Finding& a, const Finding& b) { return key(a) < key(b); });
  findings.erase(std::unique(findings.begin(), findings.end()), findings.end());
  return {std::move(findings)};
}

}  // namespace authoring

Exit exit_code(const Lint& report) {
  return authoring::count_of_severity(report, Severity::error) == 0 ? Exit::accepted : Exit::rejected;
}

std::string to_json(const Lint& report) {
  json::Writer out;
  out.begin_object().member("ok", exit_code(report) == Exit::accepted).key("findings").begin_array();
  for (const Finding& finding : report.findings) {
    out.begin_object().member("file", finding.file).member("line", finding.line).member("column", finding.column);
    out.member("severity", finding.severity).member("rule", finding.rule).member("operation", finding.operation);
    out.member("message", finding.message).member("fix", finding.fix).end_object();
  }
  return out.end_array().end_object().take();
}

std::string to_text(const Lint& report, TextStyle style) {
  using words::paint;
  using words::Tone;
  if (report.findings.empty()) return paint("No problems found.", Tone::good, style) + "\n";
  constexpr std::array<Tone, 3> kTones = {Tone::bad, Tone::warning, Tone::faint};
  std::string out;
  for (const Finding& finding : report.findings) {
    const std::string place = text::concat(
        {text::printable(finding.file), ":", std::to_string(finding.line), ":", std::to_string(finding.column)});
    const std::string label =
        text::concat({"[", finding.rule, finding.operation ? ", in " : "", finding.operation.value_or(""), "]"});
    out += text::concat({paint(place, Tone::strong, style), ": ",
                         paint(name_of(finding.severity), kTones[static_cast<std::size_t>(finding.severity)], style),
                         ": ", text::printable(finding.message), " ", paint(label, Tone::faint, style),
                         "\n  fix: ", text::printable(finding.fix), "\n"});
  }
  std::vector<std::string> counts;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note})
    counts.push_back(text::count_of(authoring::count_of_severity(report, severity), name_of(severity)));
  return text::concat({out, text::join(counts, ", "), "\n"});
}

std::string to_github_annotations(const Lint& report) {
  std::string out;
  for (const Finding& finding : report.findings) {
    out += text::concat(
        {"::", finding.severity == Severity::note ? "notice" : name_of(finding.severity),
         " file=", authoring::escape_for_github(finding.file, "%:,"), ",line=", std::to_string(finding.line),
         ",col=", std::to_string(finding.column), ",title=", finding.rule,
         "::", authoring::escape_for_github(text::concat({finding.message, " ", finding.fix}), "%"), "\n"});
  }
  return out;
}

}  // namespace playproof
