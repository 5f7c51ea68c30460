// Verification: its quick and its general path agree, and what it reads is consistent when written again.

#include <playproof/playproof.hpp>

#include "support.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using playproof::fuzz::require;
  static const playproof::Contract contract{{.schema = "load_v1"},
                                            *playproof::Schema::compile("{type: [integer, array], maximum: 9}")};
  const std::string_view text = playproof::fuzz::as_text(data, size);
  const playproof::Verification verification = playproof::verify(contract, text);
  require(!to_text(verification).empty(), "a verdict has words");
  const auto view = playproof::ResultView::open(contract, std::string(text));
  require(static_cast<bool>(view) == verification.consistent, "exactly a consistent result can be opened");
  const auto result = playproof::read_result(contract, text);
  if (!result) {
    require(!verification.consistent || result.diagnostics().at(0).code == "not_a_result",
            "a consistent RunResult can be read");
    return 0;
  }
  require(verification.consistent, "only a consistent result is read");
  require(to_json(playproof::verify(contract, to_json(*result))) == to_json(verification),
          "writing it again keeps the verdict");
  const auto entries = view->entries();
  require(result->operation_result->hosts == std::map(entries.begin(), entries.end()), "a view has the same entries");
  require(!to_text(*result).empty(), "a result has a summary");
  return 0;
}
