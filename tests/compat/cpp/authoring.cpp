// Types, lint, schema revisions and the bundled reports, as 0.1.0's headers describe them.
#include "stored.hpp"

namespace compat {
namespace {

TEST(Released, TypesAndJsonSchema) {
  const pp::Schema schema = stored_contract().schema;
  EXPECT_TRUE(holds(pp::to_typescript(schema, "summary_v1"), "export const SummaryV1"));
  EXPECT_TRUE(holds(pp::to_typescript(catalog_of()), "export const HostSummaryV1"));
  EXPECT_TRUE(holds(pp::to_json_schema(schema), R"("additionalProperties":false)"));
  EXPECT_TRUE(holds(pp::to_json_schema(catalog_of()), R"("$defs":{"host_summary_v1")"));
}

TEST(Released, Lint) {
  const pp::Project project = pp::Project::of({
      {"catalog.yml", stored("project/catalog.yml")},
      {"schemas/host_summary_v1.yml", stored("project/schemas/host_summary_v1.yml")},
      {"site.yml", stored("project/site.yml")},
      {"silent.yml", "- hosts: all\n  tasks: [{import_tasks: none.yml}]\n"},
      {"none.yml", "[]\n"},
  });
  EXPECT_TRUE(project.kind_of("schemas") == pp::Project::Kind::folder && *project.read("none.yml") == "[]\n");
  EXPECT_TRUE(project.kind_of("x") == pp::Project::Kind::absent &&
              project.kind_of("site.yml") == pp::Project::Kind::file);
  EXPECT_TRUE(project.list("schemas") == Names{"host_summary_v1.yml"});
  EXPECT_EQ(pp::find_sources(project, "silent.yml").sources.at(0).name, "none.yml");

  EXPECT_TRUE(pp::lint(project)->findings.empty());
  const pp::Lint report = *pp::lint(project, {"catalog.yml", "host_summary", "silent.yml"});
  EXPECT_TRUE(report.findings.at(0).rule == "missing_publisher" && pp::exit_code(report) == pp::Exit::rejected);
  EXPECT_TRUE(holds(pp::to_json(report), R"("ok":false)") && holds(pp::to_text(report), "missing_publisher"));
  EXPECT_TRUE(pp::to_github_annotations(report).starts_with("::error "));
  EXPECT_EQ(pp::lint_of_refusal({{.code = "malformed_yaml"}}, "catalog.yml").findings.at(0).rule, "malformed_yaml");
}

TEST(Released, SchemaRevisions) {
  const pp::Schema wide = *pp::Schema::compile("type: integer\nminimum: 1");
  const pp::Schema narrow = *pp::Schema::compile("type: integer\nminimum: 2");
  const pp::SchemaDiff difference = pp::diff(wide, narrow);
  EXPECT_TRUE(difference.backward.witness == "1" && difference.forward.compatible);
  EXPECT_TRUE(difference.changes.at(0).kind == "minimum_changed" &&
              difference.changes[0].breaks == pp::Breaks::backward);
  EXPECT_TRUE(pp::exit_code(difference, pp::Requirement::forward) == pp::Exit::accepted);
  EXPECT_TRUE(holds(pp::to_json(difference), R"("witness":1)") && holds(pp::to_text(difference), "minimum"));
  EXPECT_TRUE(pp::check_expected(wide, narrow).match == pp::SchemaMatch::compatible);
  EXPECT_TRUE(holds(pp::to_json(pp::check_expected(narrow, wide)), "breaking_schema"));

  const std::string optional = replaced(stored("project/catalog.yml"), "required: true", "required: false");
  EXPECT_TRUE(pp::is_catalog(optional) && !pp::is_catalog("type: string"));
  const pp::CatalogDiff catalogs = pp::diff(catalog_of(), catalog_of(optional));
  EXPECT_EQ(catalogs.operations.at(0).diff.changes.at(0).kind, "report_required_changed");
  EXPECT_TRUE(pp::exit_code(catalogs, pp::Requirement::full) == pp::Exit::rejected);
  EXPECT_TRUE(holds(pp::to_json(catalogs), R"("announced":false)") && holds(pp::to_text(catalogs), "host_summary"));
}

TEST(Released, BundledReports) {
  const std::vector<std::string_view> names = pp::bundled_reports();
  EXPECT_GE(names.size(), 9U);
  EXPECT_EQ(*pp::normalize("filesystem_usage_v1", R"({"mounts": []})", secret("unused")), R"({"filesystems":[]})");
  EXPECT_EQ(refusal(pp::normalize("nonsense", "{}")), "unknown_report");
  EXPECT_EQ(refusal(pp::plan("filesystem_usage_v1", "{}", pp::Secrets())), "no_plan");
  EXPECT_TRUE(pp::next_patch_step({}) == pp::PatchStep::preflight);
  EXPECT_TRUE(pp::next_patch_step({.last = pp::PatchStep::preflight}) == pp::PatchStep::install);

  const std::string overfull = stored("overfull-1.0.json");
  const pp::Audit audit = *pp::audit_result(overfull);
  EXPECT_TRUE(audit.audited == 1 && audit.findings.at(0).host == "web1");
  EXPECT_TRUE(holds(pp::to_json(audit), R"("audited":1)") && holds(pp::to_text(audit), "web1"));
  EXPECT_EQ(pp::audit_report("filesystem_usage_v1", R"({"filesystems":[]})", false)->audited, 1U);
  const pp::AuditedVerification both = pp::with_audit({.consistent = true}, overfull);
  EXPECT_TRUE(holds(pp::to_json(both), R"("audited":1)") && holds(pp::to_text(both), "web1"));
}

}  // namespace
}  // namespace compat
