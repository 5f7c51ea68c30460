#include "process/process.hpp"

#include <playproof/limits.hpp>

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <future>
#include <random>

#include "base/text.hpp"
#include "files/files.hpp"
#include "keeper/family.hpp"
#include "posix/blocked_signals.hpp"
#include "posix/installation.hpp"
#include "process/environment.hpp"
#include "process/streams.hpp"

namespace playproof::process {
namespace {

/// The list that `execve` takes. It points into `words`.
std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

/// For `poll`.
int milliseconds_left(const Patience& patience) {
  constexpr std::chrono::milliseconds kLongest = std::chrono::hours(1);
  if (!patience.deadline) return -1;
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(*patience.deadline - std::chrono::steady_clock::now());
  return static_cast<int>(std::clamp(left, std::chrono::milliseconds::zero(), kLongest).count());
}

/// A variable that only this program and what it starts have.
std::string new_mark() {
  std::random_device random;
  return text::concat({"PLAYPROOF_RUN_", std::to_string(random()), "_", std::to_string(random()), "=1"});
}

std::vector<std::string> keeper_settings(const Program& program) {
  std::vector<std::string> settings = current_environment();
  std::erase_if(settings, [](const std::string& setting) { return setting.starts_with("PLAYPROOF_KEEP_"); });
  settings.push_back(text::concat({keeper::kScratchSetting, program.scratch}));
  for (const std::string& text : program.leftovers) settings.push_back(text::concat({keeper::kLeftoverSetting, text}));
  return settings;
}

/// A program under its keeper. Going out of scope stops it.
class Kept {
 public:
  Kept(const Program& program, const Streams& streams) : scratch_(program.scratch) {
    std::array<int, 2> stops{-1, -1};
    std::array<int, 2> reports{-1, -1};
    const bool opened = platform::make_pipe(stops) && platform::make_pipe(reports);
    const posix::Descriptor keepers_stops(stops[0]);
    const posix::Descriptor keepers_reports(reports[1]);
    stops_ = posix::Descriptor(stops[1]);
    reports_ = posix::Descriptor(reports[0]);
    if (opened && streams.opened()) fork_keeper(program, streams, stops[0], reports[1]);
  }
  Kept(const Kept&) = delete;
  Kept& operator=(const Kept&) = delete;
  ~Kept() {
    stops_.close();
    while (keeper_ > 0 && ::waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  /// Waits for the end, and asks for it when patience runs out or `abandoned` is requested. Signals must be blocked.
  Ending watch(const Patience& patience, const Cancellation& abandoned) {
    Ending ending{.started = keeper_ > 0};
    const int cancellation = patience.cancellation != nullptr ? patience.cancellation->descriptor() : -1;
    for (bool ended = !ending.started; !ended;) {
      std::array<pollfd, 3> watched{
          {{reports_.get(), POLLIN, 0}, {cancellation, POLLIN, 0}, {abandoned.descriptor(), POLLIN, 0}}};
      ::poll(watched.data(), ending.stopped ? 1 : watched.size(), ending.stopped ? -1 : milliseconds_left(patience));
      if (watched[0].revents != 0) {
        ended = read_report(ending);
      } else if (!ending.stopped && (patience.exhausted() || abandoned.requested())) {
        ending.stopped = true;
        ask_to_stop(patience);
      }
    }
    ending.stopped = ending.stopped || patience.cancelled();
    return ending;
  }

 private:
  void fork_keeper(const Program& program, const Streams& streams, int stops, int reports) {
    std::vector<char*> arguments = pointers_to(program.arguments);
    arguments.insert(arguments.begin(), const_cast<char*>(program.path.c_str()));
    std::vector<char*> environment = pointers_to(program.environment);
    environment.insert(environment.begin(), mark_.data());
    const std::string keeper_program = posix::keeper_program();
    const std::vector<std::string> settings = keeper_settings(program);
    const std::vector<char*> setting_pointers = pointers_to(settings);
    const keeper::Orders orders{.program = program.path.c_str(),
                                .arguments = arguments.data(),
                                .environment = environment.data(),
                                .folder = program.folder.c_str(),
                                .own_session = program.detached,
                                .redirections = streams.redirections(),
                                .stops = stops,
                                .reports = reports,
                                .keeper_program = keeper_program.c_str(),
                                .settings = setting_pointers.data()};
    const posix::BlockedSignals blocked;
    keeper_ = ::fork();
    if (keeper_ == 0) keeper::start(orders);
  }

  void ask_to_stop(const Patience& patience) {
    const bool by_terminal = patience.cancelled() && patience.cancellation->origin() == Cancellation::Origin::terminal;
    const auto stop = static_cast<char>(by_terminal ? keeper::Stop::already_interrupted : keeper::Stop::interrupt);
    posix::write_all(stops_.get(), {&stop, 1});
  }

  /// Whether it was the last.
  bool read_report(Ending& ending) {
    keeper::Report report{};
    if (::read(reports_.get(), &report, sizeof report) != sizeof report) {
      end_without_keeper();
      report = {keeper::Report::Kind::ended, 128 + SIGKILL};
    }
    if (report.kind == keeper::Report::Kind::forked) program_ = report.number;
    if (report.kind == keeper::Report::Kind::not_started) ending.started = false;
    if (report.kind == keeper::Report::Kind::ended) ending.exit_code = report.number;
    return report.kind == keeper::Report::Kind::ended;
  }

  /// The keeper was killed, so the program's processes have other parents now.
  void end_without_keeper() const {
    keeper::Family(program_ ? std::set{*program_} : std::set<pid_t>{}, [this](const platform::Process& process) {
      return keeper::is_ssh_master_in(process, scratch_) || platform::was_started_with(process.id, mark_);
    }).end();
  }

  std::string scratch_;
  std::string mark_ = new_mark();
  posix::Descriptor stops_;
  posix::Descriptor reports_;
  pid_t keeper_ = -1;
  std::optional<pid_t> program_;
};

}  // namespace

Ending run(const Program& program, const Patience& patience, const OnBytes& on_bytes) {
  if (patience.exhausted()) return {.stopped = true};
  Cancellation abandoned;
  Cancellation done;
  if (abandoned.descriptor() < 0 || done.descriptor() < 0) return {};
  Streams streams(program, on_bytes);
  Kept kept(program, streams);
  // This thread may be held up by the caller's callbacks, so another keeps the time.
  std::future<Ending> watcher = [&] {
    const posix::BlockedSignals blocked;
    return std::async(std::launch::async, [&] {
      const std::shared_ptr<void> at_exit(nullptr, [&done](void*) { done.request(); });
      return kept.watch(patience, abandoned);
    });
  }();
  try {
    streams.pass_on(done.descriptor(), patience);
  } catch (...) {
    abandoned.request();
    throw;
  }
  Ending ending = watcher.get();
  ending.error_output = streams.error_output();
  return ending;
}

Captured capture(Program program, const Patience& patience) {
  program.detached = true;
  Captured captured;
  captured.ending = run(program, patience, [&](std::string_view bytes) {
    if (captured.output.size() < limits::kInputBytes) captured.output += bytes;
  });
  return captured;
}

std::optional<std::string> find_program(std::string_view name, std::string_view search_path) {
  for (const std::string_view folder : split(search_path, ':')) {
    const std::string path = files::join(folder, name);
    std::error_code error;
    if (os::kind_of(path) == os::Kind::file && ::access(path.c_str(), X_OK) == 0) {
      return std::filesystem::absolute(path, error).string();
    }
  }
  return std::nullopt;
}

}  // namespace playproof::process
