#include "launch/listing.hpp"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "process/environment.hpp"

namespace playproof::launching {
namespace {

using Hosts = std::vector<std::string>;

/// The hosts of each play. Each play has a line of its pattern, one of `hosts (N):`, and N of hosts.
std::vector<Hosts> hosts_by_play(std::string_view output) {
  constexpr std::string_view kCount = "    hosts (";
  constexpr std::string_view kIndent = "      ";
  const std::vector<std::string_view> lines = process::split(output, '\n');
  std::vector<Hosts> plays;
  for (std::size_t at = 1; at < lines.size(); ++at) {
    if (!lines[at].starts_with(kCount) || !lines[at - 1].starts_with("    pattern: ")) continue;
    std::size_t count = 0;
    std::from_chars(lines[at].data() + kCount.size(), lines[at].data() + lines[at].size(), count);
    Hosts& hosts = plays.emplace_back();
    for (; count > 0 && at + 1 < lines.size() && lines[at + 1].starts_with(kIndent); --count) {
      hosts.emplace_back(lines[++at].substr(kIndent.size()));
    }
    std::sort(hosts.begin(), hosts.end());  // Ansible prints a set, in an order that changes from run to run.
  }
  return plays;
}

/// It counts only when it is alone. The callback marks it too, but may never be heard from.
void drop_implicit_localhost(Listing& listing) {
  const auto is_implicit = [&](const std::string& host) {
    return !std::binary_search(listing.inventory_hosts.begin(), listing.inventory_hosts.end(), host);
  };
  const auto has_no_other = [&](const Hosts& play) { return std::all_of(play.begin(), play.end(), is_implicit); };
  if (std::all_of(listing.plays.begin(), listing.plays.end(), has_no_other)) return;
  for (Hosts& play : listing.plays) std::erase_if(play, is_implicit);
}

}  // namespace

std::optional<Listing> Listing::parse(std::string_view output) {
  Listing listing{.plays = hosts_by_play(output)};
  if (listing.plays.size() < 2) return std::nullopt;
  for (Hosts* probed : {&listing.pattern_hosts, &listing.inventory_hosts}) {
    *probed = std::move(listing.plays.back());
    listing.plays.pop_back();
  }
  drop_implicit_localhost(listing);
  return listing;
}

std::string probe_playbook(const std::optional<std::string>& pattern) {
  const std::string quoted =
      nlohmann::json(pattern.value_or("all")).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return text::concat({R"([{"hosts": "all"}, {"hosts": )", quoted, "}]\n"});
}

}  // namespace playproof::launching
