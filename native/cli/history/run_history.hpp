#pragma once

#include <playproof/catalog_file.hpp>
#include <playproof/checked_run.hpp>

#include <CLI/CLI.hpp>

#include "history/database_option.hpp"

namespace playproof::cli {

/// `run --history`, with `--db`.
class HistoryOption {
 public:
  void declare(CLI::App& app);
  bool wanted() const { return wanted_; }

  /// Refuses a database that cannot be written, while nothing has been run yet.
  Result<Done> prepare(const PreparedPlaybook& prepared);

  /// Takes the result's file through intake, as any other.
  Result<Done> add(const Original& result) const;

 private:
  bool wanted_ = false;
  DatabaseOption database_;
  Catalog catalog_;
};

}  // namespace playproof::cli
