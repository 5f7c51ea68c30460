#pragma once

#include <playproof/acceptance.hpp>
#include <playproof/log_part.hpp>
#include <playproof/run_result.hpp>
#include <playproof/secrets.hpp>

#include <array>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace playproof {

class Fleet;
namespace intake {
class Checker;
}

/// Whether a run holds. `schema_changed`: its reports were made under another revision of the schema at hand.
/// `not_checked`: it agrees with itself, but no contract for it was found.
enum class CheckState { consistent, inconsistent, schema_changed, not_checked };
template <>
inline constexpr std::array<std::string_view, 4> kNames<CheckState> = {"consistent", "inconsistent", "schema_changed",
                                                                       "not_checked"};

/// A file that is one stored result, byte for byte. It is compressed only when it was signed so.
struct Original {
  std::string bytes;
  std::optional<std::string> signature;  ///< The text of its `.sig`, good or not.
};

/// What intake found when it checked one run.
struct RunCheck {
  CheckState state = CheckState::not_checked;
  /// False when the run must fail a gate: it is inconsistent, its schema is not that of a contract which the caller
  /// named, or `acceptance` refuses it. Such a run is never written out as a result again. `why_unsound` says why.
  bool holds = true;
  std::string input;  ///< The file or folder that the run came from. It may be empty.
  /// The contract that intake chose for the run. For a schema alone, the run gives the declaration.
  std::optional<Contract> contract;
  /// Whether each report that has data is known to follow the schema of `contract`. It is not when there is none, or
  /// when the run was made under another schema than one that merely lay at hand, whatever its `state`.
  bool data_checked = false;
  std::string contract_origin;     ///< For people: a file's name, or `the bundled catalog`.
  std::set<std::string> rejected;  ///< Every host whose report was rejected, however few diagnostics are kept.
  bool global_rejected = false;
  Diagnostics diagnostics;     ///< Why it is not `consistent`. Empty exactly when it is.
  bool stored = false;         ///< It was read as a finished result or recording, and not made from events or a log.
  std::optional<LogPart> log;  ///< For a run that was read from a console log.
  AcceptanceCheck acceptance;
  Secrets secrets;  ///< Those that it was searched for. A query or a check that holds one is refused.
  /// With IntakeOptions::keep_originals, when the run holds, was alone in its file, and intake changed nothing in it.
  std::shared_ptr<const Original> original;

  /// What the reports' data is known to follow. Null where it may be anything.
  const Schema* schema() const { return data_checked && contract ? &contract->schema : nullptr; }
};

/// A run that has been through intake, which alone can make one. It holds no supplied secret. Copies share its result.
class CheckedRun {
 public:
  enum class Form {
    run,         ///< A whole RunResult.
    reports,     ///< A bare `operation_result`: of `result()`, only that member means anything.
    unreadable,  ///< It contradicts itself beyond its reports, so `result()` is empty.
  };

  Form form() const { return form_; }
  const RunCheck& check() const { return check_; }

  /// A rejected report is `invalid` here and has no data, and a diagnostic with its host says why. Of a run that
  /// `acceptance` refuses, nothing is left but its source, and the names of its operation and its reports.
  const RunResult& result() const& { return alone_->front(); }
  RunResult result() &&;

 private:
  friend class intake::Checker;
  friend class Fleet;
  explicit CheckedRun(RunResult result);
  RunResult& unfinished_result() { return alone_->front(); }

  Form form_ = Form::run;
  RunCheck check_;
  std::shared_ptr<std::vector<RunResult>> alone_;  ///< A list of one, so that a fleet of this run can share it too.
};

}  // namespace playproof
