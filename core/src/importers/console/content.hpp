#pragma once

#include <string>
#include <string_view>

#include "reconcile/causes.hpp"

namespace playproof::importers::console {

/// What the `FAILED - RETRYING` lines of a task show.
enum class Retries { unseen, some_left, used_up };

/// What the lines around a failure tell.
struct Surroundings {
  std::string_view action;  ///< As far as the task's name gives it away.
  std::string_view error;   ///< The `[ERROR]:` that came before it in its task.
  Retries retries = Retries::unseen;
  bool unreachable = false;
  bool silence_is_no_log = false;
};

/// What a failed result's text amounts to.
struct Content {
  reconciler::Diagnosis diagnosis;
  std::string_view action;  ///< It points into Surroundings::action or at a constant.
  bool unreachable = false;
  bool censored = false;
  bool answered = false;  ///< The module ran.
  std::string message;    ///< For people. Empty when `censored`.
};

/// `text` is what follows a failure's host and status, with its further lines, each without its prefix. It may be
/// JSON, YAML, sections with headings or bare text, and it may be cut anywhere.
Content read_content(std::string_view text, const Surroundings& known);

}  // namespace playproof::importers::console
