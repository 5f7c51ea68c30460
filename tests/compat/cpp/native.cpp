// playproof::native and playproof::awx, as 0.1.0's headers describe them. The launcher starts the real Ansible.
#include <playproof/awx.hpp>
#include <playproof/native.hpp>

#include "stored.hpp"

namespace compat {
namespace {

pp::PreparedPlaybook prepared_summary() {
  return *pp::prepare(*pp::CatalogFile::load(path_of("project/catalog.yml")), "host_summary");
}

TEST(Released, CatalogFiles) {
  const pp::CatalogFile bundled = *pp::CatalogFile::load(pp::bundled_folder() + "/catalog.yml");
  EXPECT_TRUE(bundled.catalog.find("filesystem_usage") && pp::default_catalog_path().ends_with("catalog.yml"));
  const pp::PreparedPlaybook prepared = prepared_summary();
  EXPECT_TRUE(prepared.playbook->ends_with("site.yml") && holds(pp::to_json(prepared), R"("uncovered":[])"));
  EXPECT_TRUE(pp::check_revision(prepared.run, prepared.run.revision));
  const pp::PreparedPlaybook other = *pp::prepare(bundled, "filesystem_usage", path_of("project/site.yml"));
  EXPECT_EQ(refusal(pp::check_revision(prepared.run, other.run.revision)), "stale_revision");
}

TEST(Released, Launch) {
  Names tasks;
  const pp::Cancellation never;
  const pp::LaunchOptions options = {
      .ansible_arguments = {"-i", path_of("project/inventory.ini")},
      .targets = "web1",
      .secrets = {"not-in-any-report"},
      .meta = {{"job", "7"}},
      .record = true,
      .timeout = std::chrono::minutes(10),
      .cancellation = &never,
      .ask_password = [](std::string_view) -> std::optional<std::string> { return std::nullopt; },
      .on_warning = [](const pp::Diagnostic& warning) { ADD_FAILURE() << warning.help; },
      .on_progress =
          [&](const pp::ProgressEvent& event) {
            if (event.kind == pp::ProgressKind::task_started) tasks.push_back(event.task.value());
          },
      .console_to_error = true};
  const pp::FinishedRun run = *pp::launch(prepared_summary(), options);
  EXPECT_TRUE(run.result.status == pp::RunStatus::succeeded && run.result.operation_result->hosts.size() == 1);
  EXPECT_TRUE(tasks == Names{"Publish"} && *pp::reconcile(stored_contract(), run.recording) == run.result);

  const pp::LaunchPlan plan = *pp::plan_launch(prepared_summary(), options);
  EXPECT_TRUE(plan.program.ends_with("ansible-playbook") && plan.channel > 2 &&
              plan.setup.fixed_targets == Names{"web1"});
  EXPECT_EQ(refusal(pp::plan_launch(prepared_summary(), {.environment = Names{"PATH=/absent"}})), "ansible_not_found");
}

TEST(Released, Cancellation) {
  pp::Cancellation cancellation;
  EXPECT_TRUE(!cancellation.requested() && cancellation.descriptor() >= 0);
  cancellation.request();
  EXPECT_TRUE(cancellation.requested() && cancellation.origin() == pp::Cancellation::Origin::program);
  EXPECT_TRUE(pp::launch(prepared_summary(), {.cancellation = &cancellation})->result.status ==
              pp::RunStatus::cancelled);
  pp::Cancellation interrupted;
  interrupted.request(pp::Cancellation::Origin::terminal);
  EXPECT_TRUE(interrupted.origin() == pp::Cancellation::Origin::terminal);
}

TEST(Released, Awx) {
  pp::Importer importer;
  const pp::AwxRequest request = {42, std::chrono::seconds(0), [](const pp::AwxProgress&) {}};
  EXPECT_EQ(refusal(pp::fetch_awx_job(pp::AwxServer{}, request, importer)), "awx_settings");
}

}  // namespace
}  // namespace compat
