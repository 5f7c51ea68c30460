#include <playproof/native.hpp>

#include <gmock/gmock.h>

#include "process/process.hpp"

namespace playproof {
namespace {

PreparedPlaybook happy_path() {
  const Result<CatalogFile> catalog = CatalogFile::load(PLAYPROOF_SCENARIOS "/catalog.yml");
  return *prepare(*catalog, "host_summary", PLAYPROOF_SCENARIOS "/happy-path/playbook.yml");
}

TEST(LaunchPlan, IsAllThatAnotherSupervisorNeeds) {
  Result<LaunchPlan> plan =
      plan_launch(happy_path(), {.ansible_arguments = {"-i", PLAYPROOF_SCENARIOS "/happy-path/inventory.ini"}});
  ASSERT_TRUE(plan) << to_text(plan.diagnostics());
  EXPECT_THAT(plan->setup.listed_plays, testing::ElementsAre(testing::ElementsAre("web1", "web2")));

  Collector collector(plan->setup);
  const process::Ending ending = process::run({.path = plan->program,
                                               .arguments = plan->arguments,
                                               .environment = plan->environment,
                                               .pipe_number = plan->channel,
                                               .detached = true},
                                              {}, [&](std::string_view bytes) { collector.feed(bytes); });
  const RunResult result = collector.finish(ending.exit_code);
  EXPECT_EQ(result.status, RunStatus::succeeded);
  ASSERT_TRUE(result.operation_result);
  EXPECT_EQ(count_statuses(*result.operation_result)[EntryStatus::available], 2U);
}

TEST(LaunchPlan, CancellationBeforeTheStartIsAResultOfLaunchAndAFailureOfThePlan) {
  Cancellation cancellation;
  cancellation.request();
  EXPECT_EQ(plan_launch(happy_path(), {.cancellation = &cancellation}).diagnostics().at(0).code, "cancelled");
  const RunResult result = launch(happy_path(), {.cancellation = &cancellation})->result;
  EXPECT_EQ(result.status, RunStatus::cancelled);
  EXPECT_EQ(result.exit_code, std::nullopt);
}

TEST(LaunchPlan, AnsibleIsLookedForInTheGivenEnvironment) {
  const Result<LaunchPlan> plan = plan_launch(happy_path(), {.environment = std::vector<std::string>{"PATH=/absent"}});
  EXPECT_EQ(plan.diagnostics().at(0).code, "ansible_not_found");
}

}  // namespace
}  // namespace playproof
