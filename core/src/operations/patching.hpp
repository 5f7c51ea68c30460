#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "operations/services.hpp"
#include "operations/value.hpp"

namespace playproof::operations {

/// The installed versions of each package, by name and architecture.
using Packages = std::map<std::pair<std::string_view, std::string_view>, std::set<std::string>>;

/// From the registered result of `package_facts` or `dpkg-query`. Absent unless it completed.
std::optional<Packages> read_packages(Value result);

/// What the platform's own signals say about a pending reboot; nothing when they could not be read.
std::optional<bool> reboot_signal(Value probe);

struct UpdateCounts {
  std::size_t updated = 0;
  std::size_t installed = 0;
  std::size_t removed = 0;
};

/// Writes one row for each package whose set of versions differs.
UpdateCounts write_package_changes(const Packages& before, const Packages& after, json::Writer& out);

/// What the `win_updates` calls of one run returned, by update ID.
struct WindowsUpdates {
  using Records = std::map<std::string_view, Value>;

  Records installed;
  Records pending;
  Records failed;
  bool complete = true;
  std::optional<std::int64_t> wave_hresult;  ///< In the last wave's own error.

  /// Takes in an install wave, and tells whether it succeeded.
  bool add_wave(Value result);
  /// Replaces `pending` by what a search found.
  void add_search(Value result);
};

void write_update_records(const WindowsUpdates::Records& records, bool installed, json::Writer& out);
/// Each writes a `failed_updates` row: for one update, and for a step that failed as a whole.
void write_update_failure(std::string_view id, Value record, json::Writer& out);
void write_wave_failure(std::optional<std::int64_t> hresult, json::Writer& out);

/// The reason for an update that failed with this unsigned HRESULT.
const Reason& update_reason(std::optional<std::int64_t> hresult);
inline constexpr Reason kWaveFailed{"wave_failed", "The update step failed without naming an update."};
/// Such as `0x80240016`.
std::string hresult_hex(std::int64_t hresult);

}  // namespace playproof::operations
