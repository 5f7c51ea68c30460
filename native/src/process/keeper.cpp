#include "process/keeper.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <optional>

#include "process/descendants.hpp"

namespace playproof::process {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds kTimeToCleanUp{2'000};
constexpr milliseconds kTimeToTerminate{500};
constexpr milliseconds kTimeToDie{100};
constexpr milliseconds kLookAgain{10};
constexpr int kLine = 0;         // Where the keeper moves its line, to close every other descriptor.
constexpr int kKillRounds = 20;  // Another user's process, as under sudo, never dies.

int exit_code_of(int wait_status) {
  return WIFSIGNALED(wait_status) ? 128 + WTERMSIG(wait_status) : WEXITSTATUS(wait_status);
}

void send_report(int line, KeeperReport report) { ::send(line, &report, sizeof report, MSG_NOSIGNAL); }

[[noreturn]] void become_program(const KeeperOrders& orders) {
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  const int line = ::fcntl(orders.line, F_DUPFD_CLOEXEC, orders.pipe_number + 1);
  if (orders.detached) {
    ::setsid();
    const int nothing = ::open("/dev/null", O_RDWR | O_CLOEXEC);
    ::dup2(nothing, STDIN_FILENO);
    ::dup2(nothing, STDERR_FILENO);
  }
  if (orders.output_to_error) ::dup2(STDERR_FILENO, STDOUT_FILENO);
  for (const int signal : {SIGINT, SIGTERM, SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_DFL);
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  if (::dup2(orders.pipe, orders.pipe_number) >= 0 && ::fcntl(orders.pipe_number, F_SETFD, 0) == 0) {
    ::execve(orders.program, orders.arguments, orders.environment);
  }
  send_report(line < 0 ? orders.line : line, {.started = false});
  ::_exit(127);
}

class Keeper {
 public:
  Keeper(pid_t program, int line) : program_(program), group_(::getpgrp()) {
    // A kill of the caller's group must not take the keeper with it.
    ::setpgid(0, 0);
    // Our copies of the caller's pipes would keep their readers waiting.
    ::dup2(line, kLine);
    ::closefrom(kLine + 1);
    sigset_t watched;
    ::sigemptyset(&watched);
    for (const int signal : {SIGCHLD, SIGINT, SIGTERM}) ::sigaddset(&watched, signal);
    signals_ = ::signalfd(-1, &watched, SFD_NONBLOCK);
  }

  /// Returns once the program has ended, by itself or on request, and everything that it started has too.
  int see_through() {
    if (const std::optional<Stop> stop = wait_for_end_or_stop()) {
      signal_descendants(SIGINT, stop == Stop::already_interrupted ? std::optional(group_) : std::nullopt);
      wait_until([this] { return exit_code_.has_value(); }, kTimeToCleanUp);
    }
    end_descendants(SIGTERM, kTimeToTerminate);
    for (int round = 0; round < kKillRounds; ++round) end_descendants(SIGKILL, kTimeToDie);
    return exit_code_.value_or(128 + SIGKILL);
  }

 private:
  std::optional<Stop> wait_for_end_or_stop() {
    for (reap(); !exit_code_; reap()) {
      std::array<pollfd, 2> watched{{{kLine, POLLIN, 0}, {signals_, POLLIN, 0}}};
      ::poll(watched.data(), watched.size(), -1);
      Stop stop = Stop::interrupt;
      if (watched[0].revents != 0 && ::recv(kLine, &stop, sizeof stop, 0) <= 0) return Stop::interrupt;
      if (watched[0].revents != 0) return stop;
      signalfd_siginfo signal{};
      while (::read(signals_, &signal, sizeof signal) > 0) {
        if (signal.ssi_signo != SIGCHLD) ::kill(program_, static_cast<int>(signal.ssi_signo));
      }
    }
    return std::nullopt;
  }

  void end_descendants(int signal, milliseconds patience) {
    if (alone_) return;
    signal_descendants(signal);
    wait_until([this] { return alone_; }, patience);
  }

  template <class Condition>
  void wait_until(Condition holds, milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (reap(); !holds() && std::chrono::steady_clock::now() < deadline; reap())
      ::poll(nullptr, 0, kLookAgain.count());
  }

  void reap() {
    int status = 0;
    pid_t ended = 0;
    while ((ended = ::waitpid(-1, &status, WNOHANG)) > 0) {
      if (ended == program_) exit_code_ = exit_code_of(status);
    }
    alone_ = ended < 0;
  }

  pid_t program_;
  pid_t group_;
  int signals_ = -1;
  std::optional<int> exit_code_;
  bool alone_ = false;
};

}  // namespace

void keep(const KeeperOrders& orders) {
  const pid_t caller = ::getppid();
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  ::prctl(PR_SET_NAME, "playproof-keep");
  std::signal(SIGCHLD, SIG_DFL);
  const pid_t program = ::fork();
  if (program == 0) become_program(orders);
  if (program < 0) {
    send_report(orders.line, {.started = false});
    ::_exit(1);
  }
  send_report(kLine, {.started = true, .exit_code = Keeper(program, orders.line).see_through()});
  if (orders.scratch != nullptr && ::getppid() != caller) ::rmdir(orders.scratch);
  ::_exit(0);
}

}  // namespace playproof::process
