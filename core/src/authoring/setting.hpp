#pragma once

#include <optional>
#include <string>

#include "authoring/conditions.hpp"
#include "authoring/task.hpp"

namespace playproof::authoring {

/// What a task inherits from the play, roles, blocks and includes around it. Keywords keep their place.
struct Setting {
  std::size_t play = 0;  ///< Counted from 1, in the order in which plays run.
  std::string hosts;
  std::optional<yaml::Node> serial;
  std::optional<yaml::Node> strategy;
  std::optional<yaml::Node> no_log;
  std::optional<yaml::Node> run_once;
  std::optional<yaml::Node> loop;
  std::size_t whens = 0;  ///< How many `when` expressions apply.
  std::size_t whens_outside_loop = 0;
  Conditions conditions;
  bool never_runs = false;  ///< Under `when: false`.
  bool survives_failure = false;
  Arguments stats_defaults;  ///< The `module_defaults` of `set_stats`.
  bool hides_defaults = false;
  std::vector<yaml::Node> vars;  ///< Each `vars` around it, the innermost last.

  void enter_play(const yaml::Node& written, std::size_t number);
  /// For a play, role, block, import, `apply` or task: every keyword reaches what is inside.
  void inherit(const yaml::Node& written);
  /// For a dynamic include, whose `no_log` and defaults stay with the include itself.
  void inherit_control(const yaml::Node& written);
  /// Makes what follows depend on something that has no `when`, such as a failure or a notification.
  void depend_on(std::string event, bool happens = true) { conditions.push_back({std::move(event), "", happens}); }
};

}  // namespace playproof::authoring
