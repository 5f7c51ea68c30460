#include <playproof/authoring.hpp>

#include <map>
#include <memory>
#include <set>

#include "authoring/places.hpp"
#include "authoring/walk.hpp"
#include "base/codes/general.hpp"
#include "base/text.hpp"

namespace playproof {

Project Project::of(std::vector<SourceFile> files) {
  struct Tree {
    std::map<std::string, std::string> files;
    std::map<std::string, std::set<std::string>> folders;
  };
  const auto tree = std::make_shared<Tree>();
  for (SourceFile& file : files) {
    std::string path = authoring::normal_path(file.name);
    tree->files[path] = std::move(file.bytes);
    while (path != "." && path != "/" && !path.ends_with("..")) {
      std::string folder = authoring::normal_path(path + "/..");
      tree->folders[folder].insert(path.substr(path.rfind('/') + 1));
      path = std::move(folder);
    }
  }
  const auto kind_of = [tree](const std::string& path) {
    const std::string name = authoring::normal_path(path);
    if (tree->files.contains(name)) return Kind::file;
    return tree->folders.contains(name) ? Kind::folder : Kind::absent;
  };
  const auto read = [tree](const std::string& path) -> Result<std::string> {
    const auto found = tree->files.find(authoring::normal_path(path));
    if (found != tree->files.end()) return found->second;
    return Diagnostic{.code = codes::unreadable_file, .help = text::concat({"There is no file ", path, "."})};
  };
  const auto list = [tree](const std::string& path) {
    const auto found = tree->folders.find(authoring::normal_path(path));
    return found == tree->folders.end() ? std::vector<std::string>()
                                        : std::vector<std::string>(found->second.begin(), found->second.end());
  };
  return {.kind_of = kind_of, .read = read, .list = list};
}

Coverage find_sources(const Project& project, const std::string& playbook) {
  const authoring::Walk walk = authoring::walk(project, playbook, authoring::Purpose::sources);
  Coverage coverage;
  for (const auto& [path, place] : walk.sources) coverage.sources.push_back(place);
  for (const authoring::Gap& gap : walk.gaps) coverage.uncovered.push_back(gap.diagnostic);
  if (!walk.has_unread_plays) coverage.plays = walk.plays;
  return coverage;
}

}  // namespace playproof
