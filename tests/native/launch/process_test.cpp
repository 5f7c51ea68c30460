#include "process/process.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <future>

namespace playproof::process {
namespace {

Program shell(const std::string& script) { return {"/bin/sh", {"-c", script}, {"PATH=/usr/bin:/bin"}}; }

bool is_alive(const std::string& id) { return ::kill(std::stoi(id), 0) == 0; }

TEST(Process, GivesOutputAndExitCode) {
  const Captured captured = capture(shell("head -c 300000 /dev/zero; exit 3"), {});
  EXPECT_EQ(captured.output.size(), 300'000U);
  EXPECT_EQ(captured.ending.exit_code, 3);
  EXPECT_FALSE(captured.ending.stopped);
}

TEST(Process, DeathBySignalIs128PlusItsNumber) { EXPECT_EQ(capture(shell("kill -9 $$"), {}).ending.exit_code, 137); }

TEST(Process, AProgramThatCannotBeExecutedWasNotStarted) {
  EXPECT_FALSE(capture({"/dev/null/absent"}, {}).ending.started);
  EXPECT_TRUE(capture(shell("exit 127"), {}).ending.started);
}

TEST(Process, AnOrphanInItsOwnSessionThatIgnoresSignalsIsEnded) {
  const Captured captured = capture(shell("trap '' INT TERM; setsid sleep 600 & echo $!"), {});
  EXPECT_TRUE(captured.ending.succeeded());
  EXPECT_FALSE(is_alive(captured.output));
}

TEST(Process, CancellationInterruptsBeforeItKills) {
  Cancellation cancellation;
  const Ending ending = run(shell("trap 'exit 42' INT; echo ready; while :; do sleep 0.1; done"),
                            {.cancellation = &cancellation}, [&](std::string_view) { cancellation.request(); });
  EXPECT_TRUE(ending.stopped);
  EXPECT_EQ(ending.exit_code, 42);
}

TEST(Process, NothingStartsOnceTheTimeIsUp) {
  const Ending ending = capture(shell("exit 0"), {.deadline = std::chrono::steady_clock::now()}).ending;
  EXPECT_TRUE(ending.stopped);
  EXPECT_FALSE(ending.started);
}

TEST(Process, AnExceptionFromTheCallerStillEndsTheProgram) {
  std::string id;
  const auto refuse = [&](std::string_view bytes) {
    id = bytes;
    throw std::runtime_error("refused");
  };
  EXPECT_THROW(run(shell("echo $$; exec sleep 600"), {}, refuse), std::runtime_error);
  EXPECT_FALSE(is_alive(id));
}

TEST(Process, ThreadsGetTheirOwnOutputAndLeaveOtherProgramsAlone) {
  std::vector<std::future<Captured>> runs;
  for (int index = 0; index < 16; ++index) {
    const std::string number = std::to_string(index);
    runs.push_back(std::async(std::launch::async, capture,
                              shell("sleep 600 & sleep 0." + number + "; printf " + number), Patience{}));
  }
  for (int index = 0; index < 16; ++index) EXPECT_EQ(runs[index].get().output, std::to_string(index));
}

}  // namespace
}  // namespace playproof::process
