// `history add` and `history prune`.
#include "base/text.hpp"
#include "frame/command.hpp"
#include "frame/times.hpp"
#include "history/database_option.hpp"
#include "history/delivery.hpp"
#include "history/results.hpp"

namespace playproof::cli {
namespace {

class AddCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    delivery_.declare(app);
    database_.declare(app);
  }

  Result<Exit> run() override {
    return database_.use(store::IfAbsent::create, [this](sql::Connection& database) {
      return delivery_.deliver_to([&database](const history::Record& record) {
        return sql::guarded([&]() -> Result<Receipt> { return Receipt{record.run.id, store::add(database, record)}; });
      });
    });
  }

 private:
  Delivery delivery_;
  DatabaseOption database_;
};

class PruneCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("--older-than", age_, "Delete the runs that are older than this, such as 90d")
        ->type_name("AGE")
        ->required();
    app.add_option("--now", now_, "Count back from this time")->type_name("TIME");
    database_.declare(app);
    output_.declare(app);
  }

  Result<Exit> run() override {
    const auto age = read_duration("--older-than", age_);
    if (!age) return age.diagnostics();
    const auto now = read_time("--now", now_);
    if (!now) return now.diagnostics();
    const Timestamp before = now->value_or(current_time()) - age->value_or(std::chrono::seconds());
    return database_.use(store::IfAbsent::refuse, [&](sql::Connection& database) {
      const std::size_t pruned = store::prune(database, before);
      return output_.write(output_.json() ? text::concat({R"({"pruned":)", std::to_string(pruned), "}\n"})
                                          : text::concat({"Deleted ", text::count_of(pruned, "run"), " from before ",
                                                          format_timestamp(before), ".\n"}));
    });
  }

 private:
  std::optional<std::string> age_;
  std::optional<std::string> now_;
  DatabaseOption database_;
  Output output_;
};

const Registration kHistory({.name = "history",
                             .summary = "Keep runs, and ask what has been failing, silent or changing"});

const Registration kHistoryAdd({
    .name = "history add",
    .summary = "Store the runs of results, logs and events",
    .examples = "playproof history add result.json\n"
                "playproof history add ansible.log --time 2026-03-01T02:00:00Z",
    .make = make<AddCommand>,
});

const Registration kHistoryPrune({
    .name = "history prune",
    .summary = "Delete old runs",
    .examples = "playproof history prune --older-than 90d",
    .make = make<PruneCommand>,
});

}  // namespace
}  // namespace playproof::cli
