#include "importers/console/errors.hpp"

#include <algorithm>
#include <initializer_list>

#include "base/text.hpp"
#include "importers/console/prefix.hpp"

namespace playproof::importers::console {
namespace {

constexpr std::size_t kLongestError = 16 << 10;

bool says_any(std::string_view message, std::initializer_list<std::string_view> wordings) {
  const std::string lower = text::ascii_lower(message);
  return std::any_of(wordings.begin(), wordings.end(), [&](std::string_view words) { return contains(lower, words); });
}

}  // namespace

ErrorBlock::ErrorBlock(std::string_view text, std::uint32_t line) : text_(text::trim(text)), line_(line) {}

void ErrorBlock::append(std::string_view text) {
  if (text_.size() < kLongestError) text_.append("\n").append(text);
}

std::string_view ErrorBlock::message() const {
  const std::string_view first = std::string_view(text_).substr(0, text_.find('\n'));
  return text::trim(first.substr(std::min(first.find(' '), first.size())));
}

std::string_view ErrorBlock::origin() const {
  constexpr std::string_view kOrigin = "\nOrigin: ";
  const std::size_t start = text_.find(kOrigin);
  if (start == kNone) return {};
  std::string_view place = std::string_view(text_).substr(start + kOrigin.size());
  place = text::trim(place.substr(0, place.find('\n')));
  const std::string_view without_column = place.substr(0, place.rfind(':'));
  return text::parse_count(without_column.substr(without_column.rfind(':') + 1)) ? without_column : place;
}

bool ErrorBlock::shows_ansible() const {
  return !origin().empty() || contains(text_, "The error appears to ") || comes_amid_tasks() ||
         text_.starts_with("ansible-playbook: ") ||
         says_any(message(), {"the playbook",
                              "a playbook must",
                              "playbook entries must",
                              "empty playbook",
                              "the role '",
                              "the field '",
                              "couldn't resolve module",
                              "no module/action detected",
                              "no action detected",
                              "conflicting action statements",
                              "is not a valid attribute for a",
                              "invalid play strategy",
                              "error processing keyword",
                              "yaml parsing failed",
                              "while loading yaml",
                              "either as json nor yaml",
                              "unable to retrieve file contents",
                              "could not find or access",
                              "failed to combine variables",
                              "invalid extra vars",
                              "vault password",
                              "vault secret",
                              "decryption failed",
                              "no hosts to target",
                              "does not match any hosts",
                              "no inventory was parsed",
                              "failed to parse inventory",
                              "no inventory plugins",
                              "vars file ",
                              "limit file",
                              "limit starting with",
                              "invalid host list pattern",
                              "subscripted pattern",
                              "could not match supplied host pattern",
                              "password file",
                              "password script",
                              "empty password",
                              "extra_vars filename",
                              "while trying to read the file",
                              "unable to use multiprocessing",
                              "invalid callback",
                              "callback plugin",
                              "plugin has been removed",
                              "ansible could not",
                              "ansible requires"});
}

bool ErrorBlock::is_of_galaxy() const { return says_any(message(), {"galaxy", "--ignore-errors"}); }

bool ErrorBlock::comes_amid_tasks() const {
  return says_any(message(), {"the requested handler", "worker was found in a dead state", "this is probably a bug"});
}

}  // namespace playproof::importers::console
