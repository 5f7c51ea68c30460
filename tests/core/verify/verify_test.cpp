#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "support/values.hpp"

namespace playproof::test {
namespace {

Contract load_contract() {
  return {{.schema = "load_v1", .max_bytes_per_host = 100},
          must(Schema::compile("{type: [string, integer, null], maximum: 9}"))};
}

const std::string kReports =
    R"({"protocol":"aim_operation_result_v1","schema":"load_v1","scope":"per_host","required":true,"complete":false,"check_mode":false,"hosts":{)"
    R"("db":{"schema":"load_v1","status":"available","data":7,"error":null},)"
    R"("web":{"schema":"load_v1","status":"missing","data":null,"error":{"code":"operation_result_missing","message":"Any words."}}},"global":null})";

const std::string kRun =
    R"({"version":"1.0","operation":"load","revision":null,"schema_digest":null,"source":"callback","evidence":"reconciled","status":"failed",)"
    R"("stage":"result_validation","exit_code":0,"check_mode":false,"meta":{"job":"7"},"targets":{"protocol":"target_outcome_summary_v1","basis":"events","hosts":{)"
    R"("db":{"outcome":"changed","failed_task":null,"counters":{"ok":2,"changed":1,"unreachable":0,"failed":0,"skipped":0,"rescued":0,"ignored":null}},)"
    R"("web":{"outcome":"not_run","failed_task":null,"counters":null}}},"operation_result":)" +
    kReports + R"(,"diagnostics":[{"code":"note","host":null,"path":null,"schema_path":null,"help":"Words."}]})";

Texts inconsistencies(const std::string& result, const Texts& secrets = {}) {
  return codes(verify(load_contract(), result, Secrets(secrets)).diagnostics);
}

std::string many_hosts(std::size_t hosts, std::string_view data) {
  std::string out =
      R"({"protocol":"aim_operation_result_v1","schema":"load_v1","scope":"per_host","required":true,"complete":true,"check_mode":null,"global":null,"hosts":{)";
  for (std::size_t host = 0; host < hosts; ++host) {
    out += text::concat({host == 0 ? "\"" : ",\"", std::to_string(host + 1'000'000),
                         R"(":{"schema":"load_v1","status":"available","data":)", data, R"(,"error":null})"});
  }
  return out + "}}";
}

TEST(Verify, AnIncompleteResultCanBeConsistent) {
  for (const std::string& result : {kReports, kRun}) {
    const Verification verification = verify(load_contract(), result);
    EXPECT_EQ(to_json(verification),
              R"({"consistent":true,"complete":false,"counts":{"available":1,"missing":1,"withheld":0,"invalid":0,)"
              R"("not_started":0,"indeterminate":0},"diagnostics":[],"evidence":)" +
                  std::string(result == kRun ? R"("reconciled"})" : "null}"));
    EXPECT_EQ(exit_code(verification), Exit::accepted);
  }
}

TEST(Verify, SpacingAndKeyOrderDoNotMatter) {
  for (const std::string& result : {kReports, kRun, edited(kRun, "\"data\":7", "\"data\":10")}) {
    const std::string sorted = nlohmann::json::parse(result).dump(2);
    EXPECT_EQ(to_json(verify(load_contract(), sorted)), to_json(verify(load_contract(), result)));
    EXPECT_EQ(to_json(verify(load_contract().schema, sorted)), to_json(verify(load_contract(), result)));
  }
}

TEST(Verify, AnEntryIsJudgedAlikeInEveryOrderOfItsKeys) {
  const std::string usual = R"({"schema":"load_v1","status":"available","data":7,"error":null})";
  const auto in_every_order = [&usual](Texts members, const Texts& expected) {
    std::sort(members.begin(), members.end());
    do {
      const std::string entry = "{ " + text::join({members.begin(), members.end()}, " , ") + " }";
      EXPECT_EQ(inconsistencies(edited(kReports, usual, entry)), expected) << entry;
    } while (std::next_permutation(members.begin(), members.end()));
  };
  const std::string schema = R"("schema": "load_v1")";
  const std::string status = R"("status": "available")";
  const std::string error = R"("error": null)";
  in_every_order({schema, status, R"("data": 7)", error}, {});
  in_every_order({schema, status, R"("data": 10)", error}, {"above_maximum"});
  in_every_order({R"("schema": "load_v11")", status, R"("data": 7)", error}, {"wrong_label"});
  in_every_order({schema, status, R"("data": 7)", status}, {"duplicate_key", "wrong_shape"});
  in_every_order({schema, status, R"("data": 7)", error + "x"}, {"malformed_json"});
}

/// `kRun`, with a host before `db` from which the way through a target is learnt.
std::string after_a_like_host(const std::string& run) {
  const std::string target = R"("a":{"outcome":"changed","failed_task":null,"counters":{"ok":2,"changed":1,)"
                             R"("unreachable":0,"failed":0,"skipped":0,"rescued":0,"ignored":null}},)";
  const std::string entry = R"("a":{"schema":"load_v1","status":"available","data":7,"error":null},)";
  return edited(edited(run, R"("db":{"outcome")", target + R"("db":{"outcome")"), R"("db":{"schema")",
                entry + R"("db":{"schema")");
}

TEST(Verify, ATargetIsJudgedAlikeAfterAnother) {
  const auto counted = [](const char* count) {
    return edited(kRun, R"("ok":2,)", text::concat({R"("ok":)", count, ","}));
  };
  for (const auto& [written, count] :
       {std::pair{"9", 9U}, {"10", 10U}, {"99", 99U}, {"100", 100U}, {"2e1", 20U}, {" 2.0 ", 2U}})
    EXPECT_EQ(must(read_result(load_contract(), after_a_like_host(counted(written)))).targets.hosts["db"].counters->ok,
              count);
  const std::vector<std::pair<std::string, Texts>> spoilt = {
      {counted("02"), {"malformed_json"}},
      {counted("-1"), {"wrong_shape"}},
      {counted("2.5"), {"wrong_shape"}},
      {counted("null"), {"wrong_shape"}},
      {counted(R"(2,"x":1)"), {"wrong_shape"}},
      {counted(R"(2,"changed":1,"ok":2)"), {"duplicate_key", "duplicate_key"}},
      {edited(kRun, R"(,"ignored":null)", ""), {"wrong_shape"}},
      {edited(kRun, R"("ignored":null}})", R"("ignored":null},"groups":[]})"), Texts(5, "wrong_shape")},
  };
  for (const auto& [run, expected] : spoilt) EXPECT_EQ(inconsistencies(after_a_like_host(run)), expected) << run;
}

TEST(Verify, ATargetAsPlayproofWritesItIsReadAsAnyOtherIs) {
  const std::string of_1_0 = edited(kRun, R"("ignored":null)", R"("ignored":0)");
  std::string of_1_1 =
      edited(of_1_0, R"("1.0")", R"("1.1","started_at":null,"finished_at":null,"cause":null,"plays":[])");
  const std::string course = R"("cause":null,"failures":[],"last_task":null})";
  of_1_1 = edited(of_1_1, R"("ignored":0}})", R"("ignored":0},"groups":["eu","sql"],"impact":"changed",)" + course);
  of_1_1 = edited(of_1_1, R"("counters":null})", R"("counters":null,"groups":[],"impact":"none",)" + course);
  EXPECT_EQ(must(read_result(load_contract(), of_1_1)).targets.hosts["db"].groups, (Texts{"eu", "sql"}));

  // A space after the brace is all it takes to send a target the general way.
  const auto answer = [](const std::string& run) {
    const Result<RunResult> read = read_result(load_contract(), run);
    return read ? Texts{to_json(*read)} : codes(read.diagnostics());
  };
  for (const std::string& run : {of_1_0, of_1_1}) {
    const std::size_t start = run.find(R"("outcome":"changed")");
    for (std::size_t at = start; at < run.find(R"("web")"); ++at) {
      for (const char* put :
           {"", "0", "7", "123456789", "4294967296", ".0", "e1", "-", "\"", "\\u0065", "é", "\xFF", ",", "]"}) {
        for (const std::size_t cut : {0, 1}) {
          const std::string changed = std::string(run).replace(at, cut, put);
          ASSERT_EQ(answer(changed), answer(std::string(changed).insert(start, " "))) << changed;
        }
      }
      ASSERT_EQ(inconsistencies(run.substr(0, at)), Texts{"malformed_json"});
    }
  }
}

TEST(ResultView, GivesCompactDataHoweverItWasWritten) {
  for (const auto& [written, compact] :
       {std::pair{"7", "7"}, {"70e-1", "7"}, {R"("\u001F")", R"("\u001f")"}, {R"("\/")", R"("/")"}}) {
    const std::string run = edited(kRun, R"("data":7)", text::concat({R"("data": )", written}));
    const ResultView view = must(ResultView::open(load_contract(), run));
    const Entry expected{EntryStatus::available, std::nullopt, compact};
    EXPECT_EQ(view.entry("db"), expected);
    EXPECT_EQ(must(read_result(load_contract(), run)).operation_result->hosts["db"], expected);
    EXPECT_EQ(view.entries(1),
              (std::vector{std::pair(std::string("web"), Entry{EntryStatus::missing, ErrorCode::missing})}));
    EXPECT_EQ(view.entry("other"), std::nullopt);
  }
}

TEST(Verify, EveryFalseClaimIsFound) {
  struct Forgery {
    std::string from;
    std::string to;
    const char* code;
  };
  const std::vector<Forgery> forgeries = {
      {R"("data":7)", R"("data":10)", "above_maximum"},
      {R"("data":7)", R"("data":")" + std::string(50, 'a') + "\"", "size_limit"},
      {R"("data":7,)", "", "wrong_shape"},
      {R"("data":7)", R"("data":7,"data":7)", "duplicate_key"},
      {R"("data":7)", R"("data":7,"extra":1)", "wrong_shape"},
      {R"("data":null)", R"("data":{})", "unexpected_data"},
      {"operation_result_missing", "operation_result_limit", "wrong_error"},
      {R"("error":null)", R"("error":{"code":"operation_result_missing","message":""})", "wrong_error"},
      {R"("complete":false)", R"("complete":true)", "wrong_complete"},
      {R"("db":{"schema":"load_v1")", R"("db":{"schema":"load_v2")", "wrong_label"},
      {R"("required":true)", R"("required":false)", "wrong_label"},
      {"aim_operation_result_v1", "aim_operation_result_v2", "wrong_label"},
      {R"("web":{"schema")", R"("d\u0062":{"schema")", "duplicate_key"},
      {R"("web":{"schema")", R"("www":{"schema")", "wrong_hosts"},
      {R"("status":"failed","stage":"result_validation")", R"("status":"succeeded","stage":null)", "wrong_verdict"},
      {R"("exit_code":0)", R"("exit_code":2)", "wrong_verdict"},
      {R"("stage":"result_validation")", R"("stage":"launch")", "wrong_verdict"},
      {R"("check_mode":false)", R"("check_mode":true)", "wrong_check_mode"},
      {R"("reconciled")", R"("counters")", "wrong_evidence"},
      {R"("callback")", R"("console")", "wrong_evidence"},
      {R"("not_run")", R"("unknown")", "wrong_evidence"},
      {R"("failed":0)", R"("failed":1)", "wrong_outcome"},
      {R"("outcome":"changed")", R"("outcome":"unchanged")", "wrong_outcome"},
      {R"("outcome":"changed")", R"("outcome":"failed")", "wrong_outcome"},
      {R"("outcome":"changed")", R"("outcome":"rescued")", "wrong_outcome"},
      {R"("outcome":"changed")", R"("outcome":"ignored")", "wrong_outcome"},
      {R"("ignored":null)", R"("ignored":1)", "wrong_outcome"},
      {R"("callback")", R"("runner")", "wrong_evidence"},
      {R"("callback")", R"("awx")", "wrong_evidence"},
      {R"("ok":2)", R"("ok":-2)", "wrong_shape"},
      {R"("job":"7")", R"("job":7)", "wrong_shape"},
      {R"("schema_digest":null)", R"("schema_digest":"sha256:)" + std::string(64, '0') + "\"", "schema_changed"},
      {kReports, "null", "no_reports"},
      {"\"Words.\"}]}", "\"Words.\"}]", "malformed_json"}};
  for (const Forgery& forgery : forgeries) {
    const Verification verification = verify(load_contract(), edited(kRun, forgery.from, forgery.to));
    EXPECT_THAT(codes(verification.diagnostics), ::testing::Contains(forgery.code)) << forgery.to;
    EXPECT_EQ(exit_code(verification), Exit::rejected) << forgery.to;
  }
}

TEST(Verify, AnOutcomeNeedsCountersAndARunThatAllowIt) {
  const auto problems = [](Outcome outcome, Counters counters, Basis basis, RunStatus status = RunStatus::failed) {
    RunResult run{.source = Source::posix_json, .status = status, .version = ResultVersion::v1_0};
    if (status == RunStatus::failed) run.stage = Stage::execution;
    run.targets = {basis, {{"web", {.outcome = outcome, .counters = counters}}}};
    return codes(read_result(to_json(run)));
  };
  const Texts ruled_out{"wrong_outcome"};
  EXPECT_EQ(problems(Outcome::dropped, {1, 0, 0, 0, 0, 0, 0}, Basis::events), ruled_out);
  EXPECT_EQ(problems(Outcome::dropped, {2, 0, 0, 0, 0, 0, 1}, Basis::events), Texts{}) << "ignore_unreachable";
  EXPECT_EQ(problems(Outcome::unchanged, {1, 0, 1, 0, 0, 0, 0}, Basis::events), Texts{}) << "it came back";
  EXPECT_EQ(problems(Outcome::unchanged, {1, 0, 1, 0, 0, 0, 0}, Basis::counters), ruled_out);
  EXPECT_EQ(problems(Outcome::unchanged, {0, 0, 0, 0, 1, 0, 0}, Basis::events), ruled_out);
  EXPECT_EQ(problems(Outcome::skipped, {1, 0, 0, 0, 1, 0, 0}, Basis::events), ruled_out);
  EXPECT_EQ(problems(Outcome::failed, {0, 0, 0, 1, 0, 0, 0}, Basis::events, RunStatus::unknown), ruled_out);
}

TEST(Verify, ADiagnosticNamesTheHostAndThePlace) {
  const Diagnostic problem = verify(load_contract(), edited(kRun, "\"data\":7", "\"data\":10")).diagnostics.at(0);
  EXPECT_EQ(problem.host, "db");
  EXPECT_EQ(problem.path, "/operation_result/hosts/db/data");
  EXPECT_EQ(problem.schema_path, "/maximum");
}

TEST(Verify, AnAvailableReportMayBeNullAndMayNotHoldASecret) {
  EXPECT_EQ(inconsistencies(edited(kRun, "\"data\":7", "\"data\":null")), Texts{});
  EXPECT_EQ(inconsistencies(edited(kRun, "\"data\":7", "\"data\":\"hunter2\""), {"hunter2"}), Texts{"supplied_secret"});
}

TEST(Verify, ANewerVersionCannotBeChecked) {
  const Verification verification = verify(load_contract(), edited(kRun, R"("1.0")", R"("1.2","novel":true)"));
  EXPECT_EQ(codes(verification.diagnostics), Texts{"unsupported_version"});
  EXPECT_EQ(exit_code(verification), Exit::could_not_check);
}

const std::string kCommandFailed =
    R"({"task":{"name":"Migrate","file":"site.yml","line":4},"action":"shell","cause":"command_failed","code":-9,"handling":"unhandled","log_line":null})";
const std::string kRun11 =
    R"({"version":"1.1","operation":null,"revision":null,"schema_digest":null,"source":"callback","evidence":"reconciled","status":"failed",)"
    R"("stage":"execution","exit_code":2,"check_mode":false,"started_at":"2026-03-01T09:30:00Z","finished_at":"2026-03-01T09:31:00.250Z",)"
    R"("cause":null,"plays":["Deploy"],"meta":{},"targets":{"protocol":"target_outcome_summary_v1","basis":"events","hosts":{)"
    R"("db":{"outcome":"changed","failed_task":null,"counters":{"ok":2,"changed":1,"unreachable":0,"failed":0,"skipped":0,"rescued":0,"ignored":0},)"
    R"("groups":null,"impact":"changed","cause":null,"failures":[],"last_task":null},)"
    R"("web":{"outcome":"failed","failed_task":null,"counters":{"ok":0,"changed":0,"unreachable":0,"failed":1,"skipped":0,"rescued":0,"ignored":0},)"
    R"("groups":["prod"],"impact":"possible","cause":"command_failed","failures":[)" +
    kCommandFailed + R"(],"last_task":null}}},"operation_result":null,"diagnostics":[]})";

TEST(Verify, EachVersionIsReadWholeAndWrittenAsItWas) {
  EXPECT_EQ(to_json(must(read_result(kRun11))), kRun11);
  EXPECT_EQ(to_json(must(read_result(nlohmann::json::parse(kRun11).dump(2)))), kRun11);
  EXPECT_EQ(must(read_result(kRun)).version, ResultVersion::v1_0);
}

TEST(Verify, TheClaimsOfVersion11MustAgree) {
  struct Edit {
    std::string from, to, code;
  };
  const std::string no_failures = R"("cause":null,"failures":[],"last_task":null)";
  const std::vector<Edit> edits = {
      {R"("impact":"changed")", R"("impact":"none")", "wrong_impact"},
      {R"("impact":"changed")", R"("impact":"possible")", "wrong_impact"},
      {R"("impact":"possible")", R"("impact":"none")", "wrong_impact"},
      {R"("possible","cause":"command_failed")", R"("possible","cause":"timeout")", "wrong_cause"},
      {no_failures, R"("cause":null,"failures":[)" + kCommandFailed + R"(],"last_task":null)", "wrong_outcome"},
      {no_failures, R"("cause":null,"failures":[],"last_task":{"name":"A","file":null,"line":null})", "wrong_outcome"},
      {"09:31:00.250Z", "09:29:00Z", "wrong_time"},
      {"09:30:00Z", "09:30:00", "wrong_shape"},
      {R"("version":"1.1")", R"("version":"1.0")", "wrong_shape"},
      {R"("plays":["Deploy"],)", "", "wrong_shape"},
      {R"(,"groups":null,"impact":"changed",)" + no_failures, "", "wrong_shape"},
      {kCommandFailed, text::join(Texts(11, kCommandFailed), ","), "wrong_shape"},
  };
  for (const Edit& edit : edits)
    EXPECT_EQ(codes(read_result(edited(kRun11, edit.from, edit.to))), Texts{edit.code}) << edit.to;
  EXPECT_TRUE(read_result(edited(kRun11, kCommandFailed, text::join(Texts(10, kCommandFailed), ","))));
  const std::string predicted = edited(kRun11, R"("check_mode":false)", R"("check_mode":true)");
  EXPECT_TRUE(read_result(edited(predicted, R"("impact":"changed")", R"("impact":"none")")));
  EXPECT_EQ(inconsistencies(edited(kRun, R"("1.0")", R"("1.1")")), Texts{"wrong_shape"});
}

TEST(Verify, NoStringOfVersion11KeepsASecret) {
  for (const char* secret : {"Deploy", "prod", "Migrate", "site.yml", "shell"}) {
    EXPECT_EQ(to_json(must(read_result(kRun11, Secrets({secret})))).find(secret), std::string::npos) << secret;
  }
}

TEST(Verify, OtherJsonIsNoResult) {
  for (const char* text : {"{}", "[]", "7", R"({"load": 7})"})
    EXPECT_EQ(inconsistencies(text), Texts{"not_a_result"}) << text;
}

TEST(VerifyLimits, Hosts) {
  EXPECT_EQ(inconsistencies(many_hosts(100'000, "1")), Texts{});
  EXPECT_EQ(inconsistencies(many_hosts(100'001, "1")), Texts{"too_many_hosts"});
}

TEST(VerifyLimits, BytesOfARun) {
  const Schema schema = must(Schema::compile("type: string"));
  const std::size_t frame = std::string_view(R"({"protocol":"aim_output_v1","schema":"load_v1","data":""})").size();
  const std::string full = many_hosts(2048, "\"" + std::string(8192 - frame, 'a') + "\"");
  EXPECT_EQ(codes(verify(schema, full).diagnostics), Texts{});
  EXPECT_EQ(codes(verify(schema, edited(full, "aaaa", "aaaaa")).diagnostics), Texts{"run_limit"});
}

TEST(ReadResult, GivesValuesThatWriteTheSameText) {
  const std::string ours = edited(kRun, "Any words.", message_of(ErrorCode::missing));
  const RunResult result = must(read_result(load_contract(), nlohmann::json::parse(ours).dump(2)));
  EXPECT_EQ(result.operation_result.value().hosts.at("db").data, "7");
  EXPECT_EQ(to_json(result), ours);
}

TEST(ReadResult, WithoutAContractChecksAllButTheSchema) {
  EXPECT_TRUE(read_result(edited(kRun, "\"data\":7", R"("data":{"any":[10]})")));
  EXPECT_EQ(codes(read_result(edited(kRun, R"("complete":false)", R"("complete":true)"))), Texts{"wrong_complete"});
}

TEST(OperationOf, GoesByNameOrElseBySchema) {
  const Catalog catalog{{{.name = "load", .contract = load_contract()}, {.name = "ping"}}};
  EXPECT_EQ(must(operation_of(catalog, kRun)).name, "load");
  EXPECT_EQ(must(operation_of(catalog, kReports)).name, "load");
  EXPECT_EQ(codes(operation_of(catalog, edited(kReports, "load_v1", "other_v1"))), Texts{"unknown_operation"});
  EXPECT_EQ(codes(verify(catalog.operations[1], kRun).diagnostics), (Texts{"wrong_label", "unexpected_reports"}));
}

TEST(Summary, SaysWhyEachReportIsNotAvailableAndKeepsNamesInert) {
  const std::string text =
      to_text(must(read_result(edited(edited(kRun, "\"web\"", R"("web\u001b[2J")"), "\"web\"", R"("web\u001b[2J")"))));
  EXPECT_THAT(text, ::testing::StartsWith("load: failed at result_validation"));
  EXPECT_THAT(text, ::testing::HasSubstr("Reports: 1 available, 1 missing\n"));
  EXPECT_THAT(text, ::testing::HasSubstr("web\\x1b[2J: missing\n  No task ran"));
}

TEST(IndentJson, LaysOutAsNlohmannDoes) {
  const std::string text = edited(kRun, "Words.", R"(a \"{,:[\\)");
  EXPECT_EQ(indent_json(text), nlohmann::ordered_json::parse(text).dump(2));
  EXPECT_EQ(indent_json("[[],{}]"), "[\n  [],\n  {}\n]");
}

}  // namespace
}  // namespace playproof::test
