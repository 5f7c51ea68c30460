#include <playproof/native.hpp>

#include <fcntl.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "files/files.hpp"
#include "posix/descriptor.hpp"
#include "process/process.hpp"
#include "process/scratch.hpp"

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

TEST(LaunchPlan, ABundledFolderWithoutTheCallbackIsRefused) {
  EXPECT_EQ(launch(happy_path(), {.bundled_folder = "/"}).diagnostics().at(0).code, "callback_not_found");
}

TEST(FailedResult, TellsItsDiagnostics) {
  const auto read = [] { return CatalogFile::load("/absent.yml")->folder; };
  EXPECT_THAT(read, testing::ThrowsMessage<std::bad_variant_access>(
                        testing::HasSubstr("unreadable_file: Cannot read /absent.yml")));
}

/// A project with one operation, `work`, in a folder that is not our working folder.
class LaunchInFolder : public testing::Test {
 protected:
  std::string path(const std::string& name) const { return files::join(scratch_.path(), name); }

  void write(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories(files::folder_of(path(name)));
    ASSERT_TRUE(files::write(path(name), text));
  }

  PreparedPlaybook prepared() const {
    write("catalog.yml", "operations: {work: {playbook: site.yml, result: null}}");
    write("ansible.cfg", "[defaults]\nroles_path = elsewhere\n");
    write("hosts", "only_here ansible_connection=local");
    write("site.yml", "- {hosts: all, gather_facts: false, roles: [greet]}");
    write(kTasks, "- debug: {msg: greetings}");
    return *prepare(*CatalogFile::load(path("catalog.yml")), "work", {}, scratch_.path());
  }

  LaunchOptions options() const { return {.ansible_arguments = {"-i", "hosts"}, .working_folder = scratch_.path()}; }

  static constexpr const char* kTasks = "elsewhere/greet/tasks/main.yml";

 private:
  process::Scratch scratch_ = *process::Scratch::make();
};

TEST_F(LaunchInFolder, RefusesFilesThatChangedSinceTheyWerePrepared) {
  for (const char* name : {"site.yml", kTasks}) {
    const PreparedPlaybook reviewed = prepared();
    write(name, "[]");
    EXPECT_EQ(launch(reviewed, options()).diagnostics().at(0).code, "stale_revision") << name;
    std::filesystem::remove(path(name));
    EXPECT_EQ(plan_launch(reviewed, options()).diagnostics().at(0).code, "stale_revision") << name;
  }
}

TEST_F(LaunchInFolder, SaysWhenASourceChangesDuringTheRun) {
  LaunchOptions own = options();
  own.on_console = [](std::string_view) {};
  own.on_progress = [this](const ProgressEvent&) { write(kTasks, "[]"); };
  const RunResult result = launch(prepared(), own)->result;
  EXPECT_EQ(result.revision, std::nullopt);
  EXPECT_EQ(result.diagnostics.at(0).code, "sources_changed");
}

TEST_F(LaunchInFolder, HasItsOwnFolderInputAndConsole) {
  const posix::Descriptor never_blocks(::open("/dev/null", O_RDONLY | O_NONBLOCK));
  std::string console;
  LaunchOptions own = options();
  own.standard_input = never_blocks.get();
  own.on_console = [&](std::string_view bytes) { console += bytes; };
  const PreparedPlaybook reviewed = prepared();
  const RunResult result = launch(reviewed, own)->result;
  EXPECT_EQ(result.status, RunStatus::succeeded) << console;
  EXPECT_TRUE(result.targets.hosts.contains("only_here"));
  EXPECT_EQ(result.revision, reviewed.run.revision);
  EXPECT_THAT(console, testing::HasSubstr("greetings"));
}

}  // namespace
}  // namespace playproof
