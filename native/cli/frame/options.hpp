#pragma once

#include <playproof/api.hpp>
#include <playproof/catalog_file.hpp>
#include <playproof/intake.hpp>
#include <playproof/run_result.hpp>

#include <CLI/CLI.hpp>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/os.hpp"

/// What commands share. Each option class is a member of a command: `declare` it, then use it in `run`.
namespace playproof::cli {

/// Reads a result, recording or log. `-` is standard input, which only one input can be.
Result<std::string> read_input(const std::string& path, std::size_t max_bytes = limits::kInputBytes);

/// Reads a schema, contract or the like.
inline Result<std::string> read_document(const std::string& path) { return read_input(path, limits::kDocumentBytes); }

Result<Schema> read_schema(const std::string& path);

/// Colour on a terminal, unless NO_COLOR is set.
TextStyle style_of(os::Stream stream);

/// Writes to standard error, which is for people.
void tell(std::string_view text);
void tell(const Diagnostics& diagnostics);

/// `-o` and `--json`.
class Output {
 public:
  void declare(CLI::App& app);

  bool json() const { return json_; }
  const std::optional<std::string>& path() const { return path_; }
  bool to_file() const { return path_ && *path_ != "-"; }
  TextStyle style() const { return to_file() ? TextStyle{} : style_of(os::Stream::output); }

  /// Writes all of the command's output, to the file or else to standard output, and then gives `exit`.
  Result<Exit> write(std::string_view bytes, Exit exit = Exit::accepted) const;

  /// For an answer that has no text form: on one line with `--json`, and indented without.
  Result<Exit> write_json(std::string_view compact_json, Exit exit = Exit::accepted) const;

  /// Writes `to_json(answer)` or `to_text(answer)`.
  template <class Answer>
  Result<Exit> show(const Answer& answer, Exit exit) const {
    return write(json_ ? to_json(answer) + '\n' : to_text(answer, style()), exit);
  }

 private:
  std::optional<std::string> path_;
  bool json_ = false;
};

/// `--secrets-file`, which may be repeated.
class SecretsOption {
 public:
  void declare(CLI::App& app);
  /// A file with something encrypted in it goes to `encrypted`, or without that is refused.
  Result<std::vector<std::string>> values(std::vector<SourceFile>* encrypted = nullptr) const;
  Result<Secrets> load() const;
  const std::vector<std::string>& paths() const { return paths_; }

 private:
  std::vector<std::string> paths_;
};

/// `--meta KEY=VALUE`, which may be repeated.
class MetaOption {
 public:
  void declare(CLI::App& app);
  Result<std::map<std::string, std::string>> load() const;

 private:
  std::vector<std::string> pairs_;
};

/// `--result-version`
class ResultVersionOption {
 public:
  void declare(CLI::App& app);
  ResultVersion get() const { return named<ResultVersion>(version_).value_or(kLatestResultVersion); }

 private:
  std::string version_;
};

/// `-c`
class CatalogOption {
 public:
  void declare(CLI::App& app);
  bool given() const { return path_.has_value(); }
  std::string path() const { return path_ ? *path_ : default_catalog_path(); }
  Result<CatalogFile> load() const { return CatalogFile::load(path()); }

  /// Its operations, and the bundled ones whose names it does not take.
  Result<Catalog> with_bundled() const;
  /// The file that declares an operation: this one or else the bundled one.
  Result<CatalogFile> load_for(std::string_view operation) const;

 private:
  std::optional<std::string> path_;
};

/// `-c` with `--operation`, `--contract` or `--schema`.
class ContractOption {
 public:
  enum class Bare { schema_allowed, schema_refused };

  void declare(CLI::App& app, Bare bare = Bare::schema_allowed);

  /// What the user chose, or else the catalog, named or come upon, from which intake chooses.
  Result<IntakeOptions> for_intake() const;

 private:
  CatalogOption catalog_;
  std::optional<std::string> operation_;
  std::optional<std::string> contract_;
  std::optional<std::string> schema_;
};

}  // namespace playproof::cli
