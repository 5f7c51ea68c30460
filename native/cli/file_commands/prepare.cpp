#include "frame/command.hpp"
#include "frame/options.hpp"

namespace playproof::cli {
namespace {

class PrepareCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    app.add_option("OPERATION", operation_, "An operation of the catalog")->type_name("")->required();
    catalog_.declare(app);
    app.add_option("--playbook", playbook_, "Use this playbook in place of the catalog's")->type_name("FILE");
    output_.declare(app);
  }

  Result<Exit> run() override {
    const Result<CatalogFile> file = catalog_.load_for(operation_);
    if (!file) return file.diagnostics();
    const Result<PreparedPlaybook> prepared = prepare(*file, operation_, playbook_);
    if (!prepared) return prepared.diagnostics();
    return output_.write_json(to_json(*prepared));
  }

 private:
  std::string operation_;
  std::optional<std::string> playbook_;
  CatalogOption catalog_;
  Output output_;
};

const Registration kPrepare({
    .name = "prepare",
    .summary = "Print an operation's contract and the revision of its files, for review",
    .examples = "playproof prepare host_summary -o prepared.json\n"
                "playproof prepare host_summary --playbook site.yml | jq -r .revision",
    .make = make<PrepareCommand>,
});

}  // namespace
}  // namespace playproof::cli
