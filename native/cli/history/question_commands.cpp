// `history runs`, `host`, `failing` and `silent`.
#include "base/codes/history.hpp"
#include "frame/checks.hpp"
#include "frame/command.hpp"
#include "frame/options.hpp"
#include "frame/times.hpp"
#include "history/database_option.hpp"
#include "history/snapshot.hpp"

namespace playproof::cli {
namespace {

template <class Question>
class QuestionCommand : public Command {
 protected:
  void declare_shared(CLI::App& app) {
    app.add_option("--operation", question_.operation, "Read only the runs of this operation")->type_name("NAME");
    database_.declare(app);
    output_.declare(app);
  }

  static void declare_count(CLI::App& app, const std::string& name, std::size_t& count,
                            const std::string& description) {
    app.add_option(name, count, description + " (default: " + std::to_string(count) + ")")
        ->check(CLI::Range(1, 1'000'000).description(""))
        ->type_name("N");
  }

  template <class Answer>
  Result<Exit> show(Result<Answer> (*ask)(const history::Reader&, const Question&)) const {
    const Result<Answer> answer = database_.use(
        store::IfAbsent::refuse, [&](sql::Connection& database) { return ask(store::Snapshot(database), question_); });
    if (!answer) return answer.diagnostics();
    if (exit_code(*answer) == Exit::could_not_check)
      return Diagnostic{.code = codes::unknown_run, .help = "The history has no run to read, so it cannot tell."};
    return output_.show(*answer, exit_code(*answer));
  }

  Question question_;

 private:
  DatabaseOption database_;
  Output output_;
};

class RunsCommand final : public QuestionCommand<history::RunsQuestion> {
 public:
  void declare(CLI::App& app) override {
    declare_count(app, "--limit", question_.limit, "Show so many of the newest runs");
    declare_shared(app);
  }

  Result<Exit> run() override { return show(history::runs); }
};

class HostCommand final : public QuestionCommand<history::HostQuestion> {
 public:
  void declare(CLI::App& app) override {
    app.add_option("NAME", question_.host, "The host")->type_name("")->required();
    declare_expressions(app, "--select", question_.select, "Follow this value of its reports, as in a query");
    declare_count(app, "--limit", question_.limit, "Show so many of the newest runs");
    declare_shared(app);
  }

  Result<Exit> run() override { return show(history::host); }
};

class FailingCommand final : public QuestionCommand<history::FailingQuestion> {
 public:
  void declare(CLI::App& app) override {
    declare_count(app, "--runs", question_.runs, "Only hosts that have failed so many runs on end");
    declare_shared(app);
  }

  Result<Exit> run() override { return show(history::failing); }
};

class SilentCommand final : public QuestionCommand<history::SilentQuestion> {
 public:
  void declare(CLI::App& app) override {
    app.add_option("--for", span_, "Hosts that have not been heard for this long (default: 7d)")->type_name("SPAN");
    app.add_option("--now", now_, "Ask as of this time")->type_name("TIME");
    declare_shared(app);
  }

  Result<Exit> run() override {
    const auto span = read_duration("--for", span_);
    if (!span) return span.diagnostics();
    const auto now = read_time("--now", now_);
    if (!now) return now.diagnostics();
    question_.span = span->value_or(question_.span);
    question_.now = now->value_or(current_time());
    return show(history::silent);
  }

 private:
  std::optional<std::string> span_;
  std::optional<std::string> now_;
};

const Registration kHistoryRuns({
    .name = "history runs",
    .summary = "List the stored runs, with what each broke and mended",
    .examples = "playproof history runs",
    .make = make<RunsCommand>,
});

const Registration kHistoryHost({
    .name = "history host",
    .summary = "Show a host's outcomes, causes and values, and when each changed",
    .examples = "playproof history host web1 --select \"filesystems | map(attribute='used_bytes') | sum\"",
    .make = make<HostCommand>,
});

const Registration kHistoryFailing({
    .name = "history failing",
    .summary = "List the hosts that keep failing, by cause, and exit 1 if there is one",
    .examples = "playproof history failing --runs 3",
    .make = make<FailingCommand>,
});

const Registration kHistorySilent({
    .name = "history silent",
    .summary = "List the hosts that have not been heard, and exit 1 if there is one",
    .examples = "playproof history silent --for 7d",
    .make = make<SilentCommand>,
});

}  // namespace
}  // namespace playproof::cli
