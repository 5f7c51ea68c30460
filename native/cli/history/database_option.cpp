#include "history/database_option.hpp"

#include <sys/stat.h>

#include <filesystem>

#include "base/codes/general.hpp"
#include "files/files.hpp"

namespace playproof::cli {

CLI::Option* DatabaseOption::declare(CLI::App& app) {
  return app.add_option("--db", path_, "The history (default: ~/.local/share/playproof/history.db)")->type_name("FILE");
}

std::string DatabaseOption::path(store::IfAbsent if_absent) const {
  if (path_) return files::with_home(*path_);
  std::string data = os::environment("XDG_DATA_HOME").value_or("");
  if (!data.starts_with('/')) data = files::with_home("~/.local/share");
  if (!data.starts_with('/'))
    throw sql::Fault{{.code = codes::usage, .help = "There is no home folder. Name the history's file with --db."}};
  const std::string folder = files::join(data, "playproof");
  if (if_absent == store::IfAbsent::create) {
    // A failure shows when the database is opened.
    std::error_code ignored;
    std::filesystem::create_directories(data, ignored);
    ::mkdir(folder.c_str(), S_IRWXU);
  }
  return files::join(folder, "history.db");
}

}  // namespace playproof::cli
