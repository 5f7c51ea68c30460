#pragma once

#include <playproof/api/runs.hpp>
#include <playproof/import.hpp>

#include <CLI/CLI.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "frame/acceptance.hpp"
#include "frame/options.hpp"

namespace playproof::cli {

/// A source of runs that is not a file. It exists only in a program that links one.
class RemoteSource {
 public:
  virtual ~RemoteSource() = default;
  virtual void declare(CLI::App& app) = 0;
  virtual bool given() const = 0;
  /// What it logs in with, which no output may hold.
  virtual std::vector<std::string> credentials() const = 0;
  virtual Result<Done> feed(Importer& importer) const = 0;

  using Maker = std::unique_ptr<RemoteSource> (*)();
  static inline Maker make = nullptr;
  struct Registration {
    explicit Registration(Maker maker) noexcept { make = maker; }
  };
};

/// The runs of a history, which are named by their ids. It exists only in a program that links one.
class StoredRuns {
 public:
  virtual ~StoredRuns() = default;
  virtual void declare(CLI::App& app) = 0;
  /// False for the name of a file.
  virtual bool is_id(const std::string& input) const = 0;
  virtual Result<Admission> admit(const std::string& id, IntakeOptions options) const = 0;

  using Maker = std::unique_ptr<StoredRuns> (*)();
  static inline Maker make = nullptr;
  struct Registration {
    explicit Registration(Maker maker) noexcept { make = maker; }
  };
};

/// What `import` says of the results that it writes, as in IntakeOptions.
struct Labels {
  std::map<std::string, std::string> meta;
  std::optional<Timestamp> time;
  ResultVersion result_version = kLatestResultVersion;
};

/// Finds the bytes for intake: files, folders and a remote job, with `-c`, `--operation`, `--contract`,
/// `--secrets-file` and the options of acceptance.
class InputsOption {
 public:
  /// Those options, and `INPUT...` with `--exit-code` and `--awx`.
  void declare(CLI::App& app);
  /// The options alone, for a command that names its inputs itself.
  void declare_options(CLI::App& app);
  /// Those of them that say what intake accepts, for a command that finds its bytes itself and calls `options`.
  void declare_rules(CLI::App& app);
  /// `--db`, and ids in place of files.
  void declare_stored_runs(CLI::App& app);
  /// That and `--later-wins`, for a command that calls `load`.
  void declare_fleet_options(CLI::App& app);

  /// As IntakeOptions::keep_messages. Call it before anything is read.
  void keep_messages() { keep_messages_ = true; }
  /// The same for IntakeOptions::keep_originals.
  void keep_originals() { keep_originals_ = true; }
  /// False when it is plain from their names that no input is signed.
  bool may_be_signed() const;

  /// What intake makes of `INPUT...`.
  Result<Admission> admit(const Labels& labels) const { return admit(paths_, labels); }
  /// `INPUT...` as one fleet.
  Result<Fleet> load() const { return load(paths_); }
  /// These paths as one fleet. It may be called several times.
  Result<Fleet> load(const std::vector<std::string>& paths) const;

  /// Reads the files that the options name.
  Result<IntakeOptions> options() const;
  /// Those that `load` will use.
  Result<Secrets> secrets() const;

 private:
  Result<Admission> admit_in_turn(const std::vector<std::string>& paths, const std::vector<NamedInput>& fetched,
                                  const IntakeOptions& options) const;
  Result<std::string> fetch(IntakeOptions& options) const;
  Result<Admission> admit(const std::vector<std::string>& paths, const Labels& labels) const;
  bool has_remote() const { return remote_ && remote_->given(); }

  std::vector<std::string> paths_;
  std::optional<int> exit_code_;
  FleetOptions fleet_options_;
  bool last_ = false;
  bool keep_messages_ = false;
  bool keep_originals_ = false;
  AcceptanceOption acceptance_;
  ContractOption contract_;
  SecretsOption secrets_;
  std::unique_ptr<RemoteSource> remote_;
  std::unique_ptr<StoredRuns> stored_;
  mutable std::optional<Result<IntakeOptions>> options_;  ///< Their files are read once, so they may be pipes.
  mutable bool has_admitted_ = false;
};

}  // namespace playproof::cli
