#include <playproof/report.hpp>

#include <limits>

#include "frame/checks.hpp"
#include "frame/command.hpp"
#include "frame/inputs.hpp"

namespace playproof::cli {
namespace {

class QueryCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    inputs_.declare(app);
    inputs_.declare_fleet_options(app);
    app.add_option("--rows", query_.rows, "Test each item of this list, such as filesystems")->type_name("LIST");
    app.add_option("--where", query_.where, "Keep the rows for which this is true, as in Ansible's when")
        ->type_name("EXPR");
    declare_expressions(app, "--select", query_.select, "Show this, in place of every field");
    CLI::Option* sort = app.add_option("--sort", query_.sort, "Sort by this")->type_name("EXPR");
    app.add_flag("--descending", query_.descending, "Largest first")->needs(sort);
    app.add_option("--limit", query_.limit, "Show at most so many rows")
        ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""))
        ->type_name("N");
    CLI::Option* list = app.add_flag("--list", list_, "Print only the hosts, for --limit @file");
    output_.declare(app);
    app.add_option("--format", format_, "text or csv")
        ->check(CLI::IsMember({"text", "csv"}).description(""))
        ->type_name("FORMAT")
        ->excludes(list)
        ->excludes("--json");
  }

  Result<Exit> run() override {
    const Result<Fleet> fleet = inputs_.load();
    if (!fleet) return fleet.diagnostics();
    const Result<QueryAnswer> answer = query(*fleet, query_);
    if (!answer) return answer.diagnostics();
    if (!list_ && format_ != "csv") return output_.show(*answer, exit_code(*answer));

    tell(summary_of(*answer, style_of(os::Stream::error)));
    if (!list_) return output_.write(to_csv(*answer), exit_code(*answer));
    const std::vector<std::string> hosts = hosts_of(*answer);
    return output_.write(output_.json() ? api::to_json(api::HostNames{hosts}) + '\n' : limit_list(hosts),
                         exit_code(*answer));
  }

 private:
  InputsOption inputs_;
  Query query_;
  bool list_ = false;
  std::string format_;
  Output output_;
};

const Registration kQuery({
    .name = "query",
    .summary = "Ask which hosts or items meet a condition, and which cannot tell",
    .examples = "playproof query result.json --rows filesystems --where \"available_bytes < '5GB' | human_to_bytes\"\n"
                "playproof query result.json --rows filesystems --select mount --select used_bytes --sort used_bytes "
                "--descending --limit 10\n"
                "playproof query ansible.log --where \"host.cause == 'disk_full'\" --list",
    .make = make<QueryCommand>,
});

}  // namespace
}  // namespace playproof::cli
