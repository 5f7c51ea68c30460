#include "operations/reports.hpp"

namespace playproof::operations {
namespace {

/// The managed names that a loop over `stat` found as regular files.
Names find_candidates(Input& input) {
  const Names managed = input.option_names("names");
  for (const std::string_view name : managed) {
    // Ansible expands variables in a path, and Windows drops a final dot or space: each would name another file.
    input.expect(name.find_first_of("/\\:*?$%") == std::string_view::npos && name.back() != '.' && name.back() != ' ',
                 "names", "a list of plain file names, without folders, wildcards or variables");
  }
  Names candidates;
  for (const Value result : input["before"]["results"].children()) {
    const std::string_view name = result["item"].text();
    input.expect(has_completed(result), "before", "the result of a successful loop over `stat`");
    if (managed.contains(name) && result["stat"]["isreg"].is_true() && !result["stat"]["islnk"].is_true()) {
      candidates.insert(name);
    }
  }
  return candidates;
}

}  // namespace

void plan_cleanup(Input& input, json::Writer& out) {
  const Names candidates = find_candidates(input);
  const bool deletes = !input.required_flag("check_mode") && input["delete"].is_true();
  write_names(out, "delete", deletes ? candidates : Names{});
}

void normalize_cleanup(Input& input, json::Writer& out) {
  const bool check_mode = write_mode(input, out);
  const Names candidates = find_candidates(input);
  Names removed;
  for (const Value result : input["removals"]["results"].children()) {
    if (!check_mode && has_completed(result) && result["changed"].is_true()) removed.insert(result["item"].text());
  }
  Names deleted;
  for (const Value result : input["after"]["results"].children()) {
    const std::string_view name = result["item"].text();
    if (candidates.contains(name) && removed.contains(name) && result["stat"]["exists"].is_false())
      deleted.insert(name);
  }
  write_names(out, "candidates", candidates);
  write_names(out, "deleted", deleted);
}

}  // namespace playproof::operations
