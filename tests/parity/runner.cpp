// The npm package's calls, natively. Standard input holds requests and standard output their answers, each after its
// length in four little-endian bytes. An answer starts with `+`, and a refusal with `-`. With `--calls` it lists them.
#include <array>
#include <iostream>
#include <optional>
#include <string>

#include "calls/call.hpp"

namespace {

using Length = std::array<char, 4>;

std::optional<std::string> read_frame() {
  Length header{};
  if (!std::cin.read(header.data(), header.size())) return std::nullopt;
  std::size_t size = 0;
  for (std::size_t index = header.size(); index-- > 0;) size = size << 8 | static_cast<unsigned char>(header[index]);
  std::string frame(size, '\0');
  if (!std::cin.read(frame.data(), static_cast<std::streamsize>(size))) return std::nullopt;
  return frame;
}

void write_frame(const std::string& frame) {
  Length header{};
  for (std::size_t index = 0; index < header.size(); ++index)
    header[index] = static_cast<char>(frame.size() >> 8 * index);
  std::cout.write(header.data(), header.size()) << frame;
}

void list_calls() {
  for (const auto table : playproof::calls::call_tables()) {
    for (const playproof::calls::Call& call : table) std::cout << call.name << '\n';
  }
}

void answer_requests() {
  playproof::calls::Session session;
  while (const std::optional<std::string> request = read_frame()) {
    const playproof::calls::Answer answer = playproof::calls::answer(session, *request);
    write_frame(answer ? '+' + *answer : '-' + playproof::to_json(answer.diagnostics()));
  }
}

}  // namespace

int main(int count, char** words) {
  std::ios::sync_with_stdio(false);
  if (count > 1 && std::string_view(words[1]) == "--calls") {
    list_calls();
  } else {
    answer_requests();
  }
  return 0;
}
