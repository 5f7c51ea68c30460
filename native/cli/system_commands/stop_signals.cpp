#include "system_commands/stop_signals.hpp"

#include <atomic>
#include <cerrno>

#include "keeper/platform.hpp"

namespace playproof::cli {
namespace {

std::atomic<Cancellation*> signalled_cancellation = nullptr;

void on_stop_signal(int signal, siginfo_t* details, void* /*context*/) {
  const int saved = errno;
  const bool typed = signal == SIGINT && platform::was_typed(*details);
  signalled_cancellation.load()->request(typed ? Cancellation::Origin::terminal : Cancellation::Origin::program);
  errno = saved;
}

}  // namespace

StopSignals::StopSignals() {
  signalled_cancellation = &cancellation_;
  struct sigaction action {};
  action.sa_sigaction = on_stop_signal;
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGHUP}) {
    struct sigaction before {};
    ::sigaction(signal, nullptr, &before);
    if (signal == SIGHUP && before.sa_handler == SIG_IGN) continue;  // Under nohup.
    ::sigaction(signal, &action, nullptr);
    replaced_.emplace_back(signal, before);
  }
}

StopSignals::~StopSignals() {
  for (const auto& [signal, before] : replaced_) ::sigaction(signal, &before, nullptr);
}

}  // namespace playproof::cli
