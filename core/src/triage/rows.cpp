#include "triage/rows.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "json/view.hpp"

namespace playproof::triaging {
namespace {

constexpr std::size_t kRowsDescribed = 20;

std::string readable_size(double bytes) {
  constexpr std::array<std::string_view, 6> kUnits = {" B", " KiB", " MiB", " GiB", " TiB", " PiB"};
  std::size_t unit = 0;
  for (; std::abs(bytes) >= 1024 && unit + 1 < kUnits.size(); ++unit) bytes /= 1024;
  return text::concat({json::format_number(std::round(bytes * 10) / 10), kUnits[unit]});
}

}  // namespace

std::string describe_host(const RowName& row) { return row.host ? text::printable(*row.host) : "(global report)"; }

std::string describe_value(std::string_view expression, std::string_view json_text) {
  constexpr double kSmallestRounded = 0.01;
  constexpr double kFourDecimals = 1e4;
  const json::View value(json_text);
  if (value.is_null()) return "unknown";
  const std::optional<double> number = value.number();
  if (!number) return text::printable(value.plain());
  // A quotient of sizes is no size.
  if (expression.ends_with("_bytes") && expression.find_first_of("/<>=") == std::string_view::npos)
    return readable_size(*number);
  const bool is_exact = *number == std::trunc(*number) || std::abs(*number) < kSmallestRounded;
  return json::format_number(is_exact ? *number : std::round(*number * kFourDecimals) / kFourDecimals);
}

std::string describe_breach(const Triage::Check::Breach& breach) {
  std::vector<std::string> values;
  values.reserve(breach.values.size());
  for (const auto& [expression, value] : breach.values)
    values.push_back(text::concat({text::printable(expression), " = ", describe_value(expression, value)}));
  return text::concat({describe_host(breach.name), values.empty() ? "" : ": ", text::join(values, ", ")});
}

std::size_t count_hosts(const std::vector<UnknownRow>& rows) {
  std::size_t hosts = 0;
  for (std::size_t index = 0; index < rows.size(); ++index)
    hosts += index == 0 || rows[index].name.host != rows[index - 1].name.host ? 1 : 0;
  return hosts;
}

std::vector<std::string> describe_unknown(const std::vector<UnknownRow>& rows) {
  std::map<Unknown, std::vector<std::string>> by_reason;
  for (const UnknownRow& row : rows) {
    std::vector<std::string>& hosts = by_reason[row.reason];
    std::string host = describe_host(row.name);
    if (hosts.empty() || hosts.back() != host) hosts.push_back(std::move(host));
  }
  std::vector<std::string> lines;
  for (auto& [reason, hosts] : by_reason) {
    const std::size_t more = hosts.size() - std::min(hosts.size(), kRowsDescribed);
    hosts.resize(hosts.size() - more);
    if (more > 0) hosts.push_back(text::concat({"and ", std::to_string(more), " more"}));
    lines.push_back(text::concat({"unknown (", name_of(reason), "): ", text::join(hosts, ", ")}));
  }
  return lines;
}

std::vector<std::string> describe_check(const Triage::Check& check) {
  std::vector<std::string> lines;
  for (std::size_t index = 0; index < std::min(check.failed.size(), kRowsDescribed); ++index)
    lines.push_back(describe_breach(check.failed[index]));
  if (check.failed.size() > kRowsDescribed)
    lines.push_back(text::concat({"and ", text::count_of(check.failed.size() - kRowsDescribed, "more row")}));
  for (std::string& line : describe_unknown(check.unknown)) lines.push_back(std::move(line));
  return lines;
}

json::Writer& begin_row(const RowName& row, json::Writer& out) {
  return out.begin_object().member("host", row.host).member("item", row.item);
}

void write_unknown(const std::vector<UnknownRow>& rows, json::Writer& out) {
  out.key("unknown").begin_array();
  for (const UnknownRow& row : rows) begin_row(row.name, out).member("reason", row.reason).end_object();
  out.end_array();
}

void write_checks(const std::vector<Triage::Check>& checks, json::Writer& out) {
  out.begin_array();
  for (const Triage::Check& check : checks) {
    out.begin_object().member("name", check.name).member("passed", check.passed).member("help", check.help);
    out.member("kept", check.kept).key("failed").begin_array();
    for (const Triage::Check::Breach& breach : check.failed) {
      begin_row(breach.name, out).key("values").begin_object();
      for (const auto& [expression, value] : breach.values) out.key(expression).raw(value);
      out.end_object().end_object();
    }
    write_unknown(check.unknown, out.end_array());
    out.end_object();
  }
  out.end_array();
}

}  // namespace playproof::triaging
