#pragma once

#include <playproof/catalog.hpp>
#include <playproof/checked_run.hpp>
#include <playproof/secrets.hpp>

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The one way in. Intake says what each file is, which files make one run, which contract applies, whether the run
/// holds, and what must be redacted. A front end finds the bytes and shows the answer.
namespace playproof {

/// The catalog that ships with playproof. It is part of the library, so every door has the same one.
const Catalog& bundled_catalog();

/// A run's contract is the first of these that exists:
///
/// 1. `contract`, `schema`, or that of `operation`.
/// 2. That of the operation which the run names, in a catalog at hand and then in the bundled one.
/// 3. One at hand, or bundled, with the run's label and digest. Then one with its label.
/// 4. A schema among the inputs with the run's digest.
///
/// At hand are `catalog`, the catalogs and contracts among the inputs, and `nearby_catalog`, in that order.
struct IntakeOptions {
  std::optional<Contract> contract;
  std::optional<Schema> schema;
  /// Runs made from events or logs get this name. Where a catalog is given, and no contract, it must be there.
  std::optional<std::string> operation;
  std::optional<Catalog> catalog;  ///< One that the caller named.
  /// One that the front end came upon, such as `./catalog.yml`. It is asked for at most once, and only when needed.
  std::function<Result<Catalog>()> nearby_catalog;
  Secrets secrets;
  /// Ansible's, for the last run. It is `exit_code_conflict` when that run has another of its own.
  std::optional<int> exit_code;
  std::map<std::string, std::string> meta;  ///< Labels for every run that is not a stored result.
  std::optional<Timestamp> time;  ///< The start and the end of every run that has neither, and is not a stored result.
  ResultVersion result_version = kLatestResultVersion;  ///< At most. A newer result loses what this one cannot hold.
  /// Takes only the last run of each input. A result that was printed into a console log is not one of its runs.
  bool last = false;
  bool keep_messages = false;    ///< Fills in LogPart::messages and LogPart::error.
  Acceptance acceptance;         ///< An input `NAME.sig` is the signature of the input `NAME`.
  bool keep_originals = false;   ///< Fills in RunCheck::original.
  bool keep_host_names = false;  ///< The result's hosts keep names that hold a secret, as a retry needs.
};

/// What an input is. `other` is plainly none of ours, such as a playbook; `unknown` might have been a run.
enum class InputKind { runs, catalog, contract, schema, other, unknown, signature };
template <>
inline constexpr std::array<std::string_view, 7> kNames<InputKind> = {"runs",  "catalog", "contract", "schema",
                                                                      "other", "unknown", "signature"};

/// What became of one input.
struct InputReport {
  std::string name;
  InputKind kind = InputKind::unknown;
  /// Why it was not used, and empty when it was. For the kind `other` this is a remark. For any other it is an error.
  Diagnostics reasons;

  bool refused() const { return kind != InputKind::other && !reasons.empty(); }
};

/// All that intake has to say. One bad input does not hide the runs of the others.
struct Admission {
  std::vector<CheckedRun> runs;     ///< In the order of the inputs, and within one in the order in which they begin.
  std::vector<InputReport> inputs;  ///< One for each name, in the order given.
  Diagnostics diagnostics;          ///< Errors of no single input, such as an `operation` that no catalog has.
};

/// Reads a set of named inputs, in pieces. It does no I/O and belongs to one thread. How bytes are split never matters.
///
///     Intake intake(names, options);
///     while (const auto index = intake.next()) intake.feed(bytes_of(names[*index]));
///     const Admission admission = intake.finish();
class Intake {
 public:
  /// A name is a path with `/`, or any label. For a folder, give every file under it: the paths tell which files are
  /// one ansible-runner job, and which schemas lie beside a catalog. Content tells the rest.
  explicit Intake(std::vector<std::string> names, IntakeOptions options = {});
  Intake(Intake&&) noexcept;
  Intake& operator=(Intake&&) noexcept;
  ~Intake();

  /// Ends the input that is being read, and gives the index of the one to feed now. Inputs of no use, such as a
  /// runner's passwords, are never asked for.
  std::optional<std::size_t> next();

  /// False when no more of this input is needed. An input may be compressed with gzip, and may be an HTML report.
  bool feed(std::string_view bytes);

  /// Says that this input could not be read.
  void fail(Diagnostic reason);

  /// Call it once, after `next` has given nothing.
  Admission finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct NamedInput {
  std::string name;
  std::string_view bytes;
};

/// The same for inputs that are in memory.
Admission admit(const std::vector<NamedInput>& inputs, IntakeOptions options = {});

/// The runs, for a step that must not go on with a part of them. Fails with the reasons when an input was refused,
/// a run is not a whole readable RunResult, or there is no run.
Result<std::vector<CheckedRun>> whole_runs(Admission admission);

/// The same as results to write out again. It also fails when a run does not hold, with `why_unsound`.
Result<std::vector<RunResult>> sound_results(Admission admission);

/// Why a run does not hold, with the name of its input. Empty when it does.
Diagnostics why_unsound(const RunCheck& check);

enum class DocumentKind { schema, contract, catalog, result, recording, playbook, inventory, checks };

/// What a small document plainly is, sound or not. It lets a message name one file that was given for another.
std::optional<DocumentKind> document_kind(std::string_view text);

/// ```
/// {runs: [{input, check, holds, contract, data_checked, contract_origin, rejected: [HOST], global_rejected,
///          diagnostics, result, operation_result}],
///  inputs: [{name, kind, used, reasons}], diagnostics}
/// ```
/// `result` is the RunResult of a whole run, `operation_result` is that of a bare one, and each is null otherwise, and
/// for a run that is refused. A run that is signed, or of which something was asked, has `accepted`, `signature` and
/// `refusals`.
std::string to_json(const Admission& admission);
/// The same, but an available entry has no `data`. A ResultView reads that.
std::string to_json_without_data(const Admission& admission);

}  // namespace playproof
