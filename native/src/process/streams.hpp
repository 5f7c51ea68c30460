#pragma once

#include <array>
#include <list>
#include <vector>

#include "keeper/keeper.hpp"
#include "posix/descriptor.hpp"
#include "process/outbox.hpp"
#include "process/process.hpp"

namespace playproof::process {

/// A program's standard streams and its pipe, and our ends of those that we read.
class Streams {
 public:
  Streams(const Program& program, const OnBytes& on_bytes);

  /// False when the system had no descriptor left.
  bool opened() const { return opened_; }
  const std::array<keeper::Redirection, 4>& redirections() const { return redirections_; }

  /// Hands over what the program writes until the descriptor `done` is readable, and then what is left. The end of a
  /// pipe is no sign: any process that holds it could put that off.
  void pass_on(int done, const Patience& patience);

  const std::string& error_output() const { return error_output_; }

 private:
  struct Source {
    posix::Descriptor pipe;
    OnBytes take;

    /// Whether there was anything to read.
    bool read();
  };

  int keep_open(int descriptor);
  int blocking_input(int ours);
  int pipe_to(OnBytes take);
  OnBytes console(const Program& program, os::Stream stream);

  std::array<keeper::Redirection, 4> redirections_;
  std::vector<posix::Descriptor> programs_ends_;
  std::vector<Source> sources_;
  std::list<Outbox> outboxes_;
  std::string error_output_;
  bool opened_ = true;
};

}  // namespace playproof::process
