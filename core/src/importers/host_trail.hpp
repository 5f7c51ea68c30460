#pragma once

#include <cstdint>
#include <optional>

#include "importers/observation.hpp"

namespace playproof::importers {

/// Follows one host through its tasks, from its events in their order, and fills in what a source leaves unsaid.
class HostTrail {
 public:
  /// `source` is Source::posix_json, or one with the events of ansible-runner.
  void add(const Observation& seen, Source source);

  /// Whether a task began or succeeded, and what it did is not shown.
  bool has_blind_spot() const { return has_blind_spot_; }

  /// Gives the host its history. Its row of the recap, if it has one, must be set.
  void state(reconciler::Host& host, const reconciler::Evidence& evidence) const;

 private:
  /// A task and its action.
  struct Step {
    std::uint32_t task = 0;
    std::string action;
  };

  void start(const Observation& seen);
  void add_result(const Observation& seen, Source source);
  bool used_up_retries(const Observation& seen, Source source) const;

  reconciler::History history_;
  std::optional<Step> started_;  ///< Its result has not come.
  bool in_task_ = false;         ///< Items, retries or polls have come, and the result has not.
  std::uint32_t retries_ = 0;    ///< The last attempt of this task after which Ansible tried again.
  /// The last result, if it reads as a censored success. In `ansible.posix.json`, so does a connection lost under
  /// `no_log`, and only the recap tells them apart.
  std::optional<Observation> held_;
  bool has_blind_spot_ = false;
};

}  // namespace playproof::importers
