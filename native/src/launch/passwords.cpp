#include "launch/passwords.hpp"

#include <playproof/limits.hpp>

#include <sys/stat.h>

#include <algorithm>

#include "base/codes/launcher.hpp"
#include "base/text.hpp"
#include "files/files.hpp"
#include "process/environment.hpp"

namespace playproof::launching {
namespace {

constexpr std::string_view kPlainVaultPrompt = "prompt_ask_vault_pass";  // Ansible's name for --ask-vault-pass.

/// `label@source`, or a bare source.
std::pair<std::string, std::string> split_vault_id(const std::string& id) {
  const std::size_t at = id.find('@');
  if (at == std::string::npos) return {"", id};
  return {id.substr(0, at), id.substr(at + 1)};
}

bool is_prompt(std::string_view source) { return source == "prompt" || source == kPlainVaultPrompt; }
bool is_pipe(const std::string& source) { return os::kind_of(source) == os::Kind::other; }

bool unlocks_vault(const Option& option) {
  return option.flag == Flag::ask_vault_pass || option.flag == Flag::vault_id ||
         option.flag == Flag::vault_password_file;
}

/// The arguments' vault sources as `label@source`, in the order in which Ansible tries them.
std::vector<std::string> vault_ids_in(const Arguments& arguments) {
  std::vector<std::string> ids = arguments.values_of(Flag::vault_id);
  for (const std::string& file : arguments.values_of(Flag::vault_password_file)) ids.push_back("@" + file);
  if (arguments.has(Flag::ask_vault_pass)) ids.push_back(text::concat({"@", kPlainVaultPrompt}));
  return ids;
}

Result<std::string> answer_to(const Passwords::Ask& ask, const std::string& prompt) {
  if (std::optional<std::string> answer = ask(prompt)) return *answer;
  return Diagnostic{.code = codes::no_password,
                    .help = text::concat({"The input ended at the prompt \"", text::trim(prompt),
                                          "\". Run this on a terminal, or give Ansible a password file."})};
}

std::string become_prompt(const Arguments& arguments, const Configuration& configuration, bool after_ssh) {
  std::string method = configuration.become_method_in_prompt.value_or("become");
  if (configuration.become_method_in_prompt && arguments.has(Flag::become_method)) {
    method = arguments.values_of(Flag::become_method).back();
  }
  for (char& c : method) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return method + (after_ssh ? " password[defaults to SSH password]: " : " password: ");
}

}  // namespace

Passwords::Passwords(Arguments arguments, std::string scratch)
    : arguments_(std::move(arguments)), scratch_(std::move(scratch)) {}

bool Passwords::needed_for_listing(const Arguments& arguments) {
  const std::vector<std::string> ids = vault_ids_in(arguments);
  return std::any_of(ids.begin(), ids.end(), [&](const std::string& id) {
    const std::string source = split_vault_id(id).second;
    return is_prompt(source) || is_pipe(arguments.path_to(source));
  });
}

Result<Done> Passwords::gather(const Configuration& configuration, const Ask& ask) {
  if (!ask) return Done{};
  const Result<Done> login = gather_login(configuration, ask);
  return login ? gather_vault(configuration, ask) : login;
}

Result<Done> Passwords::gather_login(const Configuration& configuration, const Ask& ask) {
  if (configuration.ask_pass || arguments_.has(Flag::ask_pass)) {
    const Result<std::string> answer = answer_to(ask, "SSH password: ");
    if (!answer) return answer.diagnostics();
    connection_password_ = *answer;
  }
  if (configuration.ask_become_pass || arguments_.has(Flag::ask_become_pass)) {
    const Result<std::string> answer =
        answer_to(ask, become_prompt(arguments_, configuration, connection_password_.has_value()));
    if (!answer) return answer.diagnostics();
    become_password_ = answer->empty() ? connection_password_.value_or("") : *answer;
  }
  return Done{};
}

Result<Done> Passwords::gather_vault(const Configuration& configuration, const Ask& ask) {
  std::vector<std::string> ids = configuration.vault_ids;
  for (std::string& id : vault_ids_in(arguments_)) ids.push_back(std::move(id));
  if (configuration.ask_vault_pass && !arguments_.has(Flag::ask_vault_pass)) {
    ids.push_back(text::concat({"@", kPlainVaultPrompt}));
  }
  std::vector<VaultSource> sources;
  for (const std::string& id : ids) {
    auto [label, source] = split_vault_id(id);
    VaultSource& vault =
        sources.emplace_back(VaultSource{label.empty() ? configuration.vault_identity : label, source});
    if (!is_prompt(source) && !is_pipe(arguments_.path_to(source))) continue;
    const std::string prompt = source == "prompt" ? "Vault password (" + vault.label + "): " : "Vault password: ";
    const Result<std::string> password =
        is_prompt(source) ? answer_to(ask, prompt) : files::read(arguments_.path_to(source), limits::kDocumentBytes);
    if (!password) return password.diagnostics();
    vault.password = text::trim(*password);
  }
  if (std::any_of(sources.begin(), sources.end(), [](const VaultSource& vault) { return vault.password; })) {
    vault_sources_ = std::move(sources);
  }
  return Done{};
}

std::vector<std::string> Passwords::values() const {
  std::vector<std::string> all{connection_password_.value_or(""), become_password_.value_or("")};
  for (const VaultSource& vault : vault_sources_) all.push_back(vault.password.value_or(""));
  return all;
}

void Passwords::add_options(process::Program& program) {
  std::vector<std::string>& words = program.arguments;
  if (has_vault_password()) add_vault_options(program);
  if (connection_password_) process::set_variable(program.environment, "ANSIBLE_ASK_PASS", "False");
  if (become_password_) process::set_variable(program.environment, "ANSIBLE_BECOME_ASK_PASS", "False");
  // Ansible refuses an empty password file, where an empty answer means "no password".
  if (connection_password_ && !connection_password_->empty()) {
    words.push_back("--connection-password-file=" + file_for(*connection_password_));
  }
  if (become_password_ && !become_password_->empty()) {
    words.push_back("--become-password-file=" + file_for(*become_password_));
  }
  for (const Option& option : arguments_.options) {
    const bool answered = (option.flag == Flag::ask_pass && connection_password_) ||
                          (option.flag == Flag::ask_become_pass && become_password_) ||
                          (unlocks_vault(option) && has_vault_password());
    if (!answered) words.insert(words.end(), option.words.begin(), option.words.end());
  }
}

void Passwords::add_vault_options(process::Program& program) {
  std::vector<std::string>& words = program.arguments;
  if (!has_vault_password()) {
    for (const Option& option : arguments_.options) {
      if (unlocks_vault(option)) words.insert(words.end(), option.words.begin(), option.words.end());
    }
    return;
  }
  // The list replaces the configured one, and comes before the arguments' in Ansible too.
  std::vector<std::string> ids;
  ids.reserve(vault_sources_.size());
  for (const VaultSource& vault : vault_sources_) {
    ids.push_back(vault.label + "@" + (vault.password ? pipe_for(*vault.password) : vault.source));
  }
  process::set_variable(program.environment, "ANSIBLE_VAULT_IDENTITY_LIST", text::join(ids, ","));
  process::set_variable(program.environment, "ANSIBLE_ASK_VAULT_PASS", "False");
}

std::string Passwords::pipe_for(const std::string& password) {
  std::string path = files::join(scratch_, "password-" + std::to_string(pipes_.size()));
  pipes_.emplace_back(path, password);
  return path;
}

/// Ansible strips the spaces around what it reads from a password file, but not around what a program prints.
std::string Passwords::file_for(const std::string& password) {
  std::string pipe = pipe_for(password);
  if (text::trim(password) == password) return pipe;
  std::string script = pipe + ".sh";
  os::replace(script, "#!/bin/sh\nexec cat \"${0%.sh}\"\n");
  ::chmod(script.c_str(), 0700);
  return script;
}

}  // namespace playproof::launching
