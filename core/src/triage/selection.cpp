#include <playproof/fleet.hpp>

#include <algorithm>

#include "base/codes/fleets.hpp"
#include "base/text.hpp"
#include "triage/hosts.hpp"
#include "triage/secrecy.hpp"
#include "triage/words.hpp"

namespace playproof {
namespace {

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

/// The words of one `--list`, by their kind. A kind without words matches every host.
class HostFilter {
 public:
  std::optional<Diagnostic> add(std::string_view word, const Fleet& fleet) {
    const std::size_t equals = word.find('=');
    if (equals == std::string_view::npos) {
      standings_.push_back(word);
      return triaging::is_outcome_or_status(word) ? std::nullopt : refusal(triaging::explain_unknown_word(word));
    }
    const std::string_view key = text::trim(word.substr(0, equals));
    const std::string_view value = text::trim(word.substr(equals + 1));
    if (key == "cause") return add_named<Cause>(key, value, causes_);
    if (key == "impact") return add_named<Impact>(key, value, impacts_);
    if (key != "group") return refusal(triaging::explain_choice(key, "key", {"cause", "impact", "group"}));
    groups_.push_back(value);
    const std::optional<std::string> absence = triaging::explain_absent_group(fleet, value);
    return absence ? std::optional(Diagnostic{.code = codes::unknown_group, .help = *absence}) : std::nullopt;
  }

  bool matches(const FleetHost& host) const {
    const Target& target = *host.target;
    const auto stands_so = [&](std::string_view word) {
      return word == name_of(target.outcome) || (host.report != nullptr && word == name_of(host.report->status));
    };
    const std::optional<Cause> cause = triaging::deciding_cause(target);
    return any(standings_, stands_so) &&
           any(causes_, [&](std::string_view word) { return cause && word == name_of(*cause); }) &&
           any(impacts_, [&](std::string_view word) { return target.impact && word == name_of(*target.impact); }) &&
           any(groups_, [&](std::string_view word) { return triaging::is_in_group(host, word); });
  }

 private:
  using Words = std::vector<std::string_view>;

  static std::optional<Diagnostic> refusal(std::string help) {
    return Diagnostic{.code = codes::unknown_outcome, .help = std::move(help)};
  }

  template <class Enum>
  static std::optional<Diagnostic> add_named(std::string_view key, std::string_view value, Words& words) {
    words.push_back(value);
    if (named<Enum>(value)) return std::nullopt;
    return refusal(triaging::explain_choice(value, key, {kNames<Enum>.begin(), kNames<Enum>.end()}));
  }

  template <class Test>
  static bool any(const Words& words, Test test) {
    return words.empty() || std::any_of(words.begin(), words.end(), test);
  }

  Words standings_;
  Words causes_;
  Words impacts_;
  Words groups_;
};

}  // namespace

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
  std::vector<std::string> names;
  if (words.empty()) return names;
  HostFilter filter;
  for (const std::string_view word : triaging::split_words(words)) {
    if (auto refusal = filter.add(word, fleet))
      return triaging::holds_secret(fleet, word) ? triaging::secret_in("A word that selects hosts") : *refusal;
  }
  for (const FleetHost& host : fleet.hosts()) {
    if (filter.matches(host)) names.emplace_back(host.name);
  }
  return names;
}

}  // namespace playproof
