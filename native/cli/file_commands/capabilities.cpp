#include "frame/command.hpp"
#include "frame/options.hpp"

namespace playproof::cli {
namespace {

class CapabilitiesCommand final : public Command {
 public:
  void declare(CLI::App& app) override { output_.declare(app); }
  Result<Exit> run() override { return output_.write_json(to_json(api::ShowCapabilities{}.answer())); }

 private:
  Output output_;
};

const Registration kCapabilities({
    .name = "capabilities",
    .summary = "Print the protocols and limits of this build, and what it was tested against",
    .examples = "playproof capabilities",
    .make = make<CapabilitiesCommand>,
});

}  // namespace
}  // namespace playproof::cli
