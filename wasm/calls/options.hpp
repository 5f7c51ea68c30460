#pragma once

#include <playproof/collector.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "calls/session.hpp"
#include "json/tree.hpp"

namespace playproof::calls {

/// Reads an options object from JSON text. An option that is absent leaves its variable as it was.
class Options {
 public:
  /// Empty text is an object without options.
  explicit Options(std::string_view text);

  void read(std::string_view name, std::optional<bool>& flag);
  void read(std::string_view name, std::optional<int>& count);
  void read(std::string_view name, std::optional<std::string>& text);
  void read(std::string_view name, std::vector<std::string>& texts);
  void read(std::string_view name, std::optional<std::vector<std::string>>& texts);
  void read(std::string_view name, std::map<std::string, std::string>& labels);

  /// One `invalid_argument` for each option of a wrong type.
  const Diagnostics& problems() const { return problems_; }

 private:
  /// Null when it is absent or null, or when `accepts` does not, which is then a problem.
  const Json* find(std::string_view name, bool (*accepts)(const Json&), std::string_view expected);

  Json object_;
  Diagnostics problems_;
};

/// `labels` is `{operation?, exitCode?, meta?}`.
Result<ReplayOptions> replay_options(Session& session, std::string_view secrets, std::string_view labels);

}  // namespace playproof::calls
