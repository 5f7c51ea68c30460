#include "base/text.hpp"
#include "operations/patching.hpp"

namespace playproof::operations {
namespace {

/// Some versions of `package_facts` turn a missing RPM tag into the text `None`.
std::string_view rpm_tag(Value tag) { return tag.text() == "None" ? std::string_view() : tag.text(); }

/// `[EPOCH:]VERSION[-RELEASE]`. Debian's version already has that form.
std::string full_version(Value package) {
  const std::int64_t epoch = package["epoch"].integer().value_or(0);
  const std::string_view release = rpm_tag(package["release"]);
  return text::concat({epoch != 0 ? std::to_string(epoch) : "", epoch != 0 ? ":" : "", package["version"].text(),
                       release.empty() ? "" : "-", release});
}

void write_versions(json::Writer& out, std::string_view key, const std::set<std::string>& versions) {
  out.key(key).begin_array();
  for (const std::string& version : versions) out.value(version);
  out.end_array();
}

}  // namespace

std::optional<Packages> read_packages(Value result) {
  const Value facts = result["ansible_facts"]["packages"];
  if (!has_completed(result) || (!facts.is_object() && !result["stdout"].present())) return std::nullopt;
  Packages packages;
  for (const Value versions : facts.children()) {
    const std::string_view name = versions.key().substr(0, versions.key().find(':'));  // apt says `libc6:i386`.
    for (const Value package : versions.children()) {
      packages[{name, rpm_tag(package["arch"])}].insert(full_version(package));
    }
  }
  for (const std::string_view line : text::lines(result["stdout"].text())) {
    const std::vector<std::string_view> words = split(line, " ");  // Status, package, version and architecture.
    if (words.empty() || words[0] == "not-installed" || words[0] == "config-files") continue;
    if (words.size() != 3 && words.size() != 4) return std::nullopt;
    packages[{words[1], words.size() == 4 ? words[3] : std::string_view()}].emplace(words[2]);
  }
  return packages;
}

UpdateCounts write_package_changes(const Packages& before, const Packages& after, json::Writer& out) {
  Packages every = before;
  for (const auto& package : after) every[package.first];
  const std::set<std::string> none;
  UpdateCounts counts;
  for (const auto& [package, old_versions] : every) {
    const auto found = after.find(package);
    const std::set<std::string>& new_versions = found != after.end() ? found->second : none;
    if (old_versions == new_versions) continue;
    out.begin_object().member("name", package.first);
    write_text(out, "architecture", package.second);
    const bool is_new = old_versions.empty();
    const bool is_gone = new_versions.empty();
    counts.installed += is_new ? 1 : 0;
    counts.removed += is_gone ? 1 : 0;
    counts.updated += is_new || is_gone ? 0 : 1;
    const char* old_package_action = is_gone ? "removed" : "updated";
    out.member("action", is_new ? "installed" : old_package_action);
    write_versions(out, "old_versions", old_versions);
    write_versions(out, "new_versions", new_versions);
    out.end_object();
  }
  return counts;
}

}  // namespace playproof::operations
