#include <playproof/launcher.hpp>

#include <cmath>
#include <cstdlib>

#include "base/codes/general.hpp"
#include "base/codes/launcher.hpp"
#include "frame/command.hpp"
#include "frame/options.hpp"
#include "launch/arguments.hpp"
#include "posix/installation.hpp"
#include "process/environment.hpp"
#include "system_commands/retry_option.hpp"
#include "system_commands/run_outputs.hpp"
#include "system_commands/stop_signals.hpp"
#include "system_commands/terminal.hpp"

namespace playproof::cli {
namespace {

constexpr double kLongestTimeout = 1e9;

class RunCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("OPERATION", operation_,
                   "An operation of the catalog, or none for any playbook. Ansible's own arguments follow --")
        ->type_name("");
    catalog_.declare(app);
    app.add_option("--playbook", playbook_, "Run this playbook in place of the catalog's")->type_name("FILE");
    app.add_option("--revision", revision_, "Refuse to start unless the files are as `prepare` saw them")
        ->type_name("REVISION");
    app.add_option("--targets", options_.targets, "The hosts that must report, in place of those of the plays")
        ->type_name("PATTERN");
    app.add_option("--timeout", timeout_, "Cancel the run after this long")->type_name("SECONDS");
    retry_.declare(app);
    secrets_.declare(app);
    meta_.declare(app);
    outputs_.declare(app);
  }

  std::vector<std::string>* passed_through() override { return &options_.ansible_arguments; }

  Result<Exit> run() override {
    if (const Result<Done> read = read_options(); !read) return read.diagnostics();
    const Result<PreparedPlaybook> prepared = prepare_reviewed();
    if (!prepared) return prepared.diagnostics();
    if (const Result<Done> writable = outputs_.check(*prepared, inputs_of(*prepared)); !writable)
      return writable.diagnostics();
    if (!retry_.paths().empty()) {
      Result<Retry> retry = retry_.select(*prepared, options_);
      if (!retry) return retry.diagnostics();
      tell(to_text(*retry, style_of(os::Stream::error)));
      if (retry->hosts.empty()) return Exit::accepted;
      options_.only_hosts = std::move(retry->hosts);
    }
    outputs_.attach(options_);
    process::Patience patience;
    if (options_.timeout) patience.deadline = std::chrono::steady_clock::now() + *options_.timeout;
    const Result<FinishedRun> finished = launch_and_save(*prepared);
    if (!finished) return finished.diagnostics();
    outputs_.sign();
    outputs_.add_to_history();
    if (finished->result.status == RunStatus::cancelled) patience.deadline = std::chrono::steady_clock::now();
    return outputs_.hand_over(finished->result, patience);
  }

 private:
  Result<Done> read_options() {
    if (timeout_) {
      char* end = nullptr;
      const double seconds = std::strtod(timeout_->c_str(), &end);
      if (*end != '\0' || std::isnan(seconds) || seconds <= 0 || seconds > kLongestTimeout) {
        return Diagnostic{.code = codes::usage,
                          .help = "--timeout takes a number of seconds above 0, as in --timeout 600."};
      }
      options_.timeout = std::chrono::milliseconds(std::llround(std::ceil(seconds * 1'000)));
    }
    auto meta = meta_.load();
    if (!meta) return meta.diagnostics();
    options_.meta = *std::move(meta);
    auto secrets = secrets_.values(&options_.secrets_files);
    if (!secrets) return secrets.diagnostics();
    options_.secrets = *std::move(secrets);
    process::set_variable(options_.environment.emplace(process::current_environment()), kProgramVariable,
                          posix::own_program());
    return Done{};
  }

  RunInputs inputs_of(const PreparedPlaybook& prepared) const {
    RunInputs inputs(prepared, options_.ansible_arguments);
    inputs.add(secrets_.paths());
    inputs.add(retry_.paths());
    inputs.add({catalog_.path()});
    return inputs;
  }

  Result<PreparedPlaybook> prepare_reviewed() const {
    if (!operation_ && revision_)
      return Diagnostic{.code = codes::usage, .help = "Only an operation has a revision. Name it before --revision."};
    if (!operation_) return PreparedPlaybook{.playbook = playbook_};
    const Result<CatalogFile> file = catalog_.load_for(*operation_);
    if (!file && file.diagnostics().front().code == codes::unknown_operation &&
        os::kind_of(*operation_) == os::Kind::file) {
      return Diagnostic{.code = codes::unknown_operation,
                        .help =
                            "That is a file, not an operation. A playbook goes after `--`, with Ansible's other "
                            "arguments: `playproof run -- site.yml -i hosts`."};
    }
    if (!file) return file.diagnostics();
    const launching::Arguments arguments = launching::Arguments::parse(options_.ansible_arguments);
    Result<PreparedPlaybook> prepared = prepare(*file, *operation_, playbook_);
    if (prepared && !prepared->playbook && !arguments.playbooks.empty()) {
      prepared = prepare(*file, *operation_, arguments.playbooks.front());
    }
    if (!prepared || !revision_) return prepared;
    if (arguments.playbooks_after(prepared->playbook).size() > 1) {
      return Diagnostic{.code = codes::playbook_not_covered,
                        .help =
                            "Ansible's arguments name a further playbook, which --revision does not cover. Import "
                            "it from the operation's playbook instead."};
    }
    if (const Result<Done> fresh = check_revision(prepared->run, *revision_); !fresh) return fresh.diagnostics();
    return prepared;
  }

  /// Until the files are saved, a signal only cancels the run.
  Result<FinishedRun> launch_and_save(const PreparedPlaybook& prepared) {
    const StopSignals signals;
    Terminal terminal;
    LaunchOptions options = options_;
    options.cancellation = &signals.cancellation();
    options.ask_password = [&](std::string_view prompt) {
      return terminal.ask_password(prompt, signals.cancellation());
    };
    options.on_warning = [](const Diagnostic& warning) { tell(Diagnostics{warning}); };
    Result<FinishedRun> finished = launch(prepared, options);
    if (finished) outputs_.save(*finished);
    return finished;
  }

  std::optional<std::string> operation_;
  std::optional<std::string> playbook_;
  std::optional<std::string> revision_;
  std::optional<std::string> timeout_;
  CatalogOption catalog_;
  RetryOption retry_;
  SecretsOption secrets_;
  MetaOption meta_;
  RunOutputs outputs_;
  LaunchOptions options_;
};

const Registration kRun({
    .name = "run",
    .summary = "Run ansible-playbook and check what each host reports",
    .examples = "playproof run -o result.json -- site.yml -i hosts.ini\n"
                "playproof run --retry result.json -o retry.json -- site.yml -i hosts.ini\n"
                "playproof run host_capabilities -o result.json -- -i hosts.ini\n"
                "playproof run host_capabilities -o result.json --sign ~/.ssh/id_ed25519 -- -i hosts.ini\n"
                "playproof run host_summary --playbook site.yml --timeout 600 --json -- -i hosts.ini --check -K\n"
                "playproof run host_summary --revision sha256:... --events detail --record run.rec -- -i hosts.ini",
    .make = make<RunCommand>,
});

}  // namespace
}  // namespace playproof::cli
