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
    const Result<CatalogFile> file = catalog_.load();
    if (!file) return file.diagnostics();
    if (catalog_.given()) return output_.show(api::ListOperations{&file->catalog}.answer(), Exit::accepted);
    const Result<CatalogFile> bundled = CatalogFile::load(bundled_catalog_path());
    const api::ListOperations request{&file->catalog, bundled ? &bundled->catalog : nullptr};
    return output_.show(request.answer(), Exit::accepted);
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
