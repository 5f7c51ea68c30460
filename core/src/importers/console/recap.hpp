#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "reconcile/evidence.hpp"

namespace playproof::importers::console {

/// The counters at the start of some text, written as `ok=3` or `ok: 3`, in any order.
struct RowCounters {
  explicit RowCounters(std::string_view text);

  std::optional<Counters> counters;  ///< Absent without the four that every version prints.
  std::size_t count = 0;
  std::string_view rest;  ///< What follows them.
};

/// The rows of one recap.
class Recap {
 public:
  using Rows = std::map<std::string, Counters>;

  /// `prefix` is what stood before the banner, and so probably stands before each row.
  Recap(std::string_view prefix, bool ruled) : prefix_(prefix), ruled_(ruled) {}

  /// Whether it has a proper banner.
  bool ruled() const { return ruled_; }
  const Rows& rows() const { return rows_; }

  /// The host in the text that stands before a row's counters.
  std::string host_in(std::string_view label, reconciler::HostTable& known) const;
  /// Whether a row on a last line without an ending lacks counters that it would have had.
  bool is_cut(const RowCounters& row) const;
  /// False when the host has another row already.
  bool add(const std::string& host, const Counters& counters);

  /// A terminal or a mail program may have wrapped this row, so that the next line has more of its counters.
  void hold_open(const std::string& host, std::string_view counters, bool prefixed);
  /// Whether `text` is the rest of that row. If not, the row is closed.
  bool continue_row(std::string_view text);

 private:
  struct OpenRow {
    std::string host;
    std::string counters;
    bool prefixed = false;
  };

  std::string prefix_;
  bool ruled_;
  Rows rows_;
  std::optional<OpenRow> open_row_;
};

}  // namespace playproof::importers::console
