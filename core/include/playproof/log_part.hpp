#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace playproof {

/// Where a run stands in its console log. It is no part of a RunResult.
struct LogPart {
  std::uint32_t first_line = 0;
  std::uint32_t last_line = 0;
  std::string time;  ///< Of the first line, as its prefix has it: perhaps without a date or a zone. It may be empty.

  // Only with IntakeOptions::keep_messages. They are the log's own words, shortened: show them to the log's owner, and
  // never store them. They hold no supplied secret, and nothing of a task that the log marks as `no_log`.
  std::map<std::uint32_t, std::string> messages;  ///< By Failure::log_line.
  std::string error;                              ///< The one that stopped Ansible, if any.
};

}  // namespace playproof
