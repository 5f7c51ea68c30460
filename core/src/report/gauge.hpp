#pragma once

#include <playproof/timestamp.hpp>

#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace playproof::reporting {

using MetricLabels = std::vector<std::pair<std::string_view, std::string_view>>;

/// One gauge in Prometheus's text format. It is left out while it has no series.
class Gauge {
 public:
  Gauge(std::string_view name, std::string_view help);

  /// False, with nothing written, when it has this series already.
  bool add(const MetricLabels& labels, double value);

  std::string text() const;

 private:
  std::string name_;
  std::string_view help_;
  std::string lines_;
  std::set<std::string> written_;
};

inline double in_seconds(Timestamp time) { return std::chrono::duration<double>(time.time_since_epoch()).count(); }

}  // namespace playproof::reporting
