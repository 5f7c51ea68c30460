#include <algorithm>

#include "base/text.hpp"
#include "json/lexer.hpp"
#include "operations/patching.hpp"
#include "operations/reports.hpp"
#include "operations/services.hpp"
#include "operations/user_config.hpp"

namespace playproof::operations {
namespace {

/// The text of a YAML mapping, with a way to cut out the lines of one top-level section.
class SectionFile {
 public:
  SectionFile(Input& input, std::string text) : text_(std::move(text)), document_(parse_sections(input, text_)) {}

  std::vector<yaml::Node> sections() const { return document_.root().children(); }
  std::optional<yaml::Node> find(std::string_view name) const { return document_.root().find(name); }
  const std::string& text() const { return text_; }

  /// From the line of its key to its last indented line, so that a comment above the next section stays there.
  std::string_view lines_of(const yaml::Node& section) const {
    const std::vector<std::string_view> lines = text::lines(json::without_byte_order_mark(text_));
    const std::size_t first = std::clamp<std::size_t>(section.origin().line, 1, lines.size()) - 1;
    std::size_t last = first;
    for (std::size_t at = first + 1; at < lines.size(); ++at) {
      if (text::trim(lines[at]).empty() || lines[at][0] == '#') continue;
      if (lines[at][0] != ' ' && !lines[at].starts_with("- ")) break;
      last = at;
    }
    return {lines[first].data(),
            static_cast<std::size_t>(lines[last].data() - lines[first].data()) + lines[last].size()};
  }

 private:
  std::string text_;
  yaml::Document document_;
};

bool same_section(const std::optional<yaml::Node>& found, const yaml::Node& wanted) {
  return found && json::canonical(found->value()) == json::canonical(wanted.value());
}

std::string with_section(const SectionFile& file, std::string_view name, std::string_view lines) {
  std::string text = file.text();
  const std::string_view newline = contains(text, "\r\n") ? "\r\n" : "\n";
  std::string replacement;
  for (const std::string_view line : text::lines(lines)) replacement += text::concat({newline, line});
  replacement.erase(0, newline.size());
  if (const std::optional<yaml::Node> section = file.find(name)) {
    const std::string_view old = file.lines_of(*section);
    return text.replace(static_cast<std::size_t>(old.data() - file.text().data()), old.size(), replacement);
  }
  return text::concat({text, text.empty() || text.ends_with('\n') ? "" : newline, replacement, newline});
}

/// Calls `visit(kind, name, action)` for each section and file whose task completed.
template <class Visit>
void for_each_change(Input& input, Visit visit) {
  const auto action = [](bool changed, bool existed) {
    if (!changed) return "unchanged";
    return existed ? "updated" : "created";
  };
  if (!input["sections"].text().empty()) {
    const SectionFile file(input, read_user_config(input));
    const SectionFile managed(input, std::string(input["sections"].text()));
    for (const yaml::Node& section : managed.sections()) {
      const std::optional<yaml::Node> found = file.find(section.key());
      const bool changed = !same_section(found, section);
      if (changed && !has_completed(input["write"])) continue;
      visit("section", section.key(), action(changed, found.has_value()));
    }
  }
  Names existing;
  for (const Value result : input["existing"]["results"].children()) {
    if (result["stat"]["exists"].is_true()) existing.insert(result["item"]["dest"].text());
  }
  for (const Value result : input["copies"]["results"].children()) {
    if (!has_completed(result)) continue;
    const std::string_view destination = result["item"]["dest"].text();
    visit(result["item"]["kind"].text() == "check" ? "check" : "config", base_name(destination),
          action(result["changed"].is_true(), existing.contains(destination)));
  }
}

/// Writes what both reports say about checks, and `changes` if it is wanted. Tells whether configuration changed.
bool write_changes(Input& input, bool with_rows, json::Writer& out) {
  Names deployed;
  Names changed;
  bool config_changed = false;
  json::Writer rows;
  rows.begin_array();
  for_each_change(input, [&](std::string_view kind, std::string_view name, std::string_view action) {
    rows.begin_object().member("kind", kind).member("name", name).member("action", action).end_object();
    if (kind == "check") input.expect(deployed.insert(name).second, "copies", "the results of copying each check once");
    if (action == "unchanged") return;
    if (kind == "check") changed.insert(name);
    config_changed = config_changed || kind != "check";
  });
  if (with_rows) out.key("changes").raw(rows.end_array().take());
  write_names(out, "deployed_checks", deployed);
  write_names(out, "changed_checks", changed);
  out.member("unknown_files_policy", "untouched_not_enumerated");
  return config_changed;
}

/// Whether a package, program or service is the agent's, however the release spells the product's name.
bool names_the_agent(std::string_view name) {
  std::string letters = text::ascii_lower(name);
  std::erase_if(letters, [](char c) { return c == '_' || c == '-' || c == ' '; });
  return letters.starts_with("checkmkagent") || letters.starts_with("checkmkservice") ||
         letters.starts_with("cmkagent");
}

/// The version of each installation that the package database or the registry lists; empty where it states none.
std::set<std::string> agent_versions(Input& input) {
  const Value query = input["packages"];
  std::set<std::string> versions;
  if (has_completed(query) && query["output"].is_array()) {
    for (const Value program : query["output"].children()) {
      if (names_the_agent(program["DisplayName"].text())) versions.emplace(program["DisplayVersion"].text());
    }
    return versions;
  }
  const std::optional<Packages> packages = read_packages(query);
  input.expect(packages.has_value(), "packages", "the result of a successful package or registry query");
  if (!packages) return versions;
  for (const auto& [package, installed] : *packages) {
    if (package.first == "check-mk-agent") versions.insert(installed.begin(), installed.end());
  }
  return versions;
}

}  // namespace

void plan_agent_config(Input& input, json::Writer& out) {
  const SectionFile original(input, read_user_config(input));
  const SectionFile managed(input, std::string(input["sections"].text()));
  std::string content = original.text();
  Input edits;  // A syntax error in edited text is not the user's, so it is kept apart.
  for (const yaml::Node& section : managed.sections()) {
    if (same_section(original.find(section.key()), section)) continue;
    content = with_section(SectionFile(edits, content), section.key(), managed.lines_of(section));
  }
  // Flow style, or an anchor shared between sections, defeats editing by lines. Reading the result back shows it.
  const SectionFile edited(edits, content);
  bool intact = !edits.refusal();
  for (const yaml::Node& section : managed.sections())
    intact = intact && same_section(edited.find(section.key()), section);
  for (const yaml::Node& section : original.sections()) {
    intact = intact && (managed.find(section.key()) || same_section(edited.find(section.key()), section));
  }
  input.expect(intact, "sections",
               "replaceable line by line: the file must be in block style, with no anchor shared between sections");
  out.member("write", content != original.text()).member("content", content);
}

void normalize_agent_config(Input& input, json::Writer& out) {
  write_mode(input, out);
  write_changes(input, true, out);
}

void normalize_agent_state(Input& input, json::Writer& out) {
  write_mode(input, out);
  const std::set<std::string> versions = agent_versions(input);
  write_text(out.member("installed", !versions.empty()), "version", versions.size() == 1 ? *versions.begin() : "");
  input.expect(input["services"].is_object() && !has_failed(input["services"]), "services",
               "a successful service query");
  out.key("services").begin_array();
  for (const auto& [name, service] : read_services(input["services"])) {
    if (names_the_agent(name)) out.begin_object().member("name", name).member("state", service.state).end_object();
  }
  out.end_array().member("package_changed", input["install"]["changed"].is_true());
  const bool config_changed = write_changes(input, false, out);
  out.member("config_changed", config_changed);
}

}  // namespace playproof::operations
