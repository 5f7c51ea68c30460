#pragma once

#include <playproof/history.hpp>

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace playproof::history {

using SharedRun = std::shared_ptr<const Run>;

/// Where a host stands in one work, after the runs read so far.
struct Account {
  std::size_t streak = 0;  ///< Failing runs since the last that mended it.
  SharedRun streak_began;
  SharedRun streak_last;
  SharedRun last;  ///< That included it.
  bool reached_by_last = false;
  bool was_judged = false;  ///< A run has told whether it fails.
  bool ever_heard = false;
  Timestamp since;  ///< When it was last heard or, if never, first included.
};

struct Book {
  std::map<std::string, Account, std::less<>> accounts;
  SharedRun last;
};

/// What one run altered.
struct Turns {
  std::vector<std::string> broken;
  std::vector<std::string> mended;
};

/// A book for each work. Its memory grows with the hosts, and not with the runs.
class Ledger {
 public:
  explicit Ledger(const Reader& reader) : reader_(reader) {}

  /// Runs come oldest first.
  Turns enter(const Run& run, std::size_t work);

  const std::map<std::size_t, Book>& books() const { return books_; }
  std::size_t runs_entered() const { return runs_entered_; }

 private:
  const Reader& reader_;
  std::map<std::size_t, Book> books_;
  std::size_t runs_entered_ = 0;
};

}  // namespace playproof::history
