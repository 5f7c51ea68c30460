#include "report/gauge.hpp"

#include "base/text.hpp"
#include "json/writer.hpp"

namespace playproof::reporting {

Gauge::Gauge(std::string_view name, std::string_view help) : name_(text::concat({"playproof_", name})), help_(help) {}

bool Gauge::add(const MetricLabels& labels, double value) {
  std::vector<std::string> pairs;
  // Printable text has no control character, so JSON escapes it just as Prometheus does.
  for (const auto& [label, content] : labels) {
    if (!content.empty()) pairs.push_back(text::concat({label, "=", json::quote(text::printable(content))}));
  }
  const std::string series = pairs.empty() ? name_ : text::concat({name_, "{", text::join(pairs, ","), "}"});
  if (!written_.insert(series).second) return false;
  lines_ += text::concat({series, " ", json::format_number(value), "\n"});
  return true;
}

std::string Gauge::text() const {
  return lines_.empty() ? "" : text::concat({"# HELP ", name_, " ", help_, "\n# TYPE ", name_, " gauge\n", lines_});
}

}  // namespace playproof::reporting
