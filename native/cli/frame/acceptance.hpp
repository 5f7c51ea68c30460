#pragma once

#include <playproof/acceptance.hpp>
#include <playproof/result.hpp>
#include <playproof/secrets.hpp>

#include <CLI/CLI.hpp>
#include <optional>
#include <string>

namespace playproof::cli {

/// This machine's clock and zone.
ReaderTime reader_time();

/// Reads an `allowed_signers` file, and tells the user of each line that trusts nobody.
Result<Signers> read_signers(const std::string& path, const Secrets& secrets = {});

/// `--signers`, `--signature`, `--revision` and `--max-age`.
class AcceptanceOption {
 public:
  void declare(CLI::App& app);
  /// `--signers` and `--max-age` alone, for the results that another option names.
  void declare_for(CLI::Option& results, CLI::App& app);
  bool names_signature() const { return signature_.has_value(); }
  Result<Acceptance> load(const Secrets& secrets) const;

 private:
  std::optional<std::string> signers_;
  std::optional<std::string> signature_;
  std::optional<std::string> revision_;
  std::optional<std::string> max_age_;
};

}  // namespace playproof::cli
