#include "launch/planner.hpp"

#include <playproof/fleet.hpp>

#include <unistd.h>

#include <filesystem>
#include <future>

#include "base/codes/launcher.hpp"
#include "base/codes/runs.hpp"
#include "base/text.hpp"
#include "files/files.hpp"
#include "launch/extra_vars.hpp"
#include "launch/limit.hpp"
#include "launch/listing.hpp"
#include "launch/passwords.hpp"
#include "launch/preconditions.hpp"
#include "launch/vault.hpp"
#include "posix/installation.hpp"
#include "process/environment.hpp"
#include "process/scratch.hpp"

namespace playproof::launching {
namespace {

constexpr int kChannel = 99;  // Above the descriptors that shells hand out.
// A socket's path holds 108 bytes, of which Ansible and ssh add some 30.
constexpr std::size_t kLongestControlFolder = 70;

std::string absolute(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::absolute(path, ignored).string();
}

struct Programs {
  std::string playbook;
  std::string config;
  std::string vault;
};

Result<Programs> find_ansible(const std::vector<std::string>& environment) {
  const std::string path = process::variable(environment, "PATH").value_or("/usr/local/bin:/usr/bin:/bin");
  const auto missing = [](std::string_view name) {
    return Diagnostic{.code = codes::ansible_not_found,
                      .help = text::concat({name,
                                            " is not on PATH. Install ansible-core 2.14 or later, or activate "
                                            "the environment that has it."})};
  };
  const std::optional<std::string> playbook = process::find_program("ansible-playbook", path);
  if (!playbook) return missing("ansible-playbook");
  // Those of the same installation come first.
  const std::string nearby = files::folder_of(os::real_path(*playbook).value_or(*playbook)) + ":" + path;
  const std::optional<std::string> config = process::find_program("ansible-config", nearby);
  if (!config) return missing("ansible-config");
  return Programs{*playbook, *config, process::find_program("ansible-vault", nearby).value_or("")};
}

/// What must last as long as Ansible runs.
struct TemporaryFiles {
  TemporaryFiles(process::Scratch folder, const Arguments& arguments)
      : scratch(std::move(folder)), passwords(arguments, scratch.path()) {}

  process::Scratch scratch;
  Passwords passwords;
};

class Planner {
 public:
  Planner(const PreparedPlaybook& prepared, const LaunchOptions& options, Arguments arguments, Programs programs,
          std::vector<std::string> environment, process::Scratch scratch)
      : prepared_(prepared),
        options_(options),
        arguments_(std::move(arguments)),
        programs_(std::move(programs)),
        environment_(std::move(environment)),
        files_(std::make_shared<TemporaryFiles>(std::move(scratch), arguments_)),
        pattern_(options.targets ? options.targets : prepared.targets),
        probe_(files::join(files_->scratch.path(), "targets.yml")),
        collections_(absolute(files::join(options.bundled_folder, "ansible"))) {
    patience_.cancellation = options.cancellation;
    if (options.timeout) patience_.deadline = std::chrono::steady_clock::now() + *options.timeout;
  }

  Result<Planned> run() && {
    LaunchPlan plan{.channel = kChannel,
                    .setup = {.prepared = prepared_.run,
                              .check_mode = arguments_.has(Flag::check),
                              .meta = options_.meta,
                              .record = options_.record,
                              .result_version = options_.result_version},
                    .temporary_files = files_,
                    .working_folder = options_.working_folder};
    const Result<Done> surveyed = survey(plan.setup);
    ::unlink(probe_.c_str());
    if (!surveyed && !patience_.exhausted()) return surveyed.diagnostics();
    const Result<Secrets> secrets = gather_secrets();
    if (!secrets) return secrets.diagnostics();
    plan.setup.secrets = *secrets;
    // Someone may have sat at a password prompt for long.
    if (const Result<Done> fresh = check_sources(prepared_, options_); !fresh) return fresh.diagnostics();
    process::Program program = the_run();
    if (options_.only_hosts && !patience_.exhausted()) {
      if (const Result<Done> narrowed = narrow_run(program, plan.setup); !narrowed) return narrowed.diagnostics();
    }
    plan.setup.started_at = now();
    plan.program = std::move(program.path);
    plan.arguments = std::move(program.arguments);
    plan.environment = std::move(program.environment);
    return Planned{std::move(plan), patience_, files_->scratch.path()};
  }

 private:
  /// Learns the configuration, the passwords and the targets.
  Result<Done> survey(RunSetup& setup) {
    playbooks_ = choose_playbooks();
    if (arguments_.has(Flag::no_play)) {
      warn({.code = codes::no_play,
            .help = "With --syntax-check, --list-tasks and the like, Ansible starts no play, so this run cannot "
                    "succeed. Give those to ansible-playbook itself, or try --check."});
    }
    if (Result<Done> written = files::write(probe_, probe_playbook(pattern_)); !written) return written;
    std::future<process::Captured> early;
    if (!Passwords::needed_for_listing(arguments_)) {
      early = std::async(std::launch::async, process::capture, early_listing(), patience_);
    }
    Result<Done> configured = read_configuration();
    // A wrong configuration fails the listing too, so this wait is short.
    const std::optional<process::Captured> listed = early.valid() ? std::optional(early.get()) : std::nullopt;
    if (!configured) return configured;
    if (Result<Done> gathered = gather_passwords(); !gathered) return gathered;
    const bool could_differ =
        files_->passwords.has_vault_password() || !configuration_.finds_collections_on_python_path;
    if (listed && (listed->ending.succeeded() || !could_differ)) return note_targets(*listed, setup);
    return note_targets(process::capture(listing(playbooks_), patience_), setup);
  }

  std::vector<std::string> choose_playbooks() const {
    std::optional<std::string> own = prepared_.playbook;
    if (own && (options_.working_folder != "." || own->starts_with('-'))) own = absolute(*own);
    std::vector<std::string> playbooks = arguments_.playbooks_after(own);
    if (playbooks.size() > 1 && !prepared_.run.revision.empty()) {
      warn({.code = codes::playbook_not_covered,
            .help = "Ansible's arguments name a further playbook, which the revision does not cover. Import it from "
                    "the operation's playbook instead."});
    }
    return playbooks;
  }

  Result<Done> read_configuration() {
    const process::Captured dump = process::capture(quiet({programs_.config, {"dump", "--format", "json"}}), patience_);
    std::optional<Configuration> configuration = Configuration::parse(dump.output);
    if (!dump.ending.succeeded() || !configuration) {
      return Diagnostic{.code = codes::ansible_configuration,
                        .help =
                            "Ansible cannot read its configuration (ansible.cfg, the environment or the locale), "
                            "or is older than 2.14. Run `ansible-config dump --format json` to see why."};
    }
    configuration_ = *std::move(configuration);
    std::vector<std::string> folders = configuration_.collection_folders;
    // First, so that the callback is always the one that belongs to this library.
    folders.insert(folders.begin(), collections_);
    process::set_variable(environment_, "ANSIBLE_COLLECTIONS_PATH", text::join(folders, ":"));
    return Done{};
  }

  Result<Done> gather_passwords() {
    if (patience_.exhausted()) return Done{};
    const auto before = std::chrono::steady_clock::now();
    Result<Done> gathered = files_->passwords.gather(configuration_, options_.ask_password);
    if (patience_.deadline) *patience_.deadline += std::chrono::steady_clock::now() - before;
    return gathered;
  }

  Result<Done> note_targets(const process::Captured& listed, RunSetup& setup) {
    std::optional<Listing> found = listed.ending.succeeded() ? Listing::parse(listed.output) : std::nullopt;
    if (found) {
      setup.listed_plays = std::move(found->plays);
    } else {
      if (listed.ending.started && !listed.ending.succeeded()) setup.listing_exit_code = listed.ending.exit_code;
      found = Listing::parse(process::capture(listing({}), patience_).output);
      if (!found) found = Listing::parse(process::capture(inventory_listing(), patience_).output);
      if (found) setup.fallback_targets = found->inventory_hosts;
    }
    if (found) listed_hosts_ = found->inventory_hosts;
    if (!pattern_) return Done{};
    setup.fixed_targets = found ? found->pattern_hosts : std::vector<std::string>{};
    if (!found || !found->pattern_hosts.empty()) return Done{};
    return Diagnostic{.code = codes::no_targets,
                      .help = text::concat({"The target pattern \"", *pattern_,
                                            "\" matches no host under this inventory and limit. Nothing was started. "
                                            "Check the pattern, -i and --limit."})};
  }

  /// Ansible takes only the last `--limit`, so ours names the hosts that the user's allows too.
  Result<Done> narrow_run(process::Program& program, RunSetup& setup) const {
    const Narrowed narrowed = narrow(setup, listed_hosts_, *options_.only_hosts);
    if (!narrowed.absent.empty()) warn(hosts_not_listed(narrowed.absent));
    if (narrowed.hosts.empty()) {
      return Diagnostic{.code = codes::no_targets,
                        .help =
                            "None of the hosts to run is in this inventory and limit. Nothing was started. Check "
                            "-i and --limit."};
    }
    const std::string list = files::join(files_->scratch.path(), "hosts");
    program.arguments.push_back("--limit=@" + list);
    return files::write(list, limit_list(narrowed.hosts));
  }

  std::optional<std::string> view_vaults(const std::vector<std::string>& paths) {
    process::Program view = quiet({programs_.vault, {"view"}});
    view.arguments.insert(view.arguments.end(), paths.begin(), paths.end());
    files_->passwords.add_vault_options(view);
    process::Captured viewed = process::capture(std::move(view), patience_);
    return viewed.ending.succeeded() ? std::optional(std::move(viewed.output)) : std::nullopt;
  }

  Result<Secrets> gather_secrets() {
    const VaultReader decrypt =
        vault_reader(files_->scratch.path(), [this](const auto& paths) { return view_vaults(paths); });
    const ExtraVarsSecrets extra = secrets_in_extra_vars(arguments_, decrypt);
    for (const Diagnostic& warning : extra.unread) warn(warning);
    std::vector<std::string> all = files_->passwords.values();
    all.insert(all.end(), extra.values.begin(), extra.values.end());
    all.insert(all.end(), options_.secrets.begin(), options_.secrets.end());
    for (const SourceFile& file : options_.secrets_files) {
      const Result<FoundSecrets> found = read_secrets(file.bytes, file.name, decrypt);
      if (!found && patience_.exhausted()) continue;
      if (!found) return found.diagnostics();
      for (const Diagnostic& warning : found->warnings) warn(warning);
      all.insert(all.end(), found->values.begin(), found->values.end());
    }
    return Secrets(all);
  }

  /// For a program whose output we read: plain, and kept out of the user's log.
  process::Program quiet(process::Program program) const {
    program.environment = environment_;
    program.folder = options_.working_folder;
    process::set_variable(program.environment, "ANSIBLE_NOCOLOR", "True");
    process::set_variable(program.environment, "ANSIBLE_FORCE_COLOR", "False");
    process::set_variable(program.environment, "ANSIBLE_VERBOSITY", "0");
    process::set_variable(program.environment, "ANSIBLE_DEBUG", "False");
    process::set_variable(program.environment, "ANSIBLE_LOG_PATH", "/dev/null");
    return program;
  }

  process::Program listing(std::vector<std::string> playbooks) {
    process::Program program = quiet({programs_.playbook, std::move(playbooks)});
    program.arguments.insert(program.arguments.end(), {probe_, "--list-hosts"});
    files_->passwords.add_options(program);
    return program;
  }

  /// For when another option spoils the listing, as a misspelt one or --syntax-check does.
  process::Program inventory_listing() {
    process::Program program = quiet({programs_.playbook, {probe_, "--list-hosts"}});
    files_->passwords.add_vault_options(program);
    for (const Option& option : arguments_.options) {
      if (option.flag == Flag::inventory || option.flag == Flag::limit)
        program.arguments.insert(program.arguments.end(), option.words.begin(), option.words.end());
    }
    return program;
  }

  /// Before the configuration is known, Python's path is the only way to add our collection to the user's.
  process::Program early_listing() {
    process::Program program = listing(playbooks_);
    const std::string others = process::variable(environment_, "PYTHONPATH").value_or("");
    process::set_variable(program.environment, "PYTHONPATH",
                          others.empty() ? collections_ : others + ":" + collections_);
    return program;
  }

  process::Program the_run() {
    process::Program program{programs_.playbook, playbooks_, environment_};
    files_->passwords.add_options(program);
    std::vector<std::string> callbacks = configuration_.callbacks;
    std::erase(callbacks, kCallbackName);
    callbacks.emplace_back(kCallbackName);
    process::set_variable(program.environment, "ANSIBLE_CALLBACKS_ENABLED", text::join(callbacks, ","));
    process::set_variable(program.environment, kStreamDescriptorVariable, std::to_string(kChannel));
    const std::string installed = absolute(posix::program_beside(options_.bundled_folder));
    if (!process::variable(environment_, kProgramVariable) && os::kind_of(installed) == os::Kind::file) {
      process::set_variable(program.environment, kProgramVariable, installed);
    }
    // The ssh masters of a run end with it, so no other run may come to rely on them.
    const std::string& scratch = files_->scratch.path();
    if (!process::variable(environment_, "ANSIBLE_SSH_CONTROL_PATH_DIR") && scratch.size() <= kLongestControlFolder) {
      process::set_variable(program.environment, "ANSIBLE_SSH_CONTROL_PATH_DIR", scratch);
    }
    return program;
  }

  void warn(const Diagnostic& warning) const {
    if (options_.on_warning && !patience_.exhausted()) options_.on_warning(warning);
  }

  const PreparedPlaybook& prepared_;
  const LaunchOptions& options_;
  Arguments arguments_;
  Programs programs_;
  std::vector<std::string> environment_;
  std::shared_ptr<TemporaryFiles> files_;
  std::optional<std::string> pattern_;
  std::string probe_;
  std::string collections_;
  std::vector<std::string> playbooks_;
  std::vector<std::string> listed_hosts_;
  Configuration configuration_;
  process::Patience patience_;
};

}  // namespace

Result<Planned> plan(const PreparedPlaybook& prepared, const LaunchOptions& options) {
  if (const Result<Done> met = check_preconditions(prepared, options); !met) return met.diagnostics();
  Arguments arguments = Arguments::parse(options.ansible_arguments);
  arguments.folder = options.working_folder;
  std::vector<std::string> environment = options.environment ? *options.environment : process::current_environment();
  Result<Programs> programs = find_ansible(environment);
  if (!programs) return programs.diagnostics();
  Result<process::Scratch> scratch = process::Scratch::make();
  if (!scratch) return scratch.diagnostics();
  return Planner(prepared, options, std::move(arguments), *std::move(programs), std::move(environment),
                 *std::move(scratch))
      .run();
}

}  // namespace playproof::launching
