#pragma once

#include <playproof/catalog.hpp>
#include <playproof/run_result.hpp>
#include <playproof/secrets.hpp>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// RunResults from what Ansible users already have. The format is recognised from the content: console logs,
/// ansible-runner events, AWX jobs and their event pages, `ansible.posix.json` and `jsonl`. RunResults are verified
/// and passed through, and recordings are replayed. Any of them may be compressed with gzip. This is intake for a
/// caller that wants sound results or none.
namespace playproof {

struct ImportOptions {
  std::optional<Contract> contract;      ///< Without one, it is chosen as IntakeOptions says.
  std::optional<std::string> operation;  ///< The name to give imported runs.
  Secrets secrets;
  std::optional<int> exit_code;             ///< Ansible's, for the last run. It must not contradict the source.
  std::map<std::string, std::string> meta;  ///< Labels for every imported run.
  /// Asked at most once, when there is no contract and a run needs one.
  std::function<Result<Catalog>()> catalog;
  std::optional<Timestamp> time;  ///< The start and the end of every run that has neither, and is not a stored result.
  ResultVersion result_version = kLatestResultVersion;  ///< At most. A newer result loses what this one cannot hold.
};

/// Reads any number of inputs: feed each one's bytes and end it, then finish. It does no I/O and belongs to one
/// thread. How the bytes are split never matters. Memory grows with hosts and reports, not with the input.
class Importer {
 public:
  explicit Importer(ImportOptions options = {});
  Importer(Importer&&) noexcept;
  Importer& operator=(Importer&&) noexcept;
  ~Importer();

  /// False once the input is refused, so that the caller can stop reading it. `finish` tells why.
  bool feed(std::string_view bytes);

  /// Ends one file or page; `name` is for messages. The events of one job may be spread over inputs, in any order.
  void end_input(std::string_view name = {});

  /// Ends the job whose events came from an ansible-runner artifacts folder, with the text of the folder's `rc` and
  /// `status` files, each empty when absent.
  void end_artifacts(std::string_view rc, std::string_view status);

  /// At least one run, in the order in which they begin. It ends the last input if the caller has not, and leaves the
  /// importer empty. One bad input fails the whole: `empty_input`, `unknown_format`, `input_too_large`,
  /// `too_many_hosts`, or what `read_result` and `reconcile` give.
  Result<std::vector<RunResult>> finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The same for one input that is in memory.
Result<std::vector<RunResult>> import_runs(std::string_view input, ImportOptions options = {});

}  // namespace playproof
