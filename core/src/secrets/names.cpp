#include "secrets/names.hpp"

#include <playproof/secrets.hpp>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace playproof {
namespace secrets {
namespace {

bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
bool is_lower(char c) { return c >= 'a' && c <= 'z'; }

/// No harmless word contains these.
constexpr std::array<std::string_view, 7> kAnywhere = {"password", "passwd",     "passphrase", "credential",
                                                       "apikey",   "privatekey", "accesskey"};
/// These begin harmless words too (secretary, tokenizer), so they count only at the end of one.
constexpr std::array<std::string_view, 8> kEndings = {"secret",      "token",     "pwd",      "community",
                                                      "communities", "secretkey", "tokenkey", "communitystring"};
/// `pass` ends harmless words too (bypass, compass), so it counts only alone or after one of these.
constexpr std::array<std::string_view, 15> kPassOwners = {"",      "db",   "user",   "admin", "root",
                                                          "ssh",   "sudo", "become", "smtp",  "ldap",
                                                          "mysql", "key",  "store",  "vault", "proxy"};
constexpr std::array<std::string_view, 3> kKeyKinds = {"api", "private", "access"};
constexpr std::array<std::string_view, 3> kSplitWordEnds = {"word", "phrase", "wd"};
constexpr std::array<std::string_view, 4> kMeasures = {"count", "length", "age", "days"};

template <std::size_t Size>
bool is_listed(const std::array<std::string_view, Size>& list, std::string_view word) {
  return std::find(list.begin(), list.end(), word) != list.end();
}

bool is_secret_word(std::string_view previous, std::string_view word) {
  const std::string_view singular = word.ends_with('s') ? word.substr(0, word.size() - 1) : word;
  const auto contains = [word](std::string_view part) { return word.find(part) != std::string_view::npos; };
  const auto ends = [word, singular](std::string_view ending) {
    return word.ends_with(ending) || singular.ends_with(ending);
  };
  return std::any_of(kAnywhere.begin(), kAnywhere.end(), contains) ||
         std::any_of(kEndings.begin(), kEndings.end(), ends) || (singular == "key" && is_listed(kKeyKinds, previous)) ||
         (previous == "pass" && is_listed(kSplitWordEnds, singular));
}

}  // namespace

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= name.size(); ++at) {
    const bool letter = at < name.size() && (is_upper(name[at]) || is_lower(name[at]));
    const bool hump = letter && at > start && is_upper(name[at]) &&
                      (is_lower(name[at - 1]) || (at + 1 < name.size() && is_lower(name[at + 1])));
    if (letter && !hump) continue;
    if (at > start) words.push_back(text::ascii_lower(name.substr(start, at - start)));
    start = hump ? at : at + 1;
  }
  return words;
}

bool names_a_measure(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  return !words.empty() && is_listed(kMeasures, words.back());
}

}  // namespace secrets

bool is_secret_name(std::string_view name) {
  const std::vector<std::string> words = secrets::words_of(name);
  std::string_view last;
  for (const std::string& word : words) {
    if (secrets::is_secret_word(last, word)) return true;
    last = word;
  }
  return last.ends_with("pass") && secrets::is_listed(secrets::kPassOwners, last.substr(0, last.size() - 4));
}

}  // namespace playproof
