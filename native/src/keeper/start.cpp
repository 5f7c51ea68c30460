// All of this is async-signal-safe.
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>

#include "keeper/keeper.hpp"
#include "keeper/platform.hpp"

namespace playproof::keeper {
namespace {

void send_report(int pipe, Report report) {
  [[maybe_unused]] const ssize_t sent = ::write(pipe, &report, sizeof report);
}

/// Every source is first moved out of the way, since one may have the number that another is to get.
template <std::size_t Size>
bool redirect(std::array<Redirection, Size> redirections, int first_free) {
  for (Redirection& each : redirections) {
    if (each.from >= 0) each.from = ::fcntl(each.from, F_DUPFD_CLOEXEC, first_free);
  }
  return std::all_of(redirections.begin(), redirections.end(),
                     [](const Redirection& each) { return each.from < 0 || ::dup2(each.from, each.to) >= 0; });
}

[[noreturn]] void become_program(const Orders& orders) {
  platform::die_with_parent();
  int first_free = 0;
  for (const Redirection& each : orders.redirections) first_free = std::max(first_free, each.to + 1);
  const int reports = ::fcntl(orders.reports, F_DUPFD_CLOEXEC, first_free);
  if (orders.own_session) ::setsid();
  for (const int signal : {SIGINT, SIGTERM, SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  if (reports >= 0 && redirect(orders.redirections, first_free) &&
      (*orders.folder == '\0' || ::chdir(orders.folder) == 0)) {
    ::execve(orders.program, orders.arguments, orders.environment);
  }
  send_report(reports < 0 ? orders.reports : reports, {.kind = Report::Kind::not_started});
  ::_exit(127);
}

/// A fork shares the caller's memory, and would come to hold a copy of all that the caller changes or frees.
void shed_callers_memory(const Orders& orders, const Charge& charge) {
  std::array<std::array<char, 16>, 3> numbers{};
  auto* number = numbers.data();
  for (const int value : {charge.program, charge.caller, charge.callers_group}) {
    std::to_chars(number->data(), number->data() + number->size() - 1, value);
    ++number;
  }
  const std::array<char*, 5> arguments{const_cast<char*>(orders.keeper_program), numbers[0].data(), numbers[1].data(),
                                       numbers[2].data(), nullptr};
  ::execve(orders.keeper_program, arguments.data(), orders.settings);
}

}  // namespace

void start(const Orders& orders) {
  Charge charge{.caller = ::getppid(), .callers_group = ::getpgrp()};
  platform::adopt_orphans();
  std::signal(SIGCHLD, SIG_DFL);
  charge.program = ::fork();
  if (charge.program == 0) become_program(orders);
  send_report(orders.reports, {charge.program < 0 ? Report::Kind::not_started : Report::Kind::forked, charge.program});
  if (charge.program < 0) ::_exit(1);

  // A kill of the caller's group must not take the keeper with it.
  ::setpgid(0, 0);
  // Our copies of the caller's pipes would keep their readers waiting.
  redirect(std::array<Redirection, 2>{{{orders.stops, kStops}, {orders.reports, kReports}}}, kReports + 1);
  platform::close_descriptors_from(kReports + 1);
  shed_callers_memory(orders, charge);
  // A program that was deployed without the keeper's file. This allocates, which C libraries allow after a fork.
  keep(charge, orders.settings);
}

}  // namespace playproof::keeper
