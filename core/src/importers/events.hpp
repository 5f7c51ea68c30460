#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "importers/job.hpp"

namespace playproof::importers {

/// Sorts the events of ansible-runner and AWX into jobs. A job stays open from one input to the next.
class EventReader {
 public:
  explicit EventReader(Runs& runs) : runs_(runs) {}

  /// An event, a status line of `ansible-runner worker`, or an AWX job or an empty page of its events. False when it is
  /// none of these.
  bool read_document(const json::Object& document, bool in_page);

  void end_input() { ++input_; }
  /// Ends the runner job that was read last or, for a folder without events, a job without any.
  void end_artifacts(std::string_view rc, std::string_view status);
  /// Refuses an AWX job that came without its events.
  void finish();

 private:
  using Jobs = std::map<std::string, Job>;

  Jobs::iterator job_named(Source source, std::string_view name);
  void refuse_namesakes(const Job& job);
  void close(Jobs::iterator job);
  void read_event(const json::Object& event, bool in_page);
  bool read_status(const json::Object& document);

  Runs& runs_;
  Jobs jobs_;
  std::set<std::string> namesakes_;  ///< The keys that more than one AWX job has had.
  std::string last_key_;             ///< Of the job that was read last, for events that name none.
  std::size_t input_ = 0;
  bool met_empty_page_ = false;
};

}  // namespace playproof::importers
