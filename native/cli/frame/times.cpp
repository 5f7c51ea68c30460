#include "frame/times.hpp"

#include <playproof/duration.hpp>

#include "base/codes/general.hpp"
#include "base/text.hpp"

namespace playproof::cli {

Timestamp current_time() { return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now()); }

Result<std::optional<Timestamp>> read_time(std::string_view name, const std::optional<std::string>& typed) {
  const std::optional<Timestamp> time = typed ? parse_timestamp(*typed) : std::nullopt;
  if (time || !typed) return time;
  return Diagnostic{
      .code = codes::usage,
      .help = text::concat(
          {name, " takes a date, a time and a zone, as in 2026-03-01T09:30:00Z or 2026-03-01T10:30:00+01:00."})};
}

Result<std::optional<std::chrono::seconds>> read_duration(std::string_view name,
                                                          const std::optional<std::string>& typed) {
  const std::optional<std::chrono::seconds> duration = typed ? parse_duration(*typed) : std::nullopt;
  if (duration || !typed) return duration;
  return Diagnostic{.code = codes::usage,
                    .help = text::concat({name, " takes a number and a unit, as in 90m, 26h, 7d or 2w."})};
}

}  // namespace playproof::cli
