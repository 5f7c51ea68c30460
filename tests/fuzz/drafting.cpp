// First drafts: no text crashes them, a conversion leaves nothing to drop, and what init writes passes lint.

#include <playproof/playproof.hpp>

#include "support.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using playproof::fuzz::require;
  const std::string text(playproof::fuzz::as_text(data, size));
  if (const auto conversion = playproof::convert_schema(text)) {
    const auto again = playproof::convert_schema(playproof::to_json_schema(conversion->schema));
    require(!again || again->dropped.empty(), "a converted schema has nothing left to drop");
  }

  const auto starter = playproof::init(playproof::Project::of({}), {.name = "new", .samples = {{"sample", text}}});
  if (!starter) return 0;
  std::vector<playproof::SourceFile> files = starter->created;
  files.push_back(starter->catalog);
  const auto report = playproof::lint(playproof::Project::of(files));
  require(report && report->findings.empty(), "a new operation passes lint");
  require(static_cast<bool>(playproof::read_checks(starter->created.back().bytes)), "its checks can be read");
  return 0;
}
