#include "keeper/keeper.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <filesystem>

#include "keeper/family.hpp"

namespace playproof::keeper {
namespace {

constexpr std::chrono::seconds kTimeToCleanUp{2};
/// Where orphans are not adopted, a process must be seen while its parent lives.
constexpr int kMillisecondsBetweenRounds = 250;
/// Ansible exits with 99 when it is interrupted. Above that are crashes and signals.
constexpr int kFirstAbnormalExit = 99;

std::array<int, 2> signal_pipe{-1, -1};

void note_signal(int signal) {
  const int saved = errno;
  const auto number = static_cast<char>(signal);
  [[maybe_unused]] const ssize_t sent = ::write(signal_pipe[1], &number, 1);
  errno = saved;
}

void catch_signals() {
  platform::make_pipe(signal_pipe);
  for (const int end : signal_pipe) ::fcntl(end, F_SETFL, O_NONBLOCK);
  struct sigaction action {};
  action.sa_handler = note_signal;
  action.sa_flags = SA_RESTART;
  sigset_t caught;
  sigemptyset(&caught);
  for (const int signal : {SIGCHLD, SIGINT, SIGTERM}) {
    ::sigaction(signal, &action, nullptr);
    sigaddset(&caught, signal);
  }
  ::sigprocmask(SIG_UNBLOCK, &caught, nullptr);
}

std::vector<std::string> values_of(std::string_view setting, char* const* settings) {
  std::vector<std::string> values;
  for (; *settings != nullptr; ++settings) {
    if (std::string_view(*settings).starts_with(setting)) values.emplace_back(*settings + setting.size());
  }
  return values;
}

class Keeper {
 public:
  Keeper(const Charge& charge, const std::string& scratch, std::vector<std::string> leftovers)
      : charge_(charge),
        leftovers_(std::move(leftovers)),
        family_({::getpid()},
                [scratch](const platform::Process& process) { return is_ssh_master_in(process, scratch); }) {}

  /// Returns once the program has ended, by itself or on request, and what must not outlive it has too.
  int see_through() {
    while (reap(), !exit_code_ && !stop_) {
      if (!adopts_orphans_) family_.members();
      wait(adopts_orphans_ ? -1 : kMillisecondsBetweenRounds);
    }
    wait(0);
    if (!exit_code_) interrupt();
    const bool ended_normally = !stop_ && !signalled_ && exit_code_ < kFirstAbnormalExit;
    if (adopts_orphans_ && childless_) return exit_code_.value_or(128 + SIGKILL);
    if (ended_normally && !leftovers_.empty()) {
      family_.branches([this](const platform::Process& process) { return is_leftover(process); }).end();
    } else {
      family_.end();
    }
    reap();
    return exit_code_.value_or(128 + SIGKILL);
  }

 private:
  bool is_leftover(const platform::Process& process) const {
    return std::any_of(leftovers_.begin(), leftovers_.end(),
                       [&](const std::string& text) { return process.command.find(text) != std::string::npos; });
  }

  void interrupt() {
    family_.interrupt(stop_ == Stop::already_interrupted ? std::optional(charge_.callers_group) : std::nullopt);
    const auto deadline = std::chrono::steady_clock::now() + kTimeToCleanUp;
    while (reap(), !exit_code_ && std::chrono::steady_clock::now() < deadline) wait(kMillisecondsBetweenRounds);
  }

  /// Until a child ends, a signal comes, or we are asked to stop.
  void wait(int milliseconds) {
    std::array<pollfd, 2> watched{{{stop_ ? -1 : kStops, POLLIN, 0}, {signal_pipe[0], POLLIN, 0}}};
    ::poll(watched.data(), watched.size(), milliseconds);
    if (Stop stop{}; watched[0].revents != 0) stop_ = ::read(kStops, &stop, sizeof stop) > 0 ? stop : Stop::interrupt;
    for (char signal = 0; ::read(signal_pipe[0], &signal, 1) > 0;) {
      if (signal == SIGCHLD) continue;
      signalled_ = true;
      if (!exit_code_) ::kill(charge_.program, signal);
    }
  }

  void reap() {
    int status = 0;
    pid_t ended = 0;
    while ((ended = ::waitpid(-1, &status, WNOHANG)) > 0) {
      if (ended == charge_.program) exit_code_ = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    }
    childless_ = ended < 0;
  }

  Charge charge_;
  std::vector<std::string> leftovers_;
  Family family_;
  bool adopts_orphans_ = platform::adopt_orphans();
  std::optional<Stop> stop_;
  std::optional<int> exit_code_;
  bool signalled_ = false;
  bool childless_ = false;
};

}  // namespace

void keep(const Charge& charge, char* const* settings) {
  catch_signals();
  const std::vector<std::string> named = values_of(kScratchSetting, settings);
  const std::string scratch = named.empty() ? "" : named.front();
  const Report report{Report::Kind::ended,
                      Keeper(charge, scratch, values_of(kLeftoverSetting, settings)).see_through()};
  [[maybe_unused]] const ssize_t sent = ::write(kReports, &report, sizeof report);
  if (std::error_code ignored; !scratch.empty() && ::getppid() != charge.caller)
    std::filesystem::remove_all(scratch, ignored);
  ::_exit(0);
}

}  // namespace playproof::keeper
