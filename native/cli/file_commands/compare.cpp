#include <playproof/compare.hpp>

#include "base/codes/general.hpp"
#include "frame/command.hpp"
#include "frame/inputs.hpp"

namespace playproof::cli {
namespace {

class CompareCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("A", before_, "The earlier run or fleet: anything that import reads")->type_name("")->required();
    app.add_option("B", after_, "The later one")->type_name("")->required();
    inputs_.declare_options(app);
    inputs_.declare_fleet_options(app);
    app.add_flag("--check", check_, "Exit 1 when they differ");
    app.add_flag("--check-all", check_all_, "Exit 1 also when a host or report could not be compared");
    output_.declare(app);
  }

  Result<Exit> run() override {
    if (before_ == "-" && after_ == "-")
      return Diagnostic{.code = codes::usage,
                        .help = "Only one input can be `-`, standard input. Name a file for the other."};
    const Result<Fleet> before = inputs_.load({before_});
    if (!before) return before.diagnostics();
    const Result<Fleet> after = inputs_.load({after_});
    if (!after) return after.diagnostics();
    const Comparison comparison = compare(*before, *after);
    const bool holds = api::why_unsound(*before).empty() && api::why_unsound(*after).empty();
    const bool passes = check_all_ ? comparison.all_same() : !check_ || comparison.same();
    return output_.show(comparison, holds && passes ? Exit::accepted : Exit::rejected);
  }

 private:
  std::string before_;
  std::string after_;
  bool check_ = false;
  bool check_all_ = false;
  InputsOption inputs_;
  Output output_;
};

const Registration kCompare({
    .name = "compare",
    .summary = "Show the hosts and report fields that differ between two runs",
    .examples = "playproof compare yesterday.json today.json\n"
                "playproof compare <(cat monday/*.json) <(cat tuesday/*.json) --json\n"
                "playproof compare baseline.json today.json --check",
    .make = make<CompareCommand>,
});

}  // namespace
}  // namespace playproof::cli
