#pragma once

#include <playproof/run_result.hpp>

#include <string_view>
#include <vector>

#include "verify/cursor.hpp"

namespace playproof::verifier {

/// The impacts, causes and failures that a result claims. As with OutcomeClaims, the verdict waits for the rest of the
/// run.
class ImpactClaims {
 public:
  /// The name must last as long as this does.
  void add(std::string_view host, const Target& target);

  /// Notes each claim that the rest of its host, or the run, rules out.
  void check(Cursor& cursor, const RunResult& run) const;

 private:
  struct Suspect {
    std::string_view host;
    std::size_t rule = 0;
  };

  std::vector<Suspect> suspects_;
};

}  // namespace playproof::verifier
