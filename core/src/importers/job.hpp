#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "importers/counter_set.hpp"
#include "importers/ledger.hpp"

namespace playproof::importers {

/// One execution by ansible-runner, on its own or under AWX. Its events may come in any order, and more than once.
class Job {
 public:
  Job(Source source, Runs::Ticket ticket) : source_(source), ticket_(ticket) {}

  Source source() const { return source_; }
  bool has_ended() const { return ending_ != result::Ending::unknown; }
  /// Whether the event begins another job that goes by the same name. `input` numbers the file that holds it.
  bool is_restarted_by(const json::Object& event, std::size_t input) const;

  void read_event(const json::Object& event, std::size_t input, Runs& runs);
  /// AWX's detail view of the job.
  void read_details(const json::Object& details);
  /// The engine's word on how the job ended.
  void set_ending(std::string_view status, std::optional<std::uint32_t> exit_code);

  void deliver(Runs& runs) const;

 private:
  struct FirstEvent {
    std::optional<std::uint32_t> counter;
    std::string uuid;
    std::size_t input = 0;
  };

  void read_task_event(std::string_view name, const json::Object& data, Ledger::Moment moment);
  void read_statistics(const json::Object& data, Ledger::Moment moment, Runs& runs);

  Source source_;
  Runs::Ticket ticket_;
  Ledger ledger_;
  CounterSet counters_;
  std::optional<FirstEvent> first_;
  Ledger::Moment last_work_ = 0;
  Ledger::Moment statistics_at_ = 0;
  bool has_global_finals_ = false;
  bool lacks_data_ = false;
  bool aborted_ = false;
  result::Ending ending_ = result::Ending::unknown;
  std::optional<int> exit_code_;
  std::optional<bool> check_mode_;
  std::map<std::string, std::string> meta_;
};

}  // namespace playproof::importers
