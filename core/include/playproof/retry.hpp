#pragma once

#include <playproof/fleet.hpp>
#include <playproof/words.hpp>

#include <optional>
#include <string>
#include <vector>

/// Which hosts may be given the same work again.
namespace playproof {

/// What is about to run.
struct Work {
  std::optional<std::string> operation;
  std::vector<std::string> plays;  ///< Their names as written, in order. Empty when they are not known.
};

struct Retry {
  /// A host whose work is unfinished, but which may have been changed.
  struct LeftOut {
    std::string host;
    Outcome outcome = Outcome::unknown;
    std::optional<Impact> impact;  ///< Absent where the source cannot tell.
  };

  std::vector<std::string> hosts;  ///< In byte order. When it is empty, nothing must be run.
  std::vector<LeftOut> left_out;
};

/// The hosts that did not finish and whose impact is `none`, and those that the words of `also` select, as in
/// `select_hosts`. Fails with `different_work` when a run is not of `work`, with the reasons of a run whose check
/// does not hold, and with `host_redacted` when such a host has lost its name (see IntakeOptions::keep_host_names).
Result<Retry> select_retry(const Fleet& fleet, const Work& work, const std::vector<std::string>& also = {});

/// Says how many hosts are run again, and names those that are left out, with the reason.
std::string to_text(const Retry& retry, TextStyle style = {});

}  // namespace playproof
