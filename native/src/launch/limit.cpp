#include "launch/limit.hpp"

#include <playproof/limits.hpp>

#include <algorithm>
#include <set>

#include "base/codes/launcher.hpp"
#include "base/text.hpp"
#include "files/files.hpp"
#include "process/environment.hpp"

namespace playproof::launching {
namespace {

bool is_blank_file(const std::string& path) {
  if (os::kind_of(path) != os::Kind::file) return false;  // Ansible refuses these itself.
  const Result<std::string> hosts = files::read(path, limits::kDocumentBytes);
  return hosts && text::trim(*hosts).empty();
}

Diagnostic empty_limit(std::string_view subject) {
  return {.code = codes::empty_limit,
          .help = text::concat({subject,
                                " is empty, and Ansible would read that as every host. Nothing was started. List hosts "
                                "in it, or leave the limit out."})};
}

}  // namespace

Result<Done> check_limit(const Arguments& arguments) {
  const std::vector<std::string> given = arguments.values_of(Flag::limit);
  if (given.empty()) return Done{};
  std::string limit = given.back();
  if (limit.find_first_not_of(",: \t\n") == std::string::npos) return empty_limit("--limit");
  // Ansible splits on commas or, where there is none, on colons and white space.
  if (limit.find(',') == std::string::npos) {
    std::replace_if(
        limit.begin(), limit.end(), [](char c) { return c == ':' || c == ' ' || c == '\t' || c == '\n'; }, ',');
  }
  for (const std::string_view part : process::split(limit, ',')) {
    const std::string_view pattern = text::trim(part);
    if (!pattern.starts_with('@') || !is_blank_file(arguments.path_to(pattern.substr(1)))) continue;
    return empty_limit(text::concat({"The file of --limit ", pattern}));
  }
  return Done{};
}

Narrowed narrow(RunSetup& setup, const std::vector<std::string>& inventory, const std::vector<std::string>& wanted) {
  std::set<std::string> listed(inventory.begin(), inventory.end());
  for (const std::vector<std::string>& play : setup.listed_plays) listed.insert(play.begin(), play.end());
  Narrowed narrowed;
  for (const std::string& host : wanted) (listed.contains(host) ? narrowed.hosts : narrowed.absent).push_back(host);

  const auto keep_wanted = [kept = std::set(wanted.begin(), wanted.end())](std::vector<std::string>& hosts) {
    std::erase_if(hosts, [&](const std::string& host) { return !kept.contains(host); });
  };
  for (std::vector<std::string>& play : setup.listed_plays) keep_wanted(play);
  keep_wanted(setup.fallback_targets);
  if (setup.fixed_targets) keep_wanted(*setup.fixed_targets);
  return narrowed;
}

Diagnostic hosts_not_listed(std::vector<std::string> hosts) {
  constexpr std::size_t kMostNamed = 20;
  const std::size_t count = hosts.size();
  hosts.resize(std::min(count, kMostNamed));
  return {.code = codes::hosts_not_listed,
          .help = text::concat(
              {"Left out, since this inventory and limit do not have them: ", text::printable(text::join(hosts, ", ")),
               count > kMostNamed ? " and " + std::to_string(count - kMostNamed) + " more." : "."})};
}

}  // namespace playproof::launching
