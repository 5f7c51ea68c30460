#include "process/process.hpp"

#include <playproof/limits.hpp>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>

#include "files/files.hpp"
#include "posix/descriptor.hpp"
#include "process/keeper.hpp"

namespace playproof::process {
namespace {

using OnBytes = std::function<void(std::string_view)>;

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

/// A program under its keeper. Going out of scope stops it.
class Kept {
 public:
  explicit Kept(const Program& program) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) return;
    pipe_ = posix::Descriptor(ends[0]);
    const posix::Descriptor far_pipe(ends[1]);
    ::fcntl(pipe_.get(), F_SETFL, O_NONBLOCK);
    if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) return;
    line_ = posix::Descriptor(ends[0]);
    const posix::Descriptor far_line(ends[1]);
    fork_keeper(program, far_pipe.get(), far_line.get());
  }
  Kept(const Kept&) = delete;
  Kept& operator=(const Kept&) = delete;
  ~Kept() {
    line_.close();
    pipe_.close();
    wait_for_keeper();
  }

  Ending follow(const Patience& patience, const OnBytes& on_bytes) {
    if (keeper_ < 0) return {};
    const int cancellation = patience.cancellation != nullptr ? patience.cancellation->descriptor() : -1;
    bool stopped = false;
    // The keeper's report ends the wait. The end of the pipe could be put off by any process that holds it.
    for (bool reported = false; !reported;) {
      std::array<pollfd, 3> watched{
          {{line_.get(), POLLIN, 0}, {pipe_.get(), POLLIN, 0}, {stopped ? -1 : cancellation, POLLIN, 0}}};
      ::poll(watched.data(), watched.size(), stopped ? -1 : milliseconds_left(patience));
      reported = watched[0].revents != 0;
      if (watched[1].revents != 0) read_pipe(on_bytes);
      if (!stopped && !reported && patience.exhausted()) {
        stopped = true;
        ask_to_stop(patience);
      }
    }
    for (std::size_t blocks = 0; blocks < kMaxBlocksInPipe && read_pipe(on_bytes);) ++blocks;
    const KeeperReport report = read_report();
    return {.started = report.started, .stopped = stopped || patience.cancelled(), .exit_code = report.exit_code};
  }

 private:
  static constexpr std::size_t kBlockBytes = 1 << 16;
  static constexpr std::size_t kMaxBlocksInPipe = 256;

  void fork_keeper(const Program& program, int far_pipe, int far_line) {
    std::vector<char*> arguments = pointers_to(program.arguments);
    arguments.insert(arguments.begin(), const_cast<char*>(program.path.c_str()));
    const std::vector<char*> environment = pointers_to(program.environment);
    const KeeperOrders orders{.program = program.path.c_str(),
                              .arguments = arguments.data(),
                              .environment = environment.data(),
                              .detached = program.detached,
                              .output_to_error = program.output_to_error,
                              .pipe = far_pipe,
                              .pipe_number = program.pipe_number,
                              .line = far_line,
                              .scratch = program.scratch.empty() ? nullptr : program.scratch.c_str()};
    // The caller's signal handlers must never run in the keeper.
    sigset_t all;
    sigset_t before;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &before);
    keeper_ = ::fork();
    if (keeper_ == 0) keep(orders);
    ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
  }

  /// Whether there was anything to read.
  bool read_pipe(const OnBytes& on_bytes) {
    if (!pipe_) return false;
    std::array<char, kBlockBytes> block;
    const ssize_t count = ::read(pipe_.get(), block.data(), block.size());
    if (count == 0) pipe_.close();
    if (count > 0) on_bytes({block.data(), static_cast<std::size_t>(count)});
    return count > 0;
  }

  void ask_to_stop(const Patience& patience) {
    const bool by_terminal = patience.cancelled() && patience.cancellation->origin() == Cancellation::Origin::terminal;
    const Stop stop = by_terminal ? Stop::already_interrupted : Stop::interrupt;
    ::send(line_.get(), &stop, sizeof stop, MSG_NOSIGNAL);
  }

  KeeperReport read_report() {
    KeeperReport report{};
    ssize_t count = 0;
    // A keeper that ends with our request unread resets the line, and its report comes after that error.
    do {
      count = ::recv(line_.get(), &report, sizeof report, 0);
    } while (count < 0 && (errno == EINTR || errno == ECONNRESET));
    // Without a report the keeper was killed, and the program with it.
    return count == sizeof report ? report : KeeperReport{.started = true, .exit_code = 128 + SIGKILL};
  }

  void wait_for_keeper() const {
    while (keeper_ > 0 && ::waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  posix::Descriptor pipe_;
  posix::Descriptor line_;
  pid_t keeper_ = -1;
};

}  // namespace

Ending run(const Program& program, const Patience& patience, const OnBytes& on_bytes) {
  if (patience.exhausted()) return {.stopped = true};
  return Kept(program).follow(patience, on_bytes);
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
  while (true) {
    const std::size_t colon = search_path.find(':');
    const std::string path = files::join(search_path.substr(0, colon), name);
    std::error_code error;
    if (os::kind_of(path) == os::Kind::file && ::access(path.c_str(), X_OK) == 0) {
      return std::filesystem::absolute(path, error).string();
    }
    if (colon == std::string_view::npos) return std::nullopt;
    search_path.remove_prefix(colon + 1);
  }
}

}  // namespace playproof::process
