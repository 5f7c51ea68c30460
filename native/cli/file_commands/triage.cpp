#include <playproof/triage.hpp>

#include <algorithm>

#include "base/codes/general.hpp"
#include "frame/checks.hpp"
#include "frame/command.hpp"
#include "frame/inputs.hpp"

namespace playproof::cli {
namespace {

class TriageCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    inputs_.declare(app);
    inputs_.declare_fleet_options(app);
    app.add_option("--by", by_, "Sort the hosts by cause, task or group, in place of their outcome")
        ->check(CLI::IsMember({"cause", "task", "group"}).description(""))
        ->type_name("KEY");
    app.add_option("--list", list_,
                   "Print only these hosts, for --limit @file: outcomes, statuses, cause=, impact= or group=")
        ->type_name("OUTCOME,...")
        ->allow_extra_args(false);
    app.add_option("--allow", gates_.allow,
                   "Pass with at most so many, as in unreachable=2%, missing=3 or prod:failed=0")
        ->type_name("OUTCOME=N")
        ->allow_extra_args(false);
    app.add_option("--expect", gates_.expect, "Pass only with exactly so many, as in skipped=120 or hosts=300")
        ->type_name("OUTCOME=N")
        ->allow_extra_args(false);
    app.add_option("--expect-hosts", expected_path_, "Pass only if every host in this file has run")->type_name("FILE");
    app.add_flag("--errors", errors_, "Also show each group's message, as a console log has it");
    checks_.declare(app);
    app.add_option("--rows", rows_, "For --fail-if, test each item of this list")
        ->type_name("LIST")
        ->needs("--fail-if");
    output_.declare(app);
  }

  Result<Exit> run() override {
    if (errors_ && (output_.json() || output_.to_file() || !list_.empty())) {
      return Diagnostic{.code = codes::usage,
                        .help =
                            "--errors shows a log's own words, which are for a terminal and not to be stored. "
                            "Leave out --json, --list and -o."};
    }
    if (errors_) inputs_.keep_messages();
    const Result<Secrets> secrets = inputs_.secrets();
    if (!secrets) return secrets.diagnostics();
    const Result<Done> prepared = prepare_gates(*secrets);
    if (!prepared) return prepared.diagnostics();
    const Result<std::vector<Check>> checks = checks_.load(rows_, *secrets);
    if (!checks) return checks.diagnostics();
    const Result<Fleet> fleet = inputs_.load();
    if (!fleet) return fleet.diagnostics();
    const Result<Triage> answer = api::triage_with_checks(*fleet, gates_, named<Grouping>(by_), *checks);
    if (!answer) return answer.diagnostics();
    if (list_.empty()) return output_.show(*answer, exit_code(*answer));

    const Result<std::vector<std::string>> hosts = select_hosts(*fleet, list_);
    if (!hosts) return hosts.diagnostics();
    tell(api::list_doubts(*fleet));
    return output_.write(output_.json() ? api::to_json(api::HostNames{*hosts}) + '\n' : limit_list(*hosts),
                         exit_code(*answer));
  }

 private:
  /// Finds mistakes in the options before the input, which may be large or remote, is read.
  Result<Done> prepare_gates(const Secrets& secrets) {
    // A mistake is quoted, and an empty fleet knows no secret to leave out. The real one does.
    const auto has_secret = [&secrets](const std::vector<std::string>& words) {
      return std::any_of(words.begin(), words.end(), [&](const std::string& word) { return secrets.occur_in(word); });
    };
    if (!has_secret(list_) && !has_secret(gates_.allow) && !has_secret(gates_.expect)) {
      const Fleet none({});
      if (const auto listed = select_hosts(none, list_); !listed) return listed.diagnostics();
      if (const auto gated = triage(none, gates_); !gated) return gated.diagnostics();
    }
    if (!expected_path_) return Done{};
    const Result<std::string> text = read_document(*expected_path_);
    if (!text) return text.diagnostics();
    const Result<std::vector<std::string>> hosts = read_host_list(*text);
    if (!hosts) {
      Diagnostics reasons = hosts.diagnostics();
      reasons.front().file = expected_path_;
      return reasons;
    }
    gates_.expect_hosts = *hosts;
    return Done{};
  }

  InputsOption inputs_;
  std::vector<std::string> list_;
  std::string by_;
  Gates gates_;
  bool errors_ = false;
  ChecksOption checks_;
  std::optional<std::string> rows_;
  std::optional<std::string> expected_path_;
  Output output_;
};

const Registration kTriage({
    .name = "triage",
    .summary = "Group hosts by what is known about them, and gate a CI job",
    .examples = "playproof triage ansible.log\n"
                "playproof triage ansible.log --list unreachable,dropped > quarantine.txt\n"
                "playproof triage result.json --list failed,impact=none,group=web\n"
                "playproof triage result.json --checks checks.yml\n"
                "playproof triage slice-*.json --allow unreachable=2% --expect-hosts hosts.txt",
    .make = make<TriageCommand>,
});

}  // namespace
}  // namespace playproof::cli
