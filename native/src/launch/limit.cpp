#include "launch/limit.hpp"

#include <playproof/limits.hpp>

#include <algorithm>

#include "base/text.hpp"
#include "files/files.hpp"
#include "launch/environment.hpp"

namespace playproof::launching {
namespace {

bool is_blank_file(const std::string& path) {
  if (os::kind_of(path) != os::Kind::file) return false;  // Ansible refuses these itself.
  const Result<std::string> hosts = files::read(files::join("./", path), limits::kDocumentBytes);
  return hosts && text::trim(*hosts).empty();
}

Diagnostic empty_limit(std::string_view subject) {
  return {.code = "empty_limit",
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
  for (const std::string_view part : split(limit, ',')) {
    const std::string_view pattern = text::trim(part);
    if (!pattern.starts_with('@') || !is_blank_file(std::string(pattern.substr(1)))) continue;
    return empty_limit(text::concat({"The file of --limit ", pattern}));
  }
  return Done{};
}

}  // namespace playproof::launching
