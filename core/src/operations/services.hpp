#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string_view>

#include "operations/value.hpp"

namespace playproof::operations {

struct Service {
  std::string_view state = "unknown";  ///< Or `running`, `stopped` or `transitional`.
  bool automatic = false;              ///< It is meant to be running after a boot.
  bool triggered = false;              ///< Windows starts it when it is needed, and it may stop when it is not.
  bool crashed = false;                ///< It last stopped with an error.
  std::int64_t exit_code = 0;          ///< Windows: that error.
};

/// The exit code of a Windows service that has not run since the boot.
inline constexpr std::int64_t kNeverStarted = 1077;

using Services = std::map<std::string_view, Service>;

/// From the registered result of `win_service_info`, `service_facts` or `systemctl show`. Empty unless it completed.
Services read_services(Value result);

/// A fixed reason for a failure, and the only sentence that is ever published with it.
struct Reason {
  std::string_view name;
  std::string_view message;
  std::uint32_t code = 0;      ///< Windows' code for it, if it has one.
  std::string_view phrases{};  ///< How English errors say it, in lower case and separated by `|`.
};

inline constexpr std::array<Reason, 9> kStartReasons = {{
    {"dependency_failed", "A service that it depends on did not start.", 1068, "dependency job|dependency service"},
    {"permission_denied", "Permission to start the service was denied.", 5,
     "access is denied|access denied|permission denied|authentication required"},
    {"service_disabled", "The service is disabled.", 1058, "is disabled|is masked"},
    {"start_timeout", "The service did not start in time.", 1053, "timely fashion|timeout was exceeded|timed out"},
    {"service_not_found", "The service does not exist.", 1060,
     "is not installed|does not exist as|could not find the requested service|.service not found"},
    {"logon_failed", "The service account could not log on.", 1069, "logon failure"},
    {"start_failed", "The service could not be started."},
    {"not_running_after_start", "The start was accepted, but the service is not running."},
    {"state_unavailable", "The service was not observed after the start."},
}};

}  // namespace playproof::operations
