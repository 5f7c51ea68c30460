#pragma once

#include <optional>
#include <string>
#include <vector>

#include "importers/ledger.hpp"

namespace playproof::importers {

/// The `ansible.posix.json` callback, which prints a document for each playbook, and `jsonl`, which prints events.
class PosixReader {
 public:
  explicit PosixReader(Runs& runs) : runs_(runs) {}

  /// The parts of a document, as the Splitter finds them. A task's results come before the task.
  void read_result(std::string_view host, const json::Object& result);
  void read_task(const json::Object& task);
  /// False when it is no document or event of these callbacks.
  bool read_document(const json::Object& document);

  /// Ends a document that broke off.
  void abandon_document();
  /// Ends a run whose statistics never came.
  void end_input();

 private:
  void observe(std::string_view host, const json::Object& result, TaskStatus status);
  void read_event(const std::string& name, const json::Object& event);
  void begin_play(json::View play);
  void read_play(json::View play);
  void read_statistics(const json::Object& document, json::View time);
  void touch();
  void forget();
  void deliver(bool accounted, bool has_finals, std::optional<Timestamp> finished_at = {});

  Runs& runs_;
  Ledger ledger_{Source::posix_json};
  std::optional<Timestamp> started_at_;
  std::optional<Runs::Ticket> ticket_;  ///< Set while a run is open.
  std::vector<Observation> results_;    ///< Of the task that is being read.
  bool in_document_ = false;
  std::string last_play_;
  std::size_t playbooks_ = 0;
};

}  // namespace playproof::importers
