#include "launch/arguments.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <string_view>

#include "files/files.hpp"

namespace playproof::launching {
namespace {

struct KnownOption {
  std::string_view name;
  bool takes_value = false;
  Flag flag = Flag::other;
};

// Those of ansible-core 2.14 to 2.20. An option's value must not be taken for a playbook or another option.
constexpr auto kKnownOptions = std::to_array<KnownOption>({
    {"-C", false, Flag::check},
    {"-D"},
    {"-J", false, Flag::ask_vault_pass},
    {"-K", false, Flag::ask_become_pass},
    {"-M", true},
    {"-T", true},
    {"-b"},
    {"-c", true},
    {"-e", true, Flag::extra_vars},
    {"-f", true},
    {"-h", false, Flag::no_play},
    {"-i", true, Flag::inventory},
    {"-k", false, Flag::ask_pass},
    {"-l", true, Flag::limit},
    {"-t", true},
    {"-u", true},
    {"-v"},
    {"--ask-become-pass", false, Flag::ask_become_pass},
    {"--ask-pass", false, Flag::ask_pass},
    {"--ask-vault-pass", false, Flag::ask_vault_pass},
    {"--ask-vault-password", false, Flag::ask_vault_pass},
    {"--become"},
    {"--become-method", true, Flag::become_method},
    {"--become-pass-file", true},
    {"--become-password-file", true},
    {"--become-user", true},
    {"--check", false, Flag::check},
    {"--conn-pass-file", true},
    {"--connection", true},
    {"--connection-password-file", true},
    {"--diff"},
    {"--extra-vars", true, Flag::extra_vars},
    {"--flush-cache"},
    {"--force-handlers"},
    {"--forks", true},
    {"--help", false, Flag::no_play},
    {"--inventory", true, Flag::inventory},
    {"--inventory-file", true, Flag::inventory},
    {"--key-file", true},
    {"--limit", true, Flag::limit},
    {"--list-hosts", false, Flag::no_play},
    {"--list-tags", false, Flag::no_play},
    {"--list-tasks", false, Flag::no_play},
    {"--module-path", true},
    {"--private-key", true},
    {"--scp-extra-args", true},
    {"--sftp-extra-args", true},
    {"--skip-tags", true},
    {"--ssh-common-args", true},
    {"--ssh-extra-args", true},
    {"--start-at-task", true},
    {"--step"},
    {"--syntax-check", false, Flag::no_play},
    {"--tags", true},
    {"--task-timeout", true},
    {"--timeout", true},
    {"--user", true},
    {"--vault-id", true, Flag::vault_id},
    {"--vault-pass-file", true, Flag::vault_password_file},
    {"--vault-password-file", true, Flag::vault_password_file},
    {"--verbose"},
    {"--version", false, Flag::no_play},
});

/// The option of that name, or the only one that it abbreviates.
std::optional<KnownOption> look_up(std::string_view name) {
  std::optional<KnownOption> abbreviated;
  int matches = 0;
  for (const KnownOption& known : kKnownOptions) {
    if (known.name == name) return known;
    if (!known.name.starts_with(name)) continue;
    abbreviated = known;
    ++matches;
  }
  return matches == 1 ? abbreviated : std::nullopt;
}

bool is_option(std::string_view word) { return word.size() > 1 && word.starts_with('-'); }

class ArgumentReader {
 public:
  explicit ArgumentReader(const std::vector<std::string>& words) : words_(words) {}

  Arguments read() && {
    bool options_ended = false;
    while (next_ < words_.size()) {
      const std::string& word = words_[next_++];
      if (options_ended || !is_option(word)) {
        parsed_.playbooks.push_back(word);
      } else if (word == "--") {
        options_ended = true;
      } else if (word.starts_with("--")) {
        read_long(word);
      } else {
        read_cluster(word);
      }
    }
    return std::move(parsed_);
  }

 private:
  void read_long(const std::string& word) {
    const std::size_t equals = word.find('=');
    const std::optional<KnownOption> known = look_up(word.substr(0, equals));
    Option option{.flag = known ? known->flag : Flag::other, .words = {word}};
    if (equals != std::string::npos) {
      option.value = word.substr(equals + 1);
    } else if (known ? known->takes_value : next_ < words_.size() && !is_option(words_[next_])) {
      take_value(option);
    }
    parsed_.options.push_back(std::move(option));
  }

  /// A letter that we understand becomes an option of its own, so that it can be replaced.
  void read_cluster(const std::string& word) {
    std::string others;
    for (std::size_t at = 1; at < word.size(); ++at) {
      const std::string name{'-', word[at]};
      const std::optional<KnownOption> known = look_up(name);
      if (known && !known->takes_value) {
        if (known->flag == Flag::other) others += word[at];
        if (known->flag != Flag::other) parsed_.options.push_back({.flag = known->flag, .words = {name}});
        continue;
      }
      Option option{.flag = known ? known->flag : Flag::other, .value = word.substr(at + 1)};
      option.words = {name + option.value};
      if (known && option.value.empty()) take_value(option);
      if (option.words.size() == 1 && option.value.starts_with('=')) option.value.erase(0, 1);
      parsed_.options.push_back(std::move(option));
      break;
    }
    if (!others.empty()) parsed_.options.push_back({.words = {"-" + others}});
  }

  void take_value(Option& option) {
    if (next_ == words_.size()) return;
    option.value = words_[next_++];
    option.words.push_back(option.value);
  }

  const std::vector<std::string>& words_;
  std::size_t next_ = 0;
  Arguments parsed_;
};

}  // namespace

Arguments Arguments::parse(const std::vector<std::string>& words) { return ArgumentReader(words).read(); }

std::string Arguments::path_to(std::string_view given) const {
  return files::join(folder + "/", files::with_home(given));
}

std::vector<std::string> Arguments::playbooks_after(const std::optional<std::string>& own) const {
  if (!own) return playbooks;
  std::vector<std::string> all{*own};
  for (const std::string& other : playbooks) {
    if (std::error_code absent; !std::filesystem::equivalent(path_to(other), *own, absent)) all.push_back(other);
  }
  return all;
}

bool Arguments::has(Flag flag) const {
  return std::any_of(options.begin(), options.end(), [flag](const Option& option) { return option.flag == flag; });
}

std::vector<std::string> Arguments::values_of(Flag flag) const {
  std::vector<std::string> values;
  for (const Option& option : options) {
    if (option.flag == flag) values.push_back(option.value);
  }
  return values;
}

}  // namespace playproof::launching
