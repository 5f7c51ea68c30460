#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>

#include "importers/counter_set.hpp"
#include "importers/ledger.hpp"

namespace playproof::importers {

/// Whether an event of that name is Ansible's. Runner's own hold what was printed in between.
inline bool is_ansible_event(std::string_view name) {
  return name.starts_with("runner_") || name.starts_with("playbook_on_");
}

/// One execution by ansible-runner, on its own or under AWX. Its events may come in any order, and more than once.
class Job {
 public:
  Job(Source source, Runs::Ticket ticket) : source_(source), ticket_(ticket), ledger_(source) {}

  Source source() const { return source_; }
  Runs::Ticket ticket() const { return ticket_; }
  bool has_events() const { return first_.has_value(); }
  bool has_details() const { return meta_.contains("awx_job"); }
  bool has_ended() const { return ending_ != result::Ending::unknown; }
  /// Whether the event begins another job that goes by the same name. `input` numbers the file that holds it.
  bool is_restarted_by(const json::Object& event, std::size_t input) const;

  void read_event(const json::Object& event, std::size_t input, Runs& runs);
  /// AWX's detail view of the job.
  void read_details(const json::Object& details);
  /// The engine's word on how the job ended.
  void set_ending(std::string_view status, std::optional<std::uint32_t> exit_code);

  /// Call it once.
  void deliver(Runs& runs);

 private:
  /// An event's place in the job, from 1.
  using Counter = std::uint64_t;

  struct FirstEvent {
    std::optional<std::uint32_t> counter;
    std::string uuid;
    std::size_t input = 0;
  };
  struct PlayStart {
    std::string id;
    std::string name;
  };

  void read_output(const json::Object& event, Counter counter);
  void read_ansible_event(std::string_view name, const json::Object& event, Counter counter, Runs& runs);
  void read_task_event(std::string_view name, const json::Object& data, json::View printed, Counter counter);
  bool read_statistics(const json::Object& data, Runs& runs);
  /// Hands the ledger the waiting events up to that one.
  void release(Counter last);

  Source source_;
  Runs::Ticket ticket_;
  std::optional<FirstEvent> first_;
  CounterSet counters_;
  std::map<Counter, std::variant<PlayStart, Observation>> waiting_;  ///< For an earlier event that has not come.
  Ledger ledger_;

  Counter first_work_ = 0;
  Counter last_work_ = 0;
  Counter statistics_at_ = 0;
  Counter error_at_ = 0;
  std::optional<RunCause> error_;  ///< Of the last error that Ansible printed outside any task.
  bool has_global_finals_ = false;
  bool lacks_data_ = false;
  bool aborted_ = false;

  // Each by the events, and by AWX's view of the job.
  std::optional<Timestamp> first_time_, started_;
  std::optional<Timestamp> statistics_time_, finished_;
  result::Ending ending_ = result::Ending::unknown;
  std::optional<int> exit_code_;
  std::optional<bool> check_mode_;
  std::map<std::string, std::string> meta_;
};

}  // namespace playproof::importers
