#pragma once

#include <CLI/CLI.hpp>
#include <optional>
#include <string>

#include "history/database.hpp"

namespace playproof::cli {

/// `--db`
class DatabaseOption {
 public:
  CLI::Option* declare(CLI::App& app);

  /// Gives what `work` makes of the open database, or the database's fault.
  template <class Work>
  auto use(store::IfAbsent if_absent, const Work& work) const {
    return sql::guarded([&] {
      sql::Connection database = store::open_database(path(if_absent), if_absent);
      return work(database);
    });
  }

 private:
  /// Makes the usual folder, if the database is to be created there.
  std::string path(store::IfAbsent if_absent) const;

  std::optional<std::string> path_;
};

}  // namespace playproof::cli
