#include "process/streams.hpp"

#include <fcntl.h>
#include <poll.h>

#include <climits>

#include "keeper/platform.hpp"

namespace playproof::process {
namespace {

constexpr std::size_t kBlockBytes = 1 << 16;
constexpr int kMostBlocksInPipe = 256;
constexpr std::size_t kErrorBytesKept = 16 << 10;

/// Ansible refuses to start on a stream that does not block. The flag is shared with all who have the stream open, so
/// it is not ours to clear.
bool blocks(int descriptor) {
  const int flags = ::fcntl(descriptor, F_GETFL);
  return flags >= 0 && (flags & O_NONBLOCK) == 0;
}

}  // namespace

Streams::Streams(const Program& program, const OnBytes& on_bytes) {
  auto& [input, output, error, pipe] = redirections_;
  input = {blocking_input(program.detached ? -1 : program.input), STDIN_FILENO};
  output = {-1, STDOUT_FILENO};
  error = {input.from, STDERR_FILENO};
  if (!program.detached) {
    const int ours = program.output_to_error ? STDERR_FILENO : STDOUT_FILENO;
    const os::Stream stream = program.output_to_error ? os::Stream::error : os::Stream::output;
    if (program.pipe_number != STDOUT_FILENO)
      output.from = blocks(ours) && !program.on_console ? ours : pipe_to(console(program, stream));
    error.from = pipe_to([this, show = console(program, os::Stream::error)](std::string_view bytes) {
      error_output_ += bytes;
      if (error_output_.size() > kErrorBytesKept) error_output_.erase(0, error_output_.size() - kErrorBytesKept);
      show(bytes);
    });
  }
  pipe = {pipe_to(on_bytes), program.pipe_number};
}

int Streams::keep_open(int descriptor) {
  opened_ = opened_ && descriptor >= 0;
  return programs_ends_.emplace_back(descriptor).get();
}

/// A terminal can be opened afresh. Ansible prompts on nothing else, so any other is replaced by an empty one.
int Streams::blocking_input(int ours) {
  if (blocks(ours)) return ours;
  constexpr int kFlags = O_RDWR | O_NOCTTY | O_CLOEXEC;
  std::array<char, PATH_MAX> name{};
  const int terminal = ::ttyname_r(ours, name.data(), name.size()) == 0 ? ::open(name.data(), kFlags) : -1;
  return keep_open(terminal >= 0 ? terminal : ::open("/dev/null", kFlags));
}

int Streams::pipe_to(OnBytes take) {
  std::array<int, 2> ends{-1, -1};
  if (platform::make_pipe(ends)) ::fcntl(ends[0], F_SETFL, O_NONBLOCK);
  sources_.push_back({posix::Descriptor(ends[0]), std::move(take)});
  return keep_open(ends[1]);
}

OnBytes Streams::console(const Program& program, os::Stream stream) {
  if (program.on_console) return [&program](std::string_view bytes) { program.on_console(bytes); };
  return [outbox = &outboxes_.emplace_back(stream)](std::string_view bytes) { outbox->post(bytes); };
}

bool Streams::Source::read() {
  if (!pipe) return false;
  std::array<char, kBlockBytes> block;
  const ssize_t count = ::read(pipe.get(), block.data(), block.size());
  if (count == 0) pipe.close();
  if (count > 0) take({block.data(), static_cast<std::size_t>(count)});
  return count > 0;
}

void Streams::pass_on(int done, const Patience& patience) {
  programs_ends_.clear();
  for (std::vector<pollfd> watched; watched.empty() || watched.back().revents == 0;) {
    watched.clear();
    for (const Source& source : sources_) watched.push_back({source.pipe.get(), POLLIN, 0});
    watched.push_back({done, POLLIN, 0});
    ::poll(watched.data(), static_cast<nfds_t>(watched.size()), -1);
    for (Source& source : sources_) source.read();
  }
  for (Source& source : sources_) {
    for (int count = 0; count < kMostBlocksInPipe && source.read();) ++count;
  }
  for (Outbox& outbox : outboxes_) outbox.flush(patience);
}

}  // namespace playproof::process
