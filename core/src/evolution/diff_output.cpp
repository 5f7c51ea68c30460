#include <playproof/evolution.hpp>

#include <algorithm>

#include "base/text.hpp"
#include "evolution/wording.hpp"
#include "json/writer.hpp"
#include "words/style.hpp"

namespace playproof {
namespace evolution {
namespace {

using words::paint;
using words::Tone;

void write_directions(const SchemaDiff& difference, json::Writer& out) {
  for (const bool backward : {true, false}) {
    const Compatibility& direction = backward ? difference.backward : difference.forward;
    out.key(backward ? "backward" : "forward").begin_object().member("compatible", direction.compatible);
    if (direction.witness) out.key("witness").raw(*direction.witness);
    out.end_object();
  }
}

void finish_change(const Change& change, json::Writer& out) {
  out.member("path", change.path).member("kind", change.kind).member("breaks", change.breaks);
  out.member("message", change.message).end_object();
}

std::string show_witness(const std::string& witness) {
  constexpr std::size_t kLongestShown = 2000;
  if (witness.size() <= kLongestShown) return text::printable(witness);
  return text::concat({"a report of ", text::count_of(witness.size(), "byte"), ", which --json shows"});
}

std::string describe_direction(const Compatibility& direction, bool backward, std::string_view indent,
                               TextStyle style) {
  const std::string verdict =
      direction.compatible ? paint("compatible", Tone::good, style) : paint("incompatible", Tone::bad, style);
  std::string line = text::concat({indent, backward ? "backward: " : "forward: ", verdict, "\n"});
  if (!direction.witness) return line;
  return text::concat({line, indent, "  only the ", backward ? "old" : "new", " schema accepts ",
                       show_witness(*direction.witness), "\n"});
}

std::string describe(const SchemaDiff& difference, std::string_view indent, TextStyle style) {
  constexpr std::array<std::string_view, 4> kEffects = {"breaks nothing", "breaks backward", "breaks forward",
                                                        "breaks both ways"};
  std::string out;
  for (const Change& change : difference.changes) {
    const std::string place =
        change.path.empty() ? "" : paint(text::printable(change.path), Tone::strong, style) + ": ";
    const std::string effect = text::concat({"[", kEffects[static_cast<std::size_t>(change.breaks)], "]"});
    out += text::concat({indent, place, text::printable(change.message), " ",
                         paint(effect, change.breaks == Breaks::none ? Tone::faint : Tone::warning, style), "\n"});
  }
  const auto is_description = [](const Change& change) { return change.kind == "description_changed"; };
  if (std::all_of(difference.changes.begin(), difference.changes.end(), is_description))
    out += text::concat({indent, difference.changes.empty() ? "No changes.\n" : "Only descriptions changed.\n"});
  return text::concat({out, describe_direction(difference.backward, true, indent, style),
                       describe_direction(difference.forward, false, indent, style)});
}

bool breaks_a_check(const std::vector<RevisedCheck>& checks) {
  return std::any_of(checks.begin(), checks.end(),
                     [](const RevisedCheck& check) { return check.status == CheckFit::broken; });
}

std::string finish_with_checks(const std::vector<RevisedCheck>& checks, json::Writer& out) {
  if (checks.empty()) return out.end_object().take();
  out.key("checks").begin_array();
  for (const RevisedCheck& check : checks) {
    out.begin_object().member("name", check.name).member("status", check.status);
    out.member("diagnostics", check.diagnostics).end_object();
  }
  return out.end_array().end_object().take();
}

std::string describe_checks(const std::vector<RevisedCheck>& checks, TextStyle style) {
  constexpr std::array<std::pair<std::string_view, Tone>, 3> kVerdicts = {
      {{"still fits", Tone::good}, {"broken", Tone::bad}, {"fits neither revision", Tone::warning}}};
  std::string out = checks.empty() ? "" : text::concat({"\n", paint("Checks", Tone::strong, style), "\n"});
  for (const RevisedCheck& check : checks) {
    const auto& [verdict, tone] = kVerdicts[static_cast<std::size_t>(check.status)];
    out += text::concat({"  ", text::printable(check.name), ": ", paint(verdict, tone, style), "\n"});
    for (const Diagnostic& reason : check.diagnostics)
      out += text::concat({"    ", text::printable(reason.help), "\n"});
  }
  return out;
}

}  // namespace
}  // namespace evolution

Exit exit_code(const SchemaDiff& difference, Requirement requirement) {
  const bool met = (difference.backward.compatible || requirement == Requirement::forward) &&
                   (difference.forward.compatible || requirement == Requirement::backward);
  return met && !evolution::breaks_a_check(difference.checks) ? Exit::accepted : Exit::rejected;
}

Exit exit_code(const CatalogDiff& difference, Requirement requirement) {
  for (const OperationDiff& operation : difference.operations) {
    if (!operation.announced && exit_code(operation.diff, requirement) != Exit::accepted) return Exit::rejected;
  }
  return evolution::breaks_a_check(difference.checks) ? Exit::rejected : Exit::accepted;
}

std::string to_json(const SchemaDiff& difference) {
  json::Writer out;
  evolution::write_directions(difference, out.begin_object());
  out.key("changes").begin_array();
  for (const Change& change : difference.changes) evolution::finish_change(change, out.begin_object());
  return evolution::finish_with_checks(difference.checks, out.end_array());
}

std::string to_json(const CatalogDiff& difference) {
  SchemaDiff all;
  for (const OperationDiff& operation : difference.operations) {
    all.backward.compatible = all.backward.compatible && operation.diff.backward.compatible;
    all.forward.compatible = all.forward.compatible && operation.diff.forward.compatible;
  }
  json::Writer out;
  evolution::write_directions(all, out.begin_object());
  out.key("changes").begin_array();
  for (const OperationDiff& operation : difference.operations) {
    for (const Change& change : operation.diff.changes)
      evolution::finish_change(change, out.begin_object().member("operation", operation.name));
  }
  out.end_array().key("operations").begin_array();
  for (const OperationDiff& operation : difference.operations) {
    out.begin_object().member("name", operation.name).member("announced", operation.announced);
    evolution::write_directions(operation.diff, out);
    out.end_object();
  }
  return evolution::finish_with_checks(difference.checks, out.end_array());
}

std::string to_json(const Expectation& expectation) {
  json::Writer out;
  out.begin_object().member("match", expectation.match).member("diagnostics", expectation.diagnostics);
  return out.end_object().take();
}

std::string to_text(const SchemaDiff& difference, TextStyle style) {
  return evolution::describe(difference, "", style) + evolution::describe_checks(difference.checks, style);
}

std::string to_text(const CatalogDiff& difference, TextStyle style) {
  std::string out;
  for (const OperationDiff& operation : difference.operations) {
    out += text::concat({words::paint(operation.name, words::Tone::strong, style),
                         operation.announced ? " (accepted: the new schema name announces the change)\n" : "\n",
                         evolution::describe(operation.diff, "  ", style)});
  }
  return (out.empty() ? "No changes.\n" : out) + evolution::describe_checks(difference.checks, style);
}

}  // namespace playproof
