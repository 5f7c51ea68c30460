#include <playproof/authoring.hpp>

#include "support/values.hpp"

namespace playproof::test {
namespace {

using testing::ElementsAre;
using Files = std::vector<SourceFile>;

constexpr std::string_view kEnvelope = "{aim_output: {protocol: aim_output_v1, schema: note_v1, data: {count: 1}}}";

/// A correct task, with further keywords.
std::string publisher(const std::string& keywords = "", const std::string& flags = "per_host: true, aggregate: false") {
  return "{ansible.builtin.set_stats: {data: " + std::string(kEnvelope) + ", " + flags + "}, " + keywords + "}";
}
std::string global_publisher(const std::string& keywords) { return publisher(keywords, "aggregate: false"); }
std::string play(const std::string& tasks, const std::string& keywords = "hosts: all") {
  return "- {" + keywords + ", tasks: [" + tasks + "]}\n";
}

Lint lint_of(const std::string& playbook, Files files = {}, const std::string& scope = "per_host") {
  files.push_back({"site.yml", playbook});
  files.push_back({"schemas/note.yml",
                   "{required: [count], properties: {count: {type: integer}, more: {additionalProperties: true}}}"});
  files.push_back(
      {"catalog.yml",
       "operations:\n  note:\n    playbook: site.yml\n    result: {protocol: aim_output_v1, schema: note_v1, "
       "required: true, sensitivity: safe, schema_file: note.yml, scope: " +
           scope + "}"});
  return must(lint(Project::of(std::move(files))));
}

std::string rules(const std::string& playbook, Files files = {}, const std::string& scope = "per_host") {
  std::string found;
  for (const Finding& finding : lint_of(playbook, std::move(files), scope).findings)
    found += (found.empty() ? "" : ", ") + std::string(name_of(finding.severity)) + " " + finding.rule;
  return found;
}

TEST(Lint, ReadsEveryWayToWriteThePublisher) {
  const std::string data = "data: " + std::string(kEnvelope);
  for (const std::string& task : {
           publisher("no_log: false, until: done, when: ready"),
           publisher("", "per_host: 'yes', aggregate: 'no'"),
           "{set_stats: per_host=true aggregate=false, args: {" + data + "}}",
           "{action: {module: set_stats, per_host: true, aggregate: false, " + data + "}}",
           "{local_action: ansible.legacy.set_stats per_host=yes aggregate=no, args: {" + data + "}}",
           "{module_defaults: {set_stats: {aggregate: false}}, block: [" + publisher("", "per_host: true") + "]}",
           "{no_log: true, block: [" + publisher("no_log: false") + "]}",
       })
    EXPECT_EQ(rules(play(task)), "") << task;
}

TEST(Lint, FindsWhatSpoilsAPublication) {
  EXPECT_EQ(rules(play("{debug: {msg: hi}}")), "error missing_publisher");
  EXPECT_EQ(rules(play(publisher("when: false"))), "error missing_publisher");
  EXPECT_EQ(rules(play(publisher("", "per_host: true"))), "error aggregated_report");
  EXPECT_EQ(rules(play(publisher("", "aggregate: false"))), "error wrong_scope");
  EXPECT_EQ(rules(play(publisher("", "per_host: '{{ p }}', aggregate: false"))), "note unchecked_argument");
  EXPECT_EQ(rules(play(publisher("with_items: [1]"))), "error looped_publisher");
  EXPECT_EQ(rules(play(publisher(), "hosts: all, no_log: true")), "error no_log_publisher");
  EXPECT_EQ(rules(play("{run_once: true, block: [" + publisher() + "]}")), "error run_once_per_host");
  EXPECT_EQ(rules(play(publisher(), "hosts: all, serial: 1")), "");
}

TEST(Lint, CountsGlobalPublications) {
  const auto global = [](const std::string& playbook) { return rules(playbook, {}, "global"); };
  EXPECT_EQ(global(play(global_publisher("run_once: true"))), "");
  EXPECT_EQ(global(play(global_publisher(""), "hosts: localhost")), "");
  EXPECT_EQ(global(play(publisher("run_once: true"))), "error wrong_scope");
  EXPECT_EQ(global(play(global_publisher(""))), "warning global_without_run_once");
  EXPECT_EQ(global(play(global_publisher("run_once: true"), "hosts: all, serial: 2")), "error run_once_with_serial");
  EXPECT_EQ(global(play(global_publisher("run_once: true"), "hosts: all, serial: 100%")), "");
  EXPECT_EQ(global(play(global_publisher("run_once: true"), "hosts: all, strategy: free")),
            "error run_once_with_free_strategy");
}

TEST(Lint, TellsRepeatsFromAlternatives) {
  const auto pair = [](const std::string& first, const std::string& second) {
    return rules(play(publisher(first) + ", " + publisher(second)));
  };
  EXPECT_EQ(pair("", ""), "error repeated_publisher");
  EXPECT_EQ(pair("when: a", "when: [b, a]"), "error repeated_publisher");
  EXPECT_EQ(pair("when: a", "when: b"), "note unchecked_repeat");
  EXPECT_EQ(pair("when: a or b", "when: not a or b"), "note unchecked_repeat");
  EXPECT_EQ(pair("when: os == a", "when: os == b"), "note unchecked_repeat");
  EXPECT_EQ(pair("when: a | bool", "when: not (a|bool)"), "");
  EXPECT_EQ(pair("when: os == 'a' and c", "when: os==\"b\""), "");
  EXPECT_EQ(pair("when: a is defined", "when: a is not defined"), "");
  EXPECT_EQ(pair("when: x in y", "when: x not in y"), "");
  EXPECT_EQ(pair("when: n < 3", "when: n >= 3"), "");

  const std::string one = publisher();
  EXPECT_EQ(rules(play("{block: [{command: x}, " + one + "], rescue: [" + one + "]}")), "");
  EXPECT_EQ(rules(play("{block: [" + one + ", {command: x}], rescue: [" + one + "]}")), "note unchecked_repeat");
  EXPECT_EQ(rules(play("{block: [" + one + "], always: [" + one + "]}")), "error repeated_publisher");
  EXPECT_EQ(rules(play("{when: blocked, block: [" + one + ", {meta: end_host}]}, " + one)), "");
  EXPECT_EQ(rules(play("{block: [{command: x}], rescue: [" + one + ", {fail: {}}]}, " + one)), "");
  EXPECT_EQ(rules(play(one, "hosts: web") + play(one, "hosts: db")), "note unchecked_repeat");
  EXPECT_EQ(rules(play(one, "hosts: web") + play(one)), "error repeated_publisher");
}

TEST(Lint, FollowsImportsIncludesAndRoles) {
  const Files files = {{"tasks/outer.yml", "- import_tasks: report.yml"},
                       {"tasks/report.yml", "\n- " + publisher()},
                       {"plays/inner.yml", play("{include_tasks: '{{ playbook_dir }}/../tasks/report.yml'}")},
                       {"roles/base/tasks/main.yaml", "- " + publisher()},
                       {"roles/app/meta/main.yml", "dependencies: [base]"}};
  EXPECT_EQ(rules("- import_playbook: plays/inner.yml", files), "");
  EXPECT_EQ(rules(play("", "hosts: all, roles: [app, {role: base}]"), files), "");
  EXPECT_EQ(rules(play("{import_role: {name: base}}, {include_role: name=base}"), files), "error repeated_publisher");
  EXPECT_EQ(rules(play("{include_tasks: tasks/outer.yml, loop: [1, 2]}"), files), "error looped_publisher");
  EXPECT_EQ(rules(play("{import_tasks: tasks/outer.yml, no_log: true}"), files), "error no_log_publisher");
  EXPECT_EQ(rules(play("{include_role: {name: app}, no_log: true}"), files), "");
  EXPECT_EQ(rules(play("{include_role: {name: app, apply: {no_log: true}}}"), files), "error no_log_publisher");

  const Finding finding =
      lint_of(play("{import_tasks: tasks/outer.yml}, {import_tasks: tasks/report.yml}"), files).findings.at(0);
  EXPECT_EQ(finding.file + ":" + std::to_string(finding.line), "tasks/report.yml:2");
}

TEST(Lint, NamesWhatItCannotFollow) {
  EXPECT_EQ(rules(play("{include_tasks: '{{ os }}.yml'}")), "note unchecked_publisher, note dynamic_include");
  EXPECT_EQ(rules(play(publisher(), "hosts: all, roles: [absent]")), "warning missing_role");
  EXPECT_EQ(rules(play(publisher() + ", {import_tasks: absent.yml}")), "error missing_file");
  EXPECT_EQ(rules(play(publisher() + ", {import_tasks: v.yml}"), {{"v.yml", "$ANSIBLE_VAULT;1.1;AES256\n3061"}}),
            "note encrypted_file");
  EXPECT_EQ(rules(play("{set_stats: {data: '{{ all }}'}}")), "note unchecked_publisher, note unchecked_publisher");
}

TEST(Lint, EndsOnIncludesThatRecurOrMultiply) {
  EXPECT_EQ(rules(play(publisher() + ", {include_tasks: a.yml}"), {{"a.yml", "- {include_tasks: a.yml, when: again}"}}),
            "");
  EXPECT_EQ(rules(play(publisher(), "hosts: all, roles: [a]"),
                  {{"roles/a/meta/main.yml", "{allow_duplicates: true, dependencies: [a]}"}}),
            "warning playbook_too_complex");
}

/// Each of 21 files includes the next twice.
Files doubling_includes(const std::string& last_task) {
  Files files{{"21.yml", "- " + last_task}};
  for (int number = 0; number < 21; ++number) {
    const std::string include = "- include_tasks: " + std::to_string(number + 1) + ".yml\n";
    files.push_back({std::to_string(number) + ".yml", include + include});
  }
  return files;
}

TEST(Lint, WalksAFileAgainOnlyWhenItPublishesOrStops) {
  EXPECT_EQ(rules(play("{include_tasks: 0.yml}, " + publisher()), doubling_includes("ping:")), "");
  EXPECT_EQ(rules(play("{include_tasks: 0.yml}, " + publisher()), doubling_includes("{fail: {}, when: x}")), "");
  EXPECT_THAT(rules(play("{include_tasks: 0.yml}"), doubling_includes(publisher())),
              testing::HasSubstr("error repeated_publisher"));
}

TEST(Lint, FindsTheSourcesOfAFileInOneVisit) {
  Files files = doubling_includes(publisher());
  files.push_back({"site.yml", play("{include_tasks: 0.yml}")});
  const Coverage coverage = find_sources(Project::of(files), "site.yml");
  EXPECT_EQ(coverage.sources.size(), 22U);
  EXPECT_EQ(codes(coverage.uncovered), Texts{});
}

TEST(Lint, NamesThePlaysOnlyWhenAllCanBeRead) {
  const auto plays = [](const std::string& imported) {
    const Files files{{"site.yml", "- {name: '{{ x }}', hosts: all}\n- import_playbook: " + imported},
                      {"more.yml", "- hosts: [web, db]"}};
    return find_sources(Project::of(files), "site.yml").plays;
  };
  EXPECT_EQ(plays("more.yml"), (Texts{"{{ x }}", "web,db"}));
  EXPECT_EQ(plays("'{{ which }}.yml'"), Texts{});
}

TEST(Lint, ChecksLabelsAndLiteralData) {
  const auto with = [](std::string_view from, std::string_view to) {
    return rules(play("{command: x, register: out}, " + edited(publisher(), from, to)));
  };
  EXPECT_EQ(with("note_v1", "note_v2"), "error wrong_label");
  EXPECT_EQ(with("aim_output_v1", "'{{ protocol }}'"), "error templated_label");
  EXPECT_EQ(with("schema: note_v1,", ""), "error wrong_envelope");
  EXPECT_EQ(with("count: 1", "count: '1'"), "error invalid_data");
  EXPECT_EQ(with("count: 1", "count: '{{ n }}', cuont: '{{ n }}'"), "error invalid_data");
  EXPECT_EQ(with("count: 1", "count: !unsafe '{{ n }}'"), "error invalid_data");
  EXPECT_EQ(with("count: 1", "count: 1, more: {password: abc}"), "error invalid_data");
  EXPECT_EQ(with("count: 1", "count: 1, more: 2024-01-02"), "error invalid_data");
  EXPECT_EQ(with("count: 1", "count: !vault '$ANSIBLE_VAULT;1.1', more: {password: '{{ p }}', day: '2024-01-02'}"), "");
  EXPECT_EQ(with("count: 1", "'{{ key }}': 1"), "");
  EXPECT_EQ(with("count: 1", "count: '{{ out.rc | int }}'"), "note number_as_text");
  EXPECT_EQ(with("count: 1", "count: '{{ n }}', more: '{{ out.rc | int }}'"), "");
  EXPECT_EQ(with("{count: 1}", "'{{ out }}'"), "error registered_result");
  EXPECT_EQ(with("count: 1", "count: 1, more: '{{ out | default({}) }}'"), "error registered_result");
  EXPECT_EQ(with("{count: 1}", "'{{ out.stdout | from_json }}'"), "");
}

TEST(Lint, FollowsANumberBackToTheTemplateThatMadeTextOfIt) {
  const auto publish = [](const std::string& data, const std::string& keywords = "") {
    return "{set_stats: {per_host: true, aggregate: false, data: {aim_output: {protocol: aim_output_v1, "
           "schema: note_v1, data: " +
           data + "}}}, " + keywords + "}";
  };
  const auto after = [&](const std::string& facts, const std::string& data) {
    return rules(play("{set_fact: " + facts + "}, " + publish(data)));
  };
  const std::string text = "{n: '{{ out.stdout | int }}'}";
  const std::string mapping = R"("{{ {'more': {'count': n}, 'count': n} }}")";
  const std::string found = "warning number_as_text";
  for (const char* data : {R"("{{ {'count': n} }}")", R"-("{{ dict(count=n | default(0)) }}")-",
                           R"-("{{ {'count': (n if n is defined else 0), 'more': {}} }}")-", "{count: '{{ n }}'}"})
    EXPECT_EQ(after(text, data), found) << data;
  EXPECT_EQ(after("'n={{ 1 + 1 }}'", mapping), found);
  EXPECT_EQ(after("{n: '{{ m }}', m: '{{ a | length }}'}", mapping), found);
  EXPECT_EQ(after("{r: " + text + "}", R"("{{ {'count': r['n']} }}")"), found);
  EXPECT_EQ(after("{r: {count: '{{ a.b }}'}}", "'{{ r }}'"), found);
  EXPECT_EQ(after("{n: '{{ a.b }}', r: " + mapping + "}", "'{{ r }}'"), found);
  EXPECT_EQ(rules(play(publish(mapping, "vars: " + text))), found);
  EXPECT_EQ(rules(play("{set_fact: " + text + "}, {set_fact: {n: 0}, when: none}, " + publish(mapping))), found);

  for (const char* data : {R"("{{ {'count': n | int} }}")", R"("{{ {'count': n | default(0) | int, 'more': n} }}")",
                           R"("{{ {'count': 1 if n else 0} }}")", R"("{{ {'count': out.n} }}")"})
    EXPECT_EQ(after(text, data), "") << data;
  for (const char* facts : {"{n: 3}", "{n: '{{ from_inventory }}'}", "{n: '{{ m }}', m: '{{ n }}'}"})
    EXPECT_EQ(after(facts, mapping), "") << facts;
  EXPECT_EQ(after(R"({r: "{{ {'n': a | int} }}"})", R"("{{ {'count': r.n} }}")"), "");
  EXPECT_EQ(rules(play("{set_fact: " + text + "}, {set_fact: {n: 0}}, " + publish(mapping))), "");
  EXPECT_EQ(rules(play(publish(mapping) + ", {set_fact: " + text + "}")), "");

  const Lint report = lint_of(play("{set_fact: " + text + "}, " + publish(mapping)));
  EXPECT_THAT(report.findings.at(0).fix, testing::HasSubstr("`n | int`"));
}

TEST(Lint, AnnotationsKeepTheirTextInsideOneCommand) {
  const Lint report{{{"a,b:c.yml", 3, 4, Severity::note, "rule", {}, "100%\n::error::", "Fix."}}};
  EXPECT_THAT(to_github_annotations(report),
              testing::AllOf(testing::StartsWith("::notice file=a%2Cb%3Ac.yml,line=3,col=4,title=rule::100%25"),
                             testing::Not(testing::HasSubstr("\n::"))));
}

TEST(Coverage, NamesFilesFromThePlaybookOrFromTheFolderThatWasSearched) {
  Project project = Project::of({
      {"p/site.yml", play("{include_vars: more.yml}, {include_vars: '{{ os }}.yml'}, {template: src=a.j2 dest=/a}",
                          "hosts: all, vars_files: [[absent.yml, v.yml]], roles: [far, acme.tools.report]")},
      {"p/v.yml", ""},
      {"p/vars/more.yml", ""},
      {"p/templates/a.j2", ""},
      {"p/unrelated.yml", ""},
      {"p/filter_plugins/f.py", ""},
      {"/roles/far/tasks/main.yml", ""},
      {"/c/ansible_collections/acme/tools/roles/report/tasks/main.yml", ""},
      {"/c/ansible_collections/acme/tools/plugins/filter/f.py", ""},
  });
  project.role_folders = {"/roles"};
  project.collection_folders = {"/c"};
  const Coverage coverage = find_sources(project, "p/site.yml");
  Texts names;
  for (const Coverage::Source& source : coverage.sources) names.push_back(source.name);
  EXPECT_THAT(names, testing::UnorderedElementsAre("v.yml", "vars/more.yml", "templates/a.j2", "filter_plugins",
                                                   "roles/far", "ansible_collections/acme/tools/roles/report",
                                                   "ansible_collections/acme/tools/plugins"));
  EXPECT_THAT(codes(coverage.uncovered), ElementsAre("dynamic_include"));
}

}  // namespace
}  // namespace playproof::test
