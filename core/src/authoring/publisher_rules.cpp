#include <algorithm>

#include "authoring/rules.hpp"
#include "base/codes/authoring.hpp"
#include "base/codes/results.hpp"
#include "base/text.hpp"

namespace playproof::authoring {
namespace {

Flag flag_at(const std::optional<yaml::Node>& keyword) { return keyword ? flag_of(keyword->value()) : Flag::no; }

/// What a template decides may or may not happen.
Severity severity_of(Flag flag) { return flag == Flag::yes ? Severity::error : Severity::warning; }

bool is_one_host(std::string_view pattern) {
  return pattern == "localhost" || pattern == "127.0.0.1" ||
         (pattern.ends_with("[0]") && pattern.find_first_of(",:") == std::string_view::npos);
}

struct FlagRule {
  std::string_view argument;
  bool by_default;
  bool wanted;
  std::string_view rule;
  std::string_view consequence;
};

void check_flag(const StatsTask& stats, const FlagRule& rule, Findings& findings) {
  const std::string fix = text::concat({"Write `", rule.argument, rule.wanted ? ": true`." : ": false`."});
  const Argument* given = argument_of(stats, rule.argument);
  const yaml::Node& place = given != nullptr ? given->place : stats.action.place;
  const bool hidden = stats.action.hides_arguments || stats.setting.hides_defaults;
  if (given != nullptr ? flag_of(given->value()) == Flag::templated : hidden) {
    return findings.add(place, Severity::note, codes::unchecked_argument,
                        text::concat({"`", rule.argument, "` comes from a template, so it was not checked."}), fix);
  }
  const bool value = given != nullptr ? flag_of(given->value()) == Flag::yes : rule.by_default;
  if (value == rule.wanted) return;
  findings.add(place, Severity::error, rule.rule,
               text::concat({"`", rule.argument, given != nullptr ? "` is " : "` is left at Ansible's default, ",
                             value ? "true, " : "false, ", rule.consequence}),
               fix);
}

void check_loop(const StatsTask& stats, Findings& findings) {
  const Setting& setting = stats.setting;
  if (!setting.loop) return;
  // Inside a looped include, a condition may pick a single round.
  const bool is_own = &setting.loop->value() == json::find(stats.task.value(), setting.loop->key());
  const bool certain = is_own || setting.whens == setting.whens_outside_loop;
  findings.add(*setting.loop, certain ? Severity::error : Severity::warning, codes::looped_publisher,
               is_own ? "The publisher has a loop, which makes its report invalid."
                      : "The publisher is inside this looped include, so it can publish once for each item.",
               "Gather the items into a list, and publish once after the loop.");
}

bool has_batches(const Setting& setting) {
  if (!setting.serial || is_one_host(setting.hosts)) return false;
  const std::string written = json::stringify(setting.serial->value());
  return written != "null" && written != "0" && written != "\"100%\"";
}

void check_global_count(const StatsTask& stats, Findings& findings) {
  const Setting& setting = stats.setting;
  const Flag once = flag_at(setting.run_once);
  const bool unconditional = setting.whens == 0;
  if (is_one_host(setting.hosts)) return;
  if (has_batches(setting) && (once != Flag::no || unconditional)) {
    const bool certain = unconditional && !is_template(text_of(setting.serial.value().value()));
    findings.add(stats.task, certain ? Severity::error : Severity::warning, codes::run_once_with_serial,
                 "The play has `serial`, so even under `run_once` this publishes once for each batch.",
                 "Publish from a later play without `serial`.");
  } else if (once == Flag::no && unconditional) {
    findings.add(stats.task, Severity::warning, codes::global_without_run_once,
                 "Every host of the play publishes the one global report, which is invalid with more than one host.",
                 "Add `run_once: true`.");
  } else if (once != Flag::no && setting.strategy && short_name(text_of(setting.strategy->value())) == "free") {
    findings.add(stats.task, unconditional ? Severity::error : Severity::warning, codes::run_once_with_free_strategy,
                 "The free strategy ignores `run_once`, so every host publishes the one global report.",
                 "Publish from a later play with the default strategy.");
  }
}

void check_module(const StatsTask& stats, const Walk& walk, const Project& project, Findings& findings) {
  if (stats.action.name.starts_with("ansible.builtin.")) return;
  for (const auto& [path, place] : walk.sources) {
    const std::string plugin =
        path + (path.ends_with("action_plugins") ? "/set_stats.py" : "/action_plugins/set_stats.py");
    if (project.kind_of(plugin) != Project::Kind::file) continue;
    findings.add(
        stats.action.place, Severity::error, codes::shadowed_publisher,
        text::concat({plugin, " takes the place of Ansible's `set_stats`, so the report has no proven origin."}),
        "Write `ansible.builtin.set_stats`.");
  }
}

enum class Overlap { none, possible, certain };

Overlap hosts_overlap(const Setting& first, const Setting& second, Scope scope) {
  if (scope == Scope::global || first.play == second.play || first.hosts == second.hosts) return Overlap::certain;
  // `all` leaves out the implicit localhost.
  if (first.hosts == "localhost" || second.hosts == "localhost") return Overlap::none;
  const bool has_all = first.hosts == "all" || second.hosts == "all";
  return has_all && !is_template(first.hosts + second.hosts) ? Overlap::certain : Overlap::possible;
}

Overlap overlap(const StatsTask& first, const StatsTask& second, Scope scope, const Walk& walk) {
  const Conditions& one = first.setting.conditions;
  const Conditions& other = second.setting.conditions;
  Overlap found = hosts_overlap(first.setting, second.setting, scope);
  if (found == Overlap::none || exclude(one, other)) return Overlap::none;
  for (std::size_t index = first.stops_before; index < second.stops_before; ++index) {
    const Conditions& stop = walk.stops[index].conditions;
    if (implies(one, stop) && !walk.stops[index].can_be_survived) return Overlap::none;
    if (!one.empty() || !other.empty()) found = Overlap::possible;
  }
  // One condition can come out differently each time that its file is pulled in.
  if (&first.task.value() == &second.task.value() && first.setting.whens > 0 && second.setting.whens > 0)
    return Overlap::possible;
  return implies(one, other) || implies(other, one) ? found : Overlap::possible;
}

}  // namespace

const Argument* argument_of(const StatsTask& stats, std::string_view name) {
  for (const Arguments* arguments : {&stats.action.arguments, &stats.setting.stats_defaults}) {
    if (const auto found = arguments->find(name); found != arguments->end()) return &found->second;
  }
  return nullptr;
}

void check_publication(const Publisher& publisher, const Declaration& declaration, const Walk& walk,
                       const Project& project, Findings& findings) {
  const StatsTask& stats = *publisher.stats;
  const Setting& setting = stats.setting;
  const bool per_host = declaration.scope == Scope::per_host;
  check_flag(stats,
             {"aggregate", true, false, codes::aggregated_report,
              "so the report can merge with earlier values and is refused."},
             findings);
  check_flag(
      stats,
      {"per_host", false, per_host, codes::wrong_scope,
       per_host ? "but the catalog declares a report for each host." : "but the catalog declares one global report."},
      findings);
  check_loop(stats, findings);
  check_module(stats, walk, project, findings);
  if (const Flag hidden = flag_at(setting.no_log); hidden != Flag::no) {
    findings.add(setting.no_log.value(), severity_of(hidden), codes::no_log_publisher,
                 hidden == Flag::yes
                     ? "The publisher is under this `no_log`, so its report is withheld."
                     : "The publisher is under this `no_log`, so its report is withheld when the template is true.",
                 "Keep `no_log` on the tasks that handle secrets, and publish only safe fields without it.");
  }
  if (!per_host) return check_global_count(stats, findings);
  if (const Flag once = flag_at(setting.run_once); once != Flag::no && !is_one_host(setting.hosts)) {
    findings.add(setting.run_once.value(), severity_of(once), codes::run_once_per_host,
                 "Under this `run_once` one host publishes, and the others get no report of their own.",
                 "Remove `run_once`, or declare the report with `scope: global`.");
  }
}

void check_repeats(const std::vector<Publisher>& publishers, Scope scope, const Walk& walk, Findings& findings) {
  constexpr std::size_t kMostCompared = 200;
  for (std::size_t later = 1; later < publishers.size(); ++later) {
    const StatsTask& second = *publishers[later].stats;
    Overlap worst = Overlap::none;
    const StatsTask* culprit = nullptr;
    for (std::size_t earlier = later - std::min(later, kMostCompared); earlier < later; ++earlier) {
      const Overlap found = overlap(*publishers[earlier].stats, second, scope, walk);
      if (found > worst) culprit = publishers[earlier].stats;
      worst = std::max(worst, found);
    }
    if (culprit == nullptr) continue;
    const Diagnostic first = culprit->task.problem("", "");
    const std::string other =
        &culprit->task.value() == &second.task.value()
            ? "itself, since its file is pulled in twice"
            : text::concat({"the one at ", first.file.value_or(""), ":", std::to_string(first.line.value_or(1))});
    if (worst == Overlap::certain) {
      findings.add(
          second.task, Severity::error, codes::repeated_publisher,
          text::concat({"This publisher repeats ", other, ", and a report that is published twice is invalid."}),
          "Publish once, or give the publishers `when` conditions that exclude each other.");
    } else {
      findings.add(second.task, Severity::note, codes::unchecked_repeat,
                   text::concat({"It cannot be told whether this publisher repeats ", other, "."}),
                   "Make sure that their hosts or conditions exclude each other.");
    }
  }
}

}  // namespace playproof::authoring
