#include "process/process.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <future>
#include <sstream>

#include "keeper/platform.hpp"
#include "posix/descriptor.hpp"

namespace playproof::process {
namespace {

Program shell(const std::string& script) { return {"/bin/sh", {"-c", script}, {"PATH=/usr/bin:/bin"}}; }

using namespace std::chrono_literals;

bool is_alive(const std::string& id) {
  const std::vector<platform::Process> all = platform::list_processes();
  return std::any_of(all.begin(), all.end(), [&](const platform::Process& each) { return each.id == std::stoi(id); });
}

bool ends_soon(const std::string& id) {
  const auto deadline = std::chrono::steady_clock::now() + 30s;
  while (is_alive(id) && std::chrono::steady_clock::now() < deadline) std::this_thread::sleep_for(20ms);
  return !is_alive(id);
}

/// The plain POSIX version knows only the processes that it has seen under their parents.
std::string linger() { return platform::own_program() ? "" : "sleep 1.5; "; }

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
  const Captured captured = capture(shell("trap '' INT TERM; setsid sleep 600 & " + linger() + "echo $!"), {});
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

TEST(Process, ADeadlineDoesNotWaitForTheReader) {
  bool ended_meanwhile = false;
  const Ending ending = run(shell("echo $$; exec sleep 600"), {.deadline = std::chrono::steady_clock::now() + 1s},
                            [&](std::string_view id) { ended_meanwhile = ends_soon(std::string(id)); });
  EXPECT_TRUE(ended_meanwhile);
  EXPECT_TRUE(ending.stopped);
}

TEST(Process, CancellationDoesNotWaitForTheReader) {
  Cancellation cancellation;
  bool ended_meanwhile = false;
  run(shell("echo $$; exec sleep 600"), {.cancellation = &cancellation}, [&](std::string_view id) {
    cancellation.request();
    ended_meanwhile = ends_soon(std::string(id));
  });
  EXPECT_TRUE(ended_meanwhile);
}

TEST(Process, TheKeeperHoldsNoCopyOfOurMemory) {
  const std::string heap(128 << 20, 'x');
  const Captured kibibytes = capture(shell("for i in $(seq 200); do ps -o args= -p $PPID | grep -q playproof-keep && "
                                           "break; sleep 0.01; done; ps -o rss= -p $PPID"),
                                     {});
  EXPECT_LT(std::stoul(kibibytes.output), heap.size() / 1'024 / 2);
}

TEST(Process, WhenTheKeeperIsKilledNothingGoesOn) {
  std::string keeper;
  std::string worker;
  const std::string script =
      "setsid sleep 600 & until ps -o args= -p $PPID | grep -q playproof-keep; do sleep 0.01; "
      "done; echo $PPID $!; wait";
  const Ending ending =
      run(shell(script), {.deadline = std::chrono::steady_clock::now() + 60s}, [&](std::string_view ids) {
        std::istringstream(std::string(ids)) >> keeper >> worker;
        ::kill(std::stoi(keeper), SIGKILL);
      });
  EXPECT_EQ(ending.exit_code, 137);
  EXPECT_FALSE(is_alive(worker));
}

TEST(Process, ANormalEndingSparesAllButTheProgramsOwnLeftovers) {
  for (const bool normal : {true, false}) {
    Program program = shell(
        "sleep 601 & own=$!; setsid sleep 602 & until [ $(ps -o args= -p $own,$! | grep -c ^sleep) "
        "= 2 ]; do :; done; " +
        linger() + "echo $own $!; exit " + (normal ? "2" : "99"));
    program.leftovers = {"sleep 601"};
    std::string own;
    std::string detached;
    std::istringstream(capture(program, {}).output) >> own >> detached;
    EXPECT_FALSE(is_alive(own));
    ASSERT_EQ(is_alive(detached), normal);
    if (normal) ::kill(std::stoi(detached), SIGKILL);
  }
}

TEST(Process, HasItsOwnFolderInputAndConsole) {
  for (const bool blocking : {true, false}) {
    std::array<int, 2> ends{};
    ASSERT_TRUE(platform::make_pipe(ends));
    const posix::Descriptor input(ends[0]);
    posix::write_all(posix::Descriptor(ends[1]).get(), "typed\n");
    if (!blocking) ::fcntl(input.get(), F_SETFL, O_NONBLOCK);
    std::string console;
    Program program = shell("pwd; cat; echo complaint >&2");
    program.folder = "/";
    program.pipe_number = 9;
    program.input = input.get();
    program.on_console = [&](std::string_view bytes) { console += bytes; };
    EXPECT_EQ(run(program, {}, [](std::string_view) {}).error_output, "complaint\n");
    console.erase(console.find("complaint\n"), std::string_view("complaint\n").size());
    EXPECT_EQ(console, blocking ? "/\ntyped\n" : "/\n");
  }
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
                              shell("sleep 600 & " + linger() + "sleep 0." + number + "; printf " + number),
                              Patience{}));
  }
  for (int index = 0; index < 16; ++index) EXPECT_EQ(runs[index].get().output, std::to_string(index));
}

}  // namespace
}  // namespace playproof::process
