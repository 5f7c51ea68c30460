#pragma once

#include <playproof/authoring.hpp>

#include <map>
#include <set>
#include <string>
#include <vector>

#include "authoring/places.hpp"
#include "authoring/setting.hpp"
#include "authoring/task.hpp"

/// The one walk through a playbook, which both lint and the review revision rest on.
namespace playproof::authoring {

/// Something that the walk could not follow. Its help is a sentence of cause and then one of remedy.
struct Gap {
  Diagnostic diagnostic;
  Severity severity = Severity::note;
  bool hides_tasks = true;
};

/// A `set_stats` task, once for each way that leads to it.
struct StatsTask {
  yaml::Node task;
  Action action;
  Setting setting;
  std::size_t stops_before = 0;  ///< How many of `Walk::stops` come before it.
};

/// A task after which a host runs no more: `fail`, `end_host` or `end_play`.
struct Stop {
  Conditions conditions;
  bool can_be_survived = false;  ///< A failure that is ignored, or that `rescue` or `always` may follow.
};

/// One value that `set_fact` gives to a variable.
struct Fact {
  yaml::Node value;              ///< The whole line, for one that is written as `key=value`.
  std::size_t stats_before = 0;  ///< How many of `Walk::stats_tasks` come before it.
  bool is_certain = false;       ///< No condition applies to it.
};

struct ParsedFile {
  std::string text;
  std::optional<yaml::Document> document;
};

/// Its nodes point into `files`, so it can be moved but not copied.
struct Walk {
  std::map<std::string, ParsedFile> files;  ///< By path, as are `sources`.
  std::map<std::string, Place> sources;
  std::vector<Gap> gaps;
  std::vector<StatsTask> stats_tasks;  ///< In the order in which they run.
  std::vector<Stop> stops;
  std::vector<std::string> plays;  ///< Their names as written, or else their hosts.
  bool has_unread_plays = false;
  std::set<std::string, std::less<>> registered;                ///< Variables that hold a task's whole result.
  std::map<std::string, std::vector<Fact>, std::less<>> facts;  ///< By variable, in order.
};

/// For `sources`, only the files and the gaps are complete.
enum class Purpose { lint, sources };

Walk walk(const Project& project, const std::string& playbook, Purpose purpose = Purpose::lint);

}  // namespace playproof::authoring
