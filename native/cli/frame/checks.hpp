#pragma once

#include <playproof/query.hpp>

#include <CLI/CLI.hpp>
#include <optional>
#include <string>
#include <vector>

namespace playproof::cli {

/// An option that takes one expression and may be repeated.
void declare_expressions(CLI::App& app, const std::string& name, std::vector<std::string>& expressions,
                         const std::string& description);

/// `--checks` and `--fail-if`, which may be repeated.
class ChecksOption {
 public:
  void declare(CLI::App& app);
  /// `--checks` alone.
  void declare_files(CLI::App& app, const std::string& description);
  bool has_expressions() const { return !expressions_.empty(); }

  /// `rows` is for `--fail-if`. No message quotes one of the secrets.
  Result<std::vector<Check>> load(const std::optional<std::string>& rows = {}, const Secrets& secrets = {}) const;

 private:
  std::vector<std::string> paths_;
  std::vector<std::string> expressions_;
};

}  // namespace playproof::cli
