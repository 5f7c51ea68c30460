#pragma once

#include <playproof/result.hpp>

#include <functional>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "launch/arguments.hpp"
#include "launch/configuration.hpp"
#include "launch/password_pipe.hpp"
#include "process/process.hpp"

namespace playproof::launching {

/// Asks once for each password that Ansible would prompt for, and hands it to every program that needs it.
class Passwords {
 public:
  using Ask = std::function<std::optional<std::string>(std::string_view prompt)>;

  /// `scratch` is a private folder that outlives this object.
  Passwords(Arguments arguments, std::string scratch);

  /// Whether the arguments name a vault password that could be given only once: a prompt or a pipe.
  static bool needed_for_listing(const Arguments& arguments);

  /// Prompts in Ansible's own words and order.
  Result<Done> gather(const Configuration& configuration, const Ask& ask);

  bool has_vault_password() const { return !vault_sources_.empty(); }
  std::vector<std::string> values() const;

  /// Appends the user's options, with pipes in place of the prompts that were answered.
  void add_options(process::Program& program);

  /// Appends only the options that unlock a vault.
  void add_vault_options(process::Program& program);

 private:
  /// One source of a vault password, of the configuration or the arguments.
  struct VaultSource {
    std::string label;
    std::string source;
    std::optional<std::string> password;  ///< Present when it was asked for or read from a pipe.
  };

  Result<Done> gather_login(const Configuration& configuration, const Ask& ask);
  Result<Done> gather_vault(const Configuration& configuration, const Ask& ask);
  std::string pipe_for(const std::string& password);
  std::string file_for(const std::string& password);

  Arguments arguments_;
  std::string scratch_;
  std::optional<std::string> connection_password_;
  std::optional<std::string> become_password_;
  std::vector<VaultSource> vault_sources_;
  std::list<PasswordPipe> pipes_;
};

}  // namespace playproof::launching
