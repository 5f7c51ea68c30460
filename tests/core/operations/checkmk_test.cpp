#include "operations/support.hpp"

namespace playproof::test {
namespace {

Json config_report(std::string_view content) {
  return normalized("checkmk_user_config_v1", "{" + user_config(content) + "}");
}

TEST(UserConfig, RedactsWholeValuesAndIsIdempotent) {
  const Json data = config_report(R"yaml(
global: {passphrase: RAW, encrypted: yes, snmpCommunity: [RAW], api_token: 5, bypass: kept, credentials: {user: RAW}}
plugins: {execution: [{pattern: "*.ps1", cmd_line: RAW, arguments: [RAW], env: {A: RAW}, timeout: 60}]}
mrpe: {enabled: yes, timeout: 60, config: ["check = Disk RAW.exe", "include user = RAW"]}
a/b~c: [https://example.test/x, "https://user:RAW@example.test", "run --password RAW", "Server=x;Pwd=RAW"]
inline: ['{"token": "RAW"}', "Bearer RAW", "-----BEGIN RSA PRIVATE KEY-----RAW", !vault RAW, "the password policy"]
keyed: {"ftp://user:RAW@host": 1, other: RAW}
pairs: [{name: db_password, value: RAW}, {name: port, value: 1}]
)yaml");
  expect_members(data, R"(
sections:
  global: {passphrase: &x "[REDACTED]", encrypted: true, snmpCommunity: *x, api_token: *x, bypass: kept, credentials: *x}
  plugins: {execution: [{pattern: "*.ps1", cmd_line: *x, arguments: *x, env: *x, timeout: 60}]}
  mrpe: {enabled: true, timeout: 60, config: [*x, *x]}
  a/b~c: ["https://example.test/x", *x, *x, *x]
  inline: [*x, *x, *x, *x, the password policy]
  keyed: *x
  pairs: [*x, {name: port, value: 1}]
redacted_paths: [/a~1b~0c/1, /a~1b~0c/2, /a~1b~0c/3, /global/api_token, /global/credentials, /global/passphrase,
  /global/snmpCommunity, /inline/0, /inline/1, /inline/2, /inline/3, /keyed, /mrpe/config/0, /mrpe/config/1, /pairs/0,
  /plugins/execution/0/arguments, /plugins/execution/0/cmd_line, /plugins/execution/0/env]
)");
  const Json again = config_report(json::stringify(data.at("sections")));
  for (const char* field : {"sections", "redacted_paths"}) {
    EXPECT_EQ(json::stringify(again.at(field)), json::stringify(data.at(field)));
  }
}

TEST(UserConfig, RedactsAnAliasOfASecret) {
  expect_members(config_report("a: {password: &p RAW}\nb: [*p, kept]"), "redacted_paths: [/a/password, /b/0]");
  expect_members(config_report("password_max_age: 60\ntimeout: 60\n_mrpe: [RAW]"),
                 "redacted_paths: [/_mrpe/0, /password_max_age]");
}

TEST(UserConfig, WithholdsEverySectionWhenOneIsNamedWithASecret) {
  expect_members(config_report("password=RAW: 1\nb: 2"), "sections: {'[REDACTED]': '[REDACTED]'}");
}

TEST(UserConfig, TreatsCommentsAndFormattingAsNoData) {
  for (const char* content :
       {"a:\n  b: 1\n", "\xEF\xBB\xBF# RAW\r\na:   {b: 1} # RAW", "---\n\"a\":\n      b: 0x1\n"}) {
    expect_members(config_report(content), "{sections: {a: {b: 1}}, redacted_paths: []}");
  }
  expect_members(config_report(""), "{exists: true, size_bytes: 0, sections: {}}");
  expect_members(config_report("a: [.inf, 123456789012345678901]"), "sections: {a: ['.inf', '123456789012345678901']}");
}

TEST(UserConfig, RefusesAnyOtherFile) {
  const std::string good = "{" + user_config("a: 1") + "}";
  for (const std::string& input :
       {edited(good, "check_mk", "xcheck_mk"), edited(good, ".yml", ".yml/x"), edited(good, "isreg", "isdir"),
        edited(good, "\"isreg", "\"islnk\": true, \"isreg"), edited(good, "\"isreg", "\"nlink\": 2, \"isreg"),
        edited(good, "\"isreg", "\"size\": 524289, \"isreg"), "{" + user_config(std::string(524'289, '#')) + "}",
        "{" + user_config("RAW") + "}"}) {
    EXPECT_EQ(codes(normalize("checkmk_user_config_v1", input)), Texts{"refused_file"});
  }
}

Result<std::string> edit_plan(std::string_view content, std::string_view sections) {
  return plan("checkmk_agent_config_v1",
              text::concat({"{", user_config(content), ", \"sections\": ", json::quote(sections), "}"}));
}

TEST(AgentConfig, ReplacesOnlyTheLinesOfChangedSections) {
  const auto content = [](std::string_view before, std::string_view sections) {
    return must(json::parse(must(edit_plan(before, sections)))).at("content").get<std::string>();
  };
  EXPECT_EQ(content("\xEF\xBB\xBF"
                    "a:\r\n- 1\r\n# inner\r\n- 2\r\n\r\n# b\r\nb: 007",
                    "a:\n  x: 1\nc: 2\n"),
            "\xEF\xBB\xBF"
            "a:\r\n  x: 1\r\n\r\n# b\r\nb: 007\r\nc: 2\r\n");
  EXPECT_EQ(content("# empty\n", "a: 1\n"), "# empty\na: 1\n");
  expect_members(must(json::parse(must(edit_plan("a: {y: yes, x: 1} # kept", "a:\n  x: 1\n  y: true\n")))),
                 "write: false");
}

TEST(AgentConfig, RefusesAnEditThatWouldTouchAnotherSection) {
  for (const char* content : {"{a: 1, b: 2}", R"({"a": 1, "b": 2})", "{b: 2}", "a: &shared 1\nb: *shared\n"}) {
    EXPECT_EQ(codes(edit_plan(content, "a: 3\n")), Texts{"invalid_input"}) << content;
  }
}

TEST(AgentConfig, LeavesOutWhatDidNotComplete) {
  expect_members(
      normalized("checkmk_agent_config_v1", "{" + user_config("a: RAW\nb: 1") + R"(, check_mode: true,
    sections: "a: RAW2\nb: 1", write: {failed: true},
    copies: {results: [{item: {kind: check, dest: /l/x}, changed: true, diff: RAW}, {item: {kind: check, dest: /l/y}, failed: true}]}})"),
      R"({mode: check, changes: [{kind: section, name: b, action: unchanged}, {kind: check, name: x, action: created}],
        deployed_checks: [x], changed_checks: [x], unknown_files_policy: untouched_not_enumerated})");
}

TEST(AgentState, HasAVersionOnlyWhenTheHostStatesExactlyOne) {
  const auto state = [](std::string_view packages) {
    return normalized(
        "checkmk_agent_state_v1",
        text::concat({"{check_mode: false, packages: ", packages,
                      ", services: {services: [{name: CheckMkService, state: stop_pending}, {name: RAW}]}}"}));
  };
  expect_members(state("{stdout: installed check-mk-agent 2.3-1 all}"),
                 "{installed: true, version: 2.3-1, services: [{name: CheckMkService, state: transitional}]}");
  expect_members(state("{stdout: config-files check-mk-agent 2.3-1 all}"), "{installed: false, version: null}");
  expect_members(state("{output: [{DisplayName: Checkmk Agent 2.3}]}"), "{installed: true, version: null}");
}

}  // namespace
}  // namespace playproof::test
