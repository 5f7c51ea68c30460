#pragma once

#include <playproof/history.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace playproof::history {

/// Sorts runs, oldest first, by the work that they did.
class Works {
 public:
  /// The index of the run's work, which is new if it is the first of its kind.
  std::size_t place(const Run& run);

  /// It may grow while runs are placed, since one that broke off names only its first plays.
  std::string name(std::size_t work) const;

 private:
  struct Work {
    std::optional<std::string> operation;
    std::vector<std::string> plays;
    bool may_lack_plays = true;
    std::size_t last_placed = 0;
  };

  static bool continues(const Work& work, const Run& run);

  std::vector<Work> works_;
  std::size_t placed_ = 0;
};

/// Visits the runs of `operation`, or without one all runs, each with the index of its work.
Result<Works> for_each_run_of(const Reader& reader, const std::optional<std::string>& operation,
                              const std::function<void(const Run&, std::size_t work)>& visit);

}  // namespace playproof::history
