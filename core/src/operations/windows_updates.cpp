#include <array>
#include <charconv>

#include "operations/patching.hpp"

namespace playproof::operations {
namespace {

constexpr std::array<Reason, 8> kUpdateReasons = {{
    {"operation_in_progress", "Another Windows Update operation was in progress.", 0x80240009},
    {"install_not_allowed", "Another installation was active, or a restart was pending.", 0x80240016},
    {"not_applicable", "The update does not apply to this host.", 0x80240017},
    {"exclusive_install_conflict", "The update must be installed on its own.", 0x80240019},
    {"self_update_in_progress", "The Windows Update Agent was updating itself.", 0x8024001B},
    {"no_connection", "The network connection was unavailable.", 0x8024001F},
    {"timeout", "The operation timed out.", 0x80240021},
    {"update_failed", "The update could not be installed."},
}};

/// PowerShell gives an HRESULT as a signed number.
std::optional<std::int64_t> unsigned_hresult(Value code) {
  const std::optional<std::int64_t> number = code.integer();
  if (!number || *number < INT32_MIN || *number > UINT32_MAX) return std::nullopt;
  return static_cast<std::uint32_t>(*number);
}

/// `win_updates` ends the message of a failed wave with its code, as in `(WU_E_NO_CONNECTION 0x8024001F)`.
std::optional<std::int64_t> hresult_in(std::string_view message) {
  constexpr std::ptrdiff_t kLength = 10;
  const std::size_t start = message.rfind("0x");
  if (start == std::string_view::npos) return std::nullopt;
  const char* first = message.data() + start;
  std::uint32_t code = 0;
  const char* end = std::from_chars(first + 2, message.data() + message.size(), code, 16).ptr;
  const bool is_failure = code >> 31 != 0;
  return end - first == kLength && is_failure ? std::optional<std::int64_t>(code) : std::nullopt;
}

void write_failure_row(std::string_view id, std::string_view title, std::optional<std::int64_t> hresult,
                       json::Writer& out) {
  const Reason& reason = id.empty() && !hresult ? kWaveFailed : update_reason(hresult);
  write_text(out.begin_object(), "id", id);
  write_text(out, "title", title);
  write_text(out.member("hresult", hresult), "hresult_hex", hresult ? hresult_hex(*hresult) : "");
  out.member("reason", reason.name).member("message", reason.message).end_object();
}

std::string_view update_id(Value record) { return record["id"].text().empty() ? record.key() : record["id"].text(); }

}  // namespace

const Reason& update_reason(std::optional<std::int64_t> hresult) {
  for (const Reason& reason : kUpdateReasons) {
    if (hresult.value_or(0) == reason.code) return reason;
  }
  return kUpdateReasons.back();
}

std::string hresult_hex(std::int64_t hresult) {
  std::string hex = "0x";
  for (int shift = 28; shift >= 0; shift -= 4)
    hex += "0123456789ABCDEF"[static_cast<std::uint32_t>(hresult) >> shift & 15];
  return hex;
}

bool WindowsUpdates::add_wave(Value result) {
  std::int64_t installed_now = 0;
  for (const Value record : result["updates"].children()) {
    const std::string_view id = update_id(record);
    if (id.empty()) continue;
    pending.erase(id);
    if (record["failure_hresult_code"].present()) {
      failed[id] = record;
    } else if (record["installed"].is_true()) {
      installed[id] = record;
      ++installed_now;
    } else {
      pending[id] = record;
    }
  }
  wave_hresult = hresult_in(result["msg"].text());
  const bool succeeded = has_completed(result) && failed.empty() && result["failed_update_count"].integer() <= 0;
  // A wave that broke off without a record may have installed anything.
  if (result["installed_update_count"].integer() != installed_now || (!succeeded && failed.empty())) complete = false;
  return succeeded;
}

void WindowsUpdates::add_search(Value result) {
  pending.clear();
  for (const Value record : result["updates"].children()) {
    if (!update_id(record).empty()) pending[update_id(record)] = record;
  }
}

void write_update_records(const WindowsUpdates::Records& records, bool installed, json::Writer& out) {
  for (const auto& [id, record] : records) {
    out.begin_object().member("id", id).member("title", record["title"].text());
    write_names(out, "kbs", record["kb"].names());
    out.member("installed", installed).end_object();
  }
}

void write_update_failure(std::string_view id, Value record, json::Writer& out) {
  write_failure_row(id, record["title"].text(), unsigned_hresult(record["failure_hresult_code"]), out);
}

void write_wave_failure(std::optional<std::int64_t> hresult, json::Writer& out) {
  write_failure_row({}, {}, hresult, out);
}

}  // namespace playproof::operations
