#pragma once

#include <playproof/launcher.hpp>
#include <playproof/retry.hpp>

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

#include "frame/acceptance.hpp"

namespace playproof::cli {

/// `--retry` and `--retry-also`.
class RetryOption {
 public:
  void declare(CLI::App& app);

  const std::vector<std::string>& paths() const { return paths_; }

  /// The hosts of the earlier results that may be given this work again.
  Result<Retry> select(const PreparedPlaybook& prepared, const LaunchOptions& options) const;

 private:
  std::vector<std::string> paths_;
  std::vector<std::string> also_;
  AcceptanceOption acceptance_;
};

}  // namespace playproof::cli
