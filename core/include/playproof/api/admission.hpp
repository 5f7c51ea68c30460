#pragma once

#include <playproof/api/answers.hpp>
#include <playproof/intake.hpp>
#include <playproof/operations.hpp>
#include <playproof/result_view.hpp>

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// Intake step by step, as <playproof/intake.hpp> describes it, and the requests for one run that it has checked.
namespace playproof::api {

/// Gives the time as the bindings take one, in milliseconds since 1970.
struct ParseTime {
  std::string text;  ///< RFC 3339, with a zone.
  Result<JsonText> answer() const;
};

struct OpenIntake {
  std::vector<std::string> names;
  IntakeOptions options;
  Intake answer() const { return Intake(names, options); }
};

/// Gives an index, or null.
struct NextInput {
  Intake* intake = nullptr;
  JsonText answer() const;
};

/// Gives whether more of this input is needed.
struct FeedInput {
  Intake* intake = nullptr;
  std::string_view bytes;
  JsonText answer() const { return {intake->feed(bytes) ? "true" : "false"}; }
};

/// Gives null.
struct FailInput {
  Intake* intake = nullptr;
  std::optional<std::string> reason;  ///< The system's word for it, such as `ENOENT`.
  JsonText answer() const;
};

struct FinishIntake {
  Intake* intake = nullptr;
  Admission answer() const { return intake->finish(); }
};

struct ShowAdmission {
  const Admission* admission = nullptr;
  bool with_data = true;
  JsonText answer() const { return {with_data ? to_json(*admission) : to_json_without_data(*admission)}; }
};

struct CopyAdmission {
  const Admission* admission = nullptr;
  Admission answer() const { return *admission; }
};

struct RunPlace {
  const Admission* admission = nullptr;
  std::size_t index = 0;
};

/// An admission of just these runs, in this order.
struct PickRuns {
  std::vector<RunPlace> runs;
  Result<Admission> answer() const;
};

struct ViewRun {
  RunPlace run;
  Result<ResultView> answer() const;
};

struct AuditRun {
  RunPlace run;
  Result<Audit> answer() const;
};

using ResultQueue = std::deque<RunResult>;

/// Takes the runs out of the admission, as `sound_results` does.
struct ImportRuns {
  Admission* admission = nullptr;
  Result<ResultQueue> answer() const;
};

/// Gives the first result and forgets it, or gives null.
struct TakeResult {
  ResultQueue* queue = nullptr;
  JsonText answer() const;
};

/// One stored RunResult, or the reasons why it does not hold.
struct ReadStored {
  std::string_view result;
  IntakeOptions options;
  Result<RunResult> answer() const;
};

/// Replays one recording or stream file, and refuses any other input.
struct Reconcile {
  std::string_view recording;
  IntakeOptions options;
  Result<RunResult> answer() const;
};

}  // namespace playproof::api
