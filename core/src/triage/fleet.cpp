#include <playproof/fleet.hpp>

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "triage/words.hpp"

namespace playproof {
namespace {

const Entry* report_of(const RunResult& run, const std::string& host) {
  if (!run.operation_result) return nullptr;
  const auto found = run.operation_result->hosts.find(host);
  return found == run.operation_result->hosts.end() ? nullptr : &found->second;
}

bool reads_as_pattern(std::string_view name) {
  return name.empty() || name.find_first_of("!&~@") == 0 || name.find_first_of("*?[") != std::string_view::npos ||
         text::trim(name) != name || text::printable(name) != name;
}

/// Ansible anchors a `~` pattern at the start only.
std::string exact_pattern(std::string_view name) {
  std::string pattern = "~";
  for (const char& c : name) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte <= ' ' || byte == 0x7F) {
      pattern += "\\x" + text::hex({&c, 1});
      continue;
    }
    if (std::string_view("\\.^$*+?()[]{}|").find(c) != std::string_view::npos) pattern += '\\';
    pattern += c;
  }
  return text::printable(pattern) + "\\Z";
}

RunCheck unchecked(const RunResult& run) {
  if (!run.operation_result) return {.state = CheckState::consistent};
  return {.diagnostics = {{.code = "not_checked", .help = "The reports were not checked against a contract."}}};
}

}  // namespace

Fleet Fleet::of(std::vector<CheckedRun> runs) {
  std::vector<RunCheck> checks;
  std::vector<RunResult> results;
  for (CheckedRun& run : runs) {
    checks.push_back(run.check());
    results.push_back(std::move(run).result());
  }
  Fleet fleet(std::move(results));
  fleet.checks_ = std::move(checks);
  return fleet;
}

Fleet::Fleet(std::vector<RunResult> runs) : runs_(std::make_shared<const std::vector<RunResult>>(std::move(runs))) {
  for (const RunResult& run : *runs_) checks_.push_back(unchecked(run));
  std::map<std::string_view, FleetHost> by_name;
  for (std::size_t index = 0; index < runs_->size(); ++index) {
    const RunResult& run = (*runs_)[index];
    for (const auto& [name, target] : run.targets.hosts) {
      FleetHost& host = by_name[name];
      host = {name, &target, report_of(run, name), index, host.target != nullptr};
    }
  }
  hosts_.reserve(by_name.size());
  for (const auto& [name, host] : by_name) hosts_.push_back(host);
}

const FleetHost* Fleet::find(std::string_view name) const {
  const auto found =
      std::partition_point(hosts_.begin(), hosts_.end(), [name](const FleetHost& host) { return host.name < name; });
  return found != hosts_.end() && found->name == name ? &*found : nullptr;
}

std::string limit_list(const std::vector<std::string>& hosts) {
  if (hosts.empty()) return "!all\n";
  std::string list;
  for (const std::string& host : hosts) {
    list += reads_as_pattern(host) ? exact_pattern(host) : host;
    list += '\n';
  }
  return list;
}

Result<std::vector<std::string>> select_hosts(const Fleet& fleet, const std::vector<std::string>& words) {
  const std::vector<std::string_view> wanted = triaging::split_words(words);
  for (const std::string_view word : wanted) {
    if (!triaging::is_group_name(word))
      return Diagnostic{.code = "unknown_outcome", .help = triaging::explain_unknown_word(word)};
  }
  const auto is_wanted = [&wanted](std::string_view word) {
    return std::find(wanted.begin(), wanted.end(), word) != wanted.end();
  };
  std::vector<std::string> names;
  for (const FleetHost& host : fleet.hosts()) {
    if (is_wanted(name_of(host.target->outcome)) || (host.report != nullptr && is_wanted(name_of(host.report->status))))
      names.emplace_back(host.name);
  }
  return names;
}

}  // namespace playproof
