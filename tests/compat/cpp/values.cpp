// The structs, enumerations and constants of 0.1.0. Structs are filled by position, so a new member must go last.
#include <playproof/awx.hpp>
#include <playproof/native.hpp>

#include <cstddef>
#include <type_traits>

#include "stored.hpp"

namespace compat {
namespace {

/// Each enumerator keeps its number and its spelling in JSON.
template <class Enum>
void expect_names(const std::vector<Enum>& values, const std::string& names) {
  std::istringstream words(names);
  for (std::size_t index = 0; index < values.size(); ++index) {
    std::string name;
    words >> name;
    EXPECT_EQ(static_cast<std::size_t>(values[index]), index) << name;
    EXPECT_EQ(pp::name_of(values[index]), name);
    EXPECT_EQ(pp::kNames<Enum>.at(index), name);
    EXPECT_TRUE(pp::named<Enum>(name) == values[index]) << name;
  }
}

#define EXPECT_NAMES(Enum, names, ...)                       \
  {                                                          \
    using enum pp::Enum;                                     \
    expect_names(std::vector<pp::Enum>{__VA_ARGS__}, names); \
  }

TEST(Released, Enumerations) {
  EXPECT_NAMES(Scope, "per_host global", per_host, global)
  EXPECT_NAMES(EntryStatus, "available missing withheld invalid not_started indeterminate", available, missing,
               withheld, invalid, not_started, indeterminate)
  EXPECT_NAMES(ErrorCode,
               "operation_result_missing operation_result_invalid operation_result_withheld operation_result_limit "
               "operation_result_incomplete",
               missing, invalid, withheld, limit, incomplete)
  EXPECT_NAMES(Outcome, "not_run unknown dropped unreachable failed stopped rescued ignored changed unchanged skipped",
               not_run, unknown, dropped, unreachable, failed, stopped, rescued, ignored, changed, unchanged, skipped)
  EXPECT_NAMES(Basis, "events counters", events, counters)
  EXPECT_NAMES(Source, "callback runner awx posix_json console", callback, runner, awx, posix_json, console)
  EXPECT_NAMES(EvidenceLevel, "reconciled observed counters", reconciled, observed, counters)
  EXPECT_NAMES(RunStatus, "succeeded failed cancelled unknown", succeeded, failed, cancelled, unknown)
  EXPECT_NAMES(Stage, "launch execution result_validation", launch, execution, result_validation)
  EXPECT_NAMES(ProgressKind, "play_started task_started host_result", play_started, task_started, host_result)
  EXPECT_NAMES(TaskStatus, "ok changed skipped failed ignored unreachable", ok, changed, skipped, failed, ignored,
               unreachable)
  EXPECT_NAMES(FieldChangeKind, "changed added removed reordered", changed, added, removed, reordered)
  EXPECT_NAMES(Severity, "error warning note", error, warning, note)
  EXPECT_NAMES(Breaks, "none backward forward both", none, backward, forward, both)
  EXPECT_NAMES(Requirement, "backward forward full", backward, forward, full)
  EXPECT_NAMES(SchemaMatch, "same compatible breaking", same, compatible, breaking)
  EXPECT_NAMES(PatchStep, "preflight install reboot search finished blocked failed", preflight, install, reboot, search,
               finished, blocked, failed)
}

static_assert(int(pp::Exit::accepted) == 0 && int(pp::Exit::rejected) == 1 && int(pp::Exit::could_not_check) == 2);
static_assert(pp::kPublisherProtocol == "aim_output_v1" && pp::kPublisherKey == "aim_output");
static_assert(pp::kResultProtocol == "aim_operation_result_v1" && pp::kTargetsProtocol == "target_outcome_summary_v1");
static_assert(pp::kProgressProtocol == "play_task_host_v1" && pp::kCallbackName == "playproof.core.stream");
static_assert(pp::kResultVersion.starts_with("1.") && pp::kStreamVersion.starts_with("1."));
static_assert(pp::kStreamDescriptorVariable == "PLAYPROOF_STREAM_FD" &&
              pp::kStreamFileVariable == "PLAYPROOF_STREAM_FILE");
static_assert(pp::kProgramVariable == "PLAYPROOF_BIN" && pp::kMaxPatchWaves == 12);
static_assert(pp::kWorstFirst.front() == pp::Outcome::dropped && pp::kWorstFirst.back() == pp::Outcome::skipped);

// The protocol fixes the limits on reports. The others may grow.
namespace limits = pp::limits;
static_assert(limits::kDepth == 20 && limits::kNodes == 200'000 && limits::kCollectionItems == 20'000);
static_assert(limits::kStringCharacters == 8'192 && limits::kEnvelopeBytes == 1 << 20);
static_assert(limits::kNumberMagnitude == 9'007'199'254'740'991 && limits::kRunBytes == 16 << 20);
static_assert(limits::kChunkBytes == 2'048 && limits::kDiagnosticsPerValue >= 100 && limits::kHosts >= 100'000);
static_assert(limits::kInputBytes >= 256 << 20 && limits::kImportedEntries >= 2'000'000);
static_assert(limits::kDocumentBytes >= 8 << 20 && limits::kYamlBytes >= 2 << 20 && limits::kYamlEntries >= 100'000);
static_assert(limits::kDocumentDepth >= 100 && limits::kDocumentNodes >= 500'000 && limits::kFieldChanges >= 1'000);
static_assert(limits::kWitnessBytes >= 16 << 20 && limits::kModuleOutputBytes >= 64 << 20);
static_assert(limits::kModuleOutputNodes >= 2'000'000 && limits::kCheckmkUserConfigBytes >= 512 << 10);

template <class Struct, class Member>
std::ptrdiff_t offset_of(Member Struct::*member) {
  alignas(Struct) static const std::byte storage[sizeof(Struct)] = {};
  return reinterpret_cast<const std::byte*>(&(reinterpret_cast<const Struct*>(storage)->*member)) - storage;
}

/// `Struct{a, b}` compiles, and each member lies where the one before it ends, so that none has come between them.
template <class Struct, class... Members>
bool are_first(Members Struct::*... members) {
  static_assert(std::is_aggregate_v<Struct> && requires(Members... values) { Struct{values...}; });
  std::ptrdiff_t end = 0;
  const auto follows = [&end](std::ptrdiff_t offset, std::ptrdiff_t alignment, std::ptrdiff_t size) {
    const bool next = offset >= end && offset - end < alignment;
    end = offset + size;
    return next;
  };
  return (follows(offset_of(members), alignof(Members), sizeof(Members)) && ...);
}

#define EXPECT_FIRST_MEMBERS(Struct, ...)                  \
  do {                                                     \
    using S = pp::Struct;                                  \
    if (!are_first(__VA_ARGS__)) ADD_FAILURE() << #Struct; \
  } while (false)

TEST(Released, StructsKeepTheirMembersInOrder) {
  EXPECT_FIRST_MEMBERS(TextStyle, &S::colour);
  EXPECT_FIRST_MEMBERS(Project, &S::kind_of, &S::read, &S::list, &S::role_folders, &S::collection_folders);
  EXPECT_FIRST_MEMBERS(Coverage::Source, &S::path, &S::name, &S::beside_playbook);
  EXPECT_FIRST_MEMBERS(Coverage, &S::sources, &S::uncovered);
  EXPECT_FIRST_MEMBERS(Finding, &S::file, &S::line, &S::column, &S::severity, &S::rule, &S::operation, &S::message,
                       &S::fix);
  EXPECT_FIRST_MEMBERS(Lint, &S::findings);
  EXPECT_FIRST_MEMBERS(LintOptions, &S::catalog, &S::operation, &S::playbook);
  EXPECT_FIRST_MEMBERS(SourceFile, &S::name, &S::bytes);
  EXPECT_FIRST_MEMBERS(Operation, &S::name, &S::description, &S::playbook, &S::sources, &S::targets, &S::contract,
                       &S::schema_file);
  EXPECT_FIRST_MEMBERS(Catalog, &S::operations);
  EXPECT_FIRST_MEMBERS(PreparedRun, &S::operation, &S::revision, &S::sources, &S::contract);
  EXPECT_FIRST_MEMBERS(RunSetup, &S::prepared, &S::listed_plays, &S::fixed_targets, &S::fallback_targets,
                       &S::listing_exit_code, &S::check_mode, &S::meta, &S::secrets, &S::record);
  EXPECT_FIRST_MEMBERS(ProgressEvent, &S::kind, &S::play, &S::task, &S::host, &S::status);
  EXPECT_FIRST_MEMBERS(ReplayOptions, &S::secrets, &S::operation, &S::exit_code, &S::meta);
  EXPECT_FIRST_MEMBERS(FieldChange, &S::kind, &S::path, &S::label, &S::before, &S::after);
  EXPECT_FIRST_MEMBERS(Standing, &S::outcome, &S::report);
  EXPECT_FIRST_MEMBERS(HostChange, &S::host, &S::before, &S::after, &S::fields, &S::more_fields);
  EXPECT_FIRST_MEMBERS(Comparison, &S::added, &S::removed, &S::changed, &S::unchanged, &S::global, &S::diagnostics);
  EXPECT_FIRST_MEMBERS(Declaration, &S::schema, &S::scope, &S::required, &S::max_bytes_per_host);
  EXPECT_FIRST_MEMBERS(Contract, &S::declaration, &S::schema);
  EXPECT_FIRST_MEMBERS(Diagnostic, &S::code, &S::help, &S::path, &S::schema_path, &S::host, &S::file, &S::line,
                       &S::column);
  EXPECT_FIRST_MEMBERS(Compatibility, &S::compatible, &S::witness);
  EXPECT_FIRST_MEMBERS(Change, &S::path, &S::kind, &S::breaks, &S::message);
  EXPECT_FIRST_MEMBERS(SchemaDiff, &S::backward, &S::forward, &S::changes);
  EXPECT_FIRST_MEMBERS(OperationDiff, &S::name, &S::announced, &S::diff);
  EXPECT_FIRST_MEMBERS(CatalogDiff, &S::operations);
  EXPECT_FIRST_MEMBERS(Expectation, &S::match, &S::diagnostics);
  EXPECT_FIRST_MEMBERS(FleetHost, &S::name, &S::target, &S::report, &S::run, &S::repeated);
  EXPECT_FIRST_MEMBERS(Advice, &S::known, &S::action);
  EXPECT_FIRST_MEMBERS(ImportOptions, &S::contract, &S::operation, &S::secrets, &S::exit_code, &S::meta, &S::catalog);
  EXPECT_FIRST_MEMBERS(Audit, &S::audited, &S::findings);
  EXPECT_FIRST_MEMBERS(AuditedVerification, &S::verification, &S::audit);
  EXPECT_FIRST_MEMBERS(PatchState, &S::windows, &S::check_mode, &S::reboot_allowed, &S::rescan_after_reboot, &S::last,
                       &S::last_failed, &S::reboot_pending, &S::waves);
  EXPECT_FIRST_MEMBERS(CsvOptions, &S::schema, &S::hosts, &S::rows);
  EXPECT_FIRST_MEMBERS(Entry, &S::status, &S::error, &S::data);
  EXPECT_FIRST_MEMBERS(OperationResult, &S::schema, &S::scope, &S::required, &S::complete, &S::check_mode, &S::hosts,
                       &S::global);
  EXPECT_FIRST_MEMBERS(Counters, &S::ok, &S::changed, &S::unreachable, &S::failed, &S::skipped, &S::rescued,
                       &S::ignored);
  EXPECT_FIRST_MEMBERS(TaskLocation, &S::name, &S::file, &S::line);
  EXPECT_FIRST_MEMBERS(Target, &S::outcome, &S::failed_task, &S::counters);
  EXPECT_FIRST_MEMBERS(Targets, &S::basis, &S::hosts);
  EXPECT_FIRST_MEMBERS(RunResult, &S::operation, &S::revision, &S::schema_digest, &S::source, &S::evidence, &S::status,
                       &S::stage, &S::exit_code, &S::check_mode, &S::meta, &S::targets, &S::operation_result,
                       &S::diagnostics);
  EXPECT_FIRST_MEMBERS(StatusCounts, &S::by_status);
  EXPECT_FIRST_MEMBERS(Validation, &S::valid, &S::diagnostics);
  EXPECT_FIRST_MEMBERS(Gates, &S::allow, &S::expect, &S::expect_hosts);
  EXPECT_FIRST_MEMBERS(Triage::Run, &S::header, &S::hosts);
  EXPECT_FIRST_MEMBERS(Triage::TaskGroup, &S::task, &S::hosts);
  EXPECT_FIRST_MEMBERS(Triage::Group, &S::outcome, &S::advice, &S::hosts, &S::tasks);
  EXPECT_FIRST_MEMBERS(Triage::ReportProblem, &S::status, &S::reason, &S::hosts);
  EXPECT_FIRST_MEMBERS(Triage::Gate, &S::name, &S::passed, &S::count, &S::help);
  EXPECT_FIRST_MEMBERS(Triage, &S::passed, &S::hosts, &S::runs, &S::groups, &S::report_counts, &S::report_problems,
                       &S::repeated, &S::absent, &S::gates, &S::diagnostics);
  EXPECT_FIRST_MEMBERS(Verification, &S::consistent, &S::complete, &S::counts, &S::diagnostics);
  EXPECT_FIRST_MEMBERS(AwxServer, &S::url, &S::token, &S::username, &S::password, &S::ca_file, &S::verify_tls);
  EXPECT_FIRST_MEMBERS(AwxProgress, &S::job, &S::events, &S::waiting);
  EXPECT_FIRST_MEMBERS(AwxRequest, &S::job, &S::wait, &S::on_progress);
  EXPECT_FIRST_MEMBERS(CatalogFile, &S::catalog, &S::folder);
  EXPECT_FIRST_MEMBERS(PreparedPlaybook, &S::run, &S::playbook, &S::targets, &S::uncovered);
  EXPECT_FIRST_MEMBERS(LaunchOptions, &S::ansible_arguments, &S::targets, &S::secrets, &S::meta, &S::record,
                       &S::environment, &S::bundled_folder, &S::timeout, &S::cancellation, &S::ask_password,
                       &S::on_warning, &S::on_progress, &S::console_to_error);
  EXPECT_FIRST_MEMBERS(LaunchPlan, &S::program, &S::arguments, &S::environment, &S::channel, &S::setup,
                       &S::temporary_files);
  EXPECT_FIRST_MEMBERS(FinishedRun, &S::result, &S::recording);
}

}  // namespace
}  // namespace compat
