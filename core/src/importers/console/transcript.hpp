#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "importers/console/content.hpp"
#include "importers/console/dialects.hpp"
#include "importers/console/errors.hpp"
#include "importers/runs.hpp"
#include "importers/task_names.hpp"

namespace playproof::importers::console {

/// What the lines before a recap show of one run: its plays and tasks, and each host's results.
class Transcript {
 public:
  /// What is noted of a host beside its History.
  struct Seen {
    Counters counted;  ///< Its result lines. A loop's items count only where they fail.
    std::uint64_t last_task = 0;
    std::uint64_t last_result = 0;
    std::uint64_t last_failed_task = 0;
    std::uint64_t last_failure = 0;
    bool in_failed_loop = false;
    bool must_have_row = false;  ///< A skipped meta task is printed but not counted.
    bool reached = false;        ///< Some result can only have come from the host itself.
  };

  /// Tasks and results are numbered from 1 as they come.
  struct Position {
    std::uint64_t play_start = 0;  ///< The last task before the play.
    std::uint64_t task = 0;
    std::uint64_t result = 0;
  };

  explicit Transcript(Runs& runs) : runs_(runs) {}

  void begin_play(std::string_view name);
  void begin_task(std::string_view name);
  /// The next line of a name that cowsay wrapped.
  void extend_name(std::string_view words);
  void set_task_path(std::string_view path);
  /// The error of a failed result. Ansible prints it once, however many hosts and batches fail alike.
  void add_error(const ErrorBlock& error);
  void add_retry(std::string_view words);
  /// The task is `no_log`, so its name may hold a secret.
  void hide_task();

  /// Null when the run has too many hosts.
  reconciler::Host* host_named(std::string_view name);
  void add_success(reconciler::Host& host, const Line& line);
  /// `line` has only its flags left. `text` is its content, with the lines that follow.
  void add_failure(reconciler::Host& host, const Line& line, std::string_view text, std::uint32_t log_line);
  /// `...ignoring` names no host. It follows that host's result, but in a loop other hosts' items come between.
  void ignore_failures();

  reconciler::HostTable& hosts() { return hosts_; }
  /// Valid until the next host is added.
  Seen& seen(const reconciler::Host& host) {
    if (host.index >= seen_.size()) seen_.resize(hosts_.size());
    return seen_[host.index];
  }
  const std::vector<std::string>& plays() const { return plays_; }
  std::size_t play_banners() const { return play_banners_; }
  std::vector<TaskLocation> tasks() const { return names_.list(); }
  /// The number of the last task of that name, even if it was skipped, or 0.
  std::uint64_t last_task_named(const std::string& name) const;
  /// By the line of each failure, if the caller asked for them.
  std::map<std::uint32_t, std::string>& messages() { return messages_; }
  /// An index into `tasks`.
  std::uint32_t current_task();
  const Position& position() const { return position_; }
  std::uint64_t last_task_with_result() const { return last_task_with_result_; }
  bool task_has_result() const { return last_task_with_result_ == position_.task; }
  bool task_has_failure() const { return task_.has_failure; }

 private:
  struct Task {
    std::string name;
    std::string path;
    std::string error;
    std::optional<std::uint32_t> index;
    Retries retries = Retries::unseen;
    bool has_failure = false;
    bool hidden = false;
    std::vector<reconciler::Host*> not_yet_ignored;
  };

  Seen& note_result(reconciler::Host& host);
  std::uint32_t failed_task();
  std::string_view action() const;

  Runs& runs_;
  reconciler::HostTable hosts_;
  std::vector<Seen> seen_;
  std::vector<std::string> plays_;
  std::size_t play_banners_ = 0;
  bool naming_play_ = false;
  TaskNames names_;
  std::map<std::string, std::uint64_t> earlier_tasks_;
  std::map<std::string, std::string> origins_;  ///< By the task's name.
  std::map<std::uint32_t, std::string> messages_;
  Task task_;
  Position position_;
  std::uint64_t last_task_with_result_ = 0;
};

/// Whether that is the name of the task which Ansible adds to a play.
bool gathers_facts(std::string_view task);

}  // namespace playproof::importers::console
