#pragma once

#include <playproof/run_result.hpp>
#include <playproof/secrets.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace playproof::result {

/// Takes supplied secrets out of every string of a result. Report data is not its concern: the scanner rejects a
/// report that holds one.
class Redactor {
 public:
  explicit Redactor(Secrets secrets) : secrets_(std::move(secrets)) {}

  /// `reviewed` are the operation, label and digest of the caller's own contract. They stay, so that a password such
  /// as `patch` does not part a result from its contract.
  void redact(RunResult& run, const std::vector<std::string_view>& reviewed, bool keeps_hosts = false);

  /// For diagnostics that we wrote, whose only foreign text is where they point.
  void redact_places(Diagnostics& diagnostics);
  /// Their words too, for diagnostics that quote an input or came with one.
  void redact_quoting(Diagnostics& diagnostics);

  /// A string that holds a secret is replaced whole, since what surrounds a secret can give it away.
  void redact_text(std::string& text) const;

  /// Hosts stay apart: each gets a number, the same in every run that this redactor sees.
  void redact_host(std::string& host);

  void redact_target(Target& target) const;

 private:
  void redact_text(std::optional<std::string>& text) const;
  void forget(std::optional<std::string>& text) const;
  void redact_task(std::optional<TaskLocation>& task) const;
  template <class Value>
  void redact_hosts(std::map<std::string, Value>& hosts);

  Secrets secrets_;
  std::map<std::string, std::string> stand_ins_;
};

}  // namespace playproof::result
