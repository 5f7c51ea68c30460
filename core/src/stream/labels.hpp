#pragma once

#include <playproof/collector.hpp>
#include <playproof/names.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/codes/results.hpp"
#include "base/codes/runs.hpp"

/// What a supervisor adds to the callback's frames: a recording's first and last frame.
namespace playproof::stream {

/// How the hosts of the header relate to those that the callback sees.
enum class Targeting {
  listed,    ///< Both count.
  fixed,     ///< Only the header's count.
  fallback,  ///< The header's count only if no play starts.
};

/// Why a stream cannot be trusted.
enum class Damage { none, corrupt, malformed, other_version, too_many_hosts, callback_failed, recording };

}  // namespace playproof::stream

namespace playproof {
template <>
inline constexpr std::array<std::string_view, 3> kNames<stream::Targeting> = {"listed", "fixed", "fallback"};
template <>
inline constexpr std::array<std::string_view, 7> kNames<stream::Damage> = {"none",
                                                                           codes::stream_damaged,
                                                                           codes::stream_malformed,
                                                                           codes::stream_version,
                                                                           codes::too_many_hosts,
                                                                           codes::callback_failed,
                                                                           codes::recording_damaged};
}  // namespace playproof

namespace playproof::stream {

struct ListedHost {
  std::string name;
  std::uint32_t plays = 0;  ///< How many plays must start for the last one that lists it to be among them.
};

struct Header {
  std::optional<std::string> operation;
  std::optional<std::string> revision;
  std::optional<std::string> schema_digest;
  std::optional<std::string> declaration;  ///< As `describe` gives it.
  bool check_mode = false;
  std::map<std::string, std::string> meta;
  Targeting targeting = Targeting::listed;
  std::vector<ListedHost> hosts;
  std::optional<Timestamp> started_at;
  std::optional<ResultVersion> version;  ///< Of the recording and of its result. A stream file has no header to say it.
};

struct Trailer {
  std::optional<int> exit_code;
  bool cancelled = false;
  bool not_started = false;
  Damage damage = Damage::none;
  std::optional<Timestamp> finished_at;
  std::optional<RunCause> cause;
  bool sources_changed = false;
};

inline constexpr int kFirstSignalCode = 129;  ///< From here on, an exit code stands for a signal.
inline constexpr std::string_view kTrailerKind = "trailer";

Header header_of(const RunSetup& setup);

/// Everything in a declaration that bears on a verdict, such as `host_summary_v1 per_host required 8192`.
std::string describe(const Declaration& declaration);

/// Each as the fields of its frame.
std::string format_header(const Header& header);
std::string format_trailer(const Trailer& trailer);
std::optional<Header> parse_header(std::string_view fields);
std::optional<Trailer> parse_trailer(std::string_view fields);

}  // namespace playproof::stream
