#include "frame/command.hpp"
#include "frame/options.hpp"

namespace playproof::cli {
namespace {

class ListCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    catalog_.declare(app);
    output_.declare(app);
  }

  Result<Exit> run() override {
    if (!catalog_.given()) {
      const Result<Catalog> all = catalog_.with_bundled();
      return all ? output_.show(*all, Exit::accepted) : all.diagnostics();
    }
    const Result<CatalogFile> file = catalog_.load();
    return file ? output_.show(file->catalog, Exit::accepted) : file.diagnostics();
  }

 private:
  CatalogOption catalog_;
  Output output_;
};

const Registration kList({
    .name = "list",
    .summary = "List a catalog's operations and the reports that they promise",
    .examples = "playproof list\n"
                "playproof list -c ops/catalog.yml --json",
    .make = make<ListCommand>,
});

}  // namespace
}  // namespace playproof::cli
