// Frames: how bytes are split never matters, a recording replays to the same result, and that result verifies.
// The input is a stream without numbers and checksums. They are added here, or no mutation would get past them.

#include <playproof/playproof.hpp>

#include "../core/stream/streams.hpp"
#include "support.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using playproof::fuzz::require;
  static const playproof::Contract contract = playproof::streams::test_contract();
  const std::string_view text = playproof::fuzz::as_text(data, size);
  playproof::streams::Lines lines(1);
  for (const char byte : text) {
    if (byte == '\n') {
      lines.emplace_back();
    } else {
      lines.back() += byte;
    }
  }
  lines.pop_back();
  const std::string stream = playproof::streams::seal(lines);

  playproof::Collector whole(playproof::streams::test_setup(contract));
  playproof::Collector split(playproof::streams::test_setup(contract));
  whole.feed(stream);
  const std::size_t piece = size % 61 + 1;
  for (std::size_t at = 0; at < stream.size(); at += piece) split.feed(std::string_view(stream).substr(at, piece));
  const int exit_code = size % 3 == 0 ? 2 : 0;
  const std::string result = to_json(whole.finish(exit_code));
  require(to_json(split.finish(exit_code)) == result, "how the bytes are split does not matter");
  require(playproof::verify(contract, result, playproof::Secrets({"hunter2"})).consistent, "the result verifies");
  const auto replayed = playproof::reconcile(contract, whole.recording());
  require(replayed && to_json(*replayed) == result, "the recording replays to the same result");

  for (const std::string_view file : {text, std::string_view(stream)}) {
    const auto read = playproof::reconcile(contract, file);
    require(!read || playproof::verify(contract, to_json(*read)).consistent, "a file's result verifies");
  }
  return 0;
}
