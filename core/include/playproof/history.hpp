#pragma once

#include <playproof/checked_run.hpp>
#include <playproof/words.hpp>

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Questions that span many runs. The core says what to keep of a run and what the kept runs mean; the caller stores
/// them. Runs of one operation, or without one of the same plays, are one *work*. See docs/history.md.
namespace playproof::history {

/// The SHA-256 of a result's exact bytes, in lower-case hexadecimal.
std::string run_id(std::string_view bytes);

enum class TimeSource { own, given, arrival };

struct Run {
  std::string id;
  Timestamp time;
  TimeSource time_source = TimeSource::own;
  std::optional<std::string> operation;
  std::vector<std::string> plays;
  bool check_mode = false;
  RunStatus status = RunStatus::unknown;
  CheckState check = CheckState::not_checked;
  std::optional<std::string> revision;
  std::optional<std::string> signed_by;  ///< The principal, if its signature was trusted when it was added.
};

/// What one run shows of one host's health.
struct Standing {
  /// Absent when the run tells neither, as in check mode or when it never came to the host.
  std::optional<bool> failing;
  bool reached = false;
  bool heard = false;  ///< It was reached and, unless it fell out, gave the report that it owed.
};

/// One host in one run.
struct Sighting {
  std::string host;
  Outcome outcome = Outcome::unknown;
  std::optional<Cause> cause;
  std::optional<Impact> impact;
  std::optional<EntryStatus> report_status;
  Standing standing;
  std::optional<std::string> report;  ///< The data of an available one.
};

/// All that is kept of a run.
struct Record {
  Run run;
  std::string bytes;
  std::string content_id;  ///< The same for copies of a result that were saved with other spacing or line ends.
  std::optional<std::string> signature;
  std::optional<std::string> contract;  ///< The one that its reports met, as JSON.
  std::vector<Sighting> sightings;
};

struct RecordOptions {
  Timestamp arrival;
  std::optional<Timestamp> time;  ///< For a run without one of its own. Give intake the same.
  bool must_be_checked = false;   ///< Refuses reports that met no contract.
};

/// Intake must `keep_originals`, or a stored result is written anew and loses its signature.
/// Fails, with the reasons, for a run that is not whole, does not hold, was not accepted or is still to come.
Result<Record> record_of(const CheckedRun& run, const RecordOptions& options);

/// Reads stored records. It must show one unchanging state for the length of a question.
class Reader {
 public:
  virtual ~Reader() = default;

  /// Oldest first. The other members are called from within `visit`, too.
  virtual void for_each_run(const std::function<void(const Run&)>& visit) const = 0;
  /// In byte order of the hosts.
  virtual void for_each_standing(const Run& run,
                                 const std::function<void(std::string_view host, Standing)>& visit) const = 0;
  /// In that order, without their reports.
  virtual std::vector<Sighting> sightings(const Run& run) const = 0;
  /// With its report. Absent when the run did not include the host.
  virtual std::optional<Sighting> sighting(const Run& run, std::string_view host) const = 0;
  virtual std::optional<std::string> contract(const Run& run) const = 0;
};

/// A run, with the name of its work for people: the operation, or else the plays.
struct NamedRun {
  Run run;
  std::string work;
};

struct RunsQuestion {
  std::optional<std::string> operation;
  std::optional<std::string> before;  ///< The id of the last run of the page before.
  std::size_t limit = 50;
  bool with_hosts = false;
  std::optional<std::string> through;  ///< An id. Gives only that run and the earlier ones of its work.
};

struct Runs {
  struct Row : NamedRun {
    std::array<std::uint32_t, kNames<Outcome>.size()> outcomes{};
    std::optional<std::string> previous;  ///< The id of the same work's run before it.
    std::vector<std::string> newly_broken;
    std::vector<std::string> newly_mended;
    std::optional<std::vector<Sighting>> hosts;
  };
  struct Work {
    NamedRun last;
    std::size_t runs = 0;
  };
  std::vector<Row> runs;  ///< Newest first.
  bool more = false;
  std::vector<Work> works;  ///< Those on no page too, so that a rare one is not overlooked. The last to run is first.
};

/// Each question fails with `unknown_operation` when it names one that no run has. This one also with `unknown_run`.
Result<Runs> runs(const Reader& reader, const RunsQuestion& question);

struct FailingQuestion {
  std::optional<std::string> operation;
  std::size_t runs = 1;  ///< The shortest streak to give.
};

struct Failing {
  struct Row {
    std::string host;
    std::size_t runs = 0;
    Run first;
    NamedRun last;
    Outcome outcome = Outcome::failed;  ///< In the last, as is the cause.
    std::optional<Cause> cause;
  };
  std::vector<Row> hosts;  ///< Longest streak first.
  std::size_t runs_read = 0;
};

Result<Failing> failing(const Reader& reader, const FailingQuestion& question);

struct SilentQuestion {
  std::optional<std::string> operation;
  std::chrono::seconds span = std::chrono::days(7);
  Timestamp now;  ///< Later runs are not read.
};

/// `absent`: the last run of the work did not include the host, or the work itself has not run.
enum class Silence { absent, not_reached, no_report };

struct Silent {
  struct Row {
    std::string host;
    Timestamp since;  ///< When it was last heard or, if never, first included.
    bool ever_heard = false;
    NamedRun last;  ///< That included it.
    Silence reason = Silence::absent;
  };
  std::vector<Row> hosts;  ///< Longest silence first.
  std::size_t runs_read = 0;
};

Result<Silent> silent(const Reader& reader, const SilentQuestion& question);

struct HostQuestion {
  std::string host;
  std::optional<std::string> operation;
  std::vector<std::string> select;  ///< Expressions over its reports, as in a query.
  std::size_t limit = 1'000;        ///< The newest runs to give.
};

struct Host {
  struct Row : NamedRun {
    Sighting sighting;                ///< Without its report.
    std::vector<std::string> values;  ///< Compact JSON, one for each column. A gap is null.
    /// `outcome`, `cause` and the columns that differ from what the same work last showed.
    std::vector<std::string> changed;
  };
  std::string host;
  std::vector<std::string> columns;
  std::vector<std::string> fields;  ///< Expressions for the numbers in its last report of each work.
  std::vector<Row> runs;            ///< Oldest first.
  bool more = false;
};

/// Fails with `unknown_host`, or as a query does for an expression that fits none of the host's reports.
Result<Host> host(const Reader& reader, const HostQuestion& question);

/// Gauges for Prometheus: each work's last run, and each host's streak and last word.
std::string metrics(const Reader& reader);

/// The keys are listed in docs/history.md.
std::string to_json(const Runs& answer);
std::string to_json(const Failing& answer);
std::string to_json(const Silent& answer);
std::string to_json(const Host& answer);

/// `rejected` when a host was found, and `could_not_check` when no run was read, so that the question can be a gate.
Exit exit_code(const Failing& answer);
Exit exit_code(const Silent& answer);
inline Exit exit_code(const Runs& /*answer*/) { return Exit::accepted; }
inline Exit exit_code(const Host& /*answer*/) { return Exit::accepted; }

std::string to_text(const Runs& answer, TextStyle style = {});
std::string to_text(const Failing& answer, TextStyle style = {});
std::string to_text(const Silent& answer, TextStyle style = {});
std::string to_text(const Host& answer, TextStyle style = {});

}  // namespace playproof::history

namespace playproof {

template <>
inline constexpr std::array<std::string_view, 3> kNames<history::TimeSource> = {"own", "given", "arrival"};
template <>
inline constexpr std::array<std::string_view, 3> kNames<history::Silence> = {"absent", "not_reached", "no_report"};

}  // namespace playproof
