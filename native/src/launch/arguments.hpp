#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace playproof::launching {

/// The options of `ansible-playbook` that the launcher must understand. Ansible judges all of them.
enum class Flag {
  other,
  ask_become_pass,
  ask_pass,
  ask_vault_pass,
  become_method,
  check,
  extra_vars,
  inventory,
  limit,
  no_play,  ///< Ansible prints something and exits.
  vault_id,
  vault_password_file
};

struct Option {
  Flag flag = Flag::other;
  std::string value;
  std::vector<std::string> words;  ///< As the user wrote it.
};

struct Arguments {
  std::vector<Option> options;
  std::vector<std::string> playbooks;
  std::string folder = ".";  ///< Where the paths among them start.

  /// Reads them as Python's argparse does, with abbreviations and clusters such as `-bK`.
  static Arguments parse(const std::vector<std::string>& words);

  /// A path that Ansible is given, as this process finds it. It is never `-`.
  std::string path_to(std::string_view given) const;

  /// `own`, if there is one, and then the playbooks here. Naming it again must not run it twice.
  std::vector<std::string> playbooks_after(const std::optional<std::string>& own) const;

  bool has(Flag flag) const;
  std::vector<std::string> values_of(Flag flag) const;
};

}  // namespace playproof::launching
