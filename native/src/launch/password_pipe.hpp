#pragma once

#include <string>
#include <thread>

namespace playproof::launching {

/// A named pipe that gives a password to its first reader and is then gone. Ansible takes it for a password file, and
/// the password is never on a disk, in an argument or in the environment.
class PasswordPipe {
 public:
  /// Where the pipe cannot be made, Ansible finds no password file and says so.
  PasswordPipe(std::string path, std::string password);
  PasswordPipe(const PasswordPipe&) = delete;
  PasswordPipe& operator=(const PasswordPipe&) = delete;
  ~PasswordPipe();

 private:
  std::string path_;
  std::thread feeder_;
};

}  // namespace playproof::launching
