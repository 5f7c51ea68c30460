// The Embind surface of the library. JavaScript writes a request into one reused buffer and reads the answer in place:
// Embind's std::string would copy twice and alter lone surrogates.
#include <emscripten/bind.h>
#include <emscripten/em_asm.h>
#include <emscripten/val.h>

#include <cstdint>
#include <cstdlib>
#include <new>

#include "calls/session.hpp"

namespace {

using emscripten::val;

struct State {
  playproof::calls::Session session;
  char* request = nullptr;
  std::string answer;
};

State& state() {
  static State only;
  return only;
}

val view_of(const char* bytes, std::size_t size) {
  return val(emscripten::typed_memory_view(size, reinterpret_cast<const std::uint8_t*>(bytes)));
}

/// Resizes the request buffer and keeps its content. Null when memory is short.
val reserve(std::size_t size) {
  // Unlike a vector, realloc neither clears the new bytes nor copies when it can grow in place.
  void* grown = std::realloc(state().request, size);
  if (grown == nullptr) return val::null();
  state().request = static_cast<char*>(grown);
  return view_of(state().request, size);
}

/// Answers the request in the first `size` bytes of the buffer. False for a refusal.
bool call(std::size_t size) {
  std::string().swap(state().answer);
  playproof::calls::Answer result = playproof::calls::answer(state().session, {state().request, size});
  state().answer = result ? std::move(*result) : playproof::to_json(result.diagnostics());
  return static_cast<bool>(result);
}

/// Leaves WebAssembly at once, with the error that JavaScript itself gives when memory is short.
void run_out_of_memory() { EM_ASM(throw new RangeError("WebAssembly memory cannot grow")); }

/// The text of the last answer, or the diagnostics of a refusal.
val answer() { return view_of(state().answer.data(), state().answer.size()); }

}  // namespace

EMSCRIPTEN_BINDINGS(playproof) {
  std::set_new_handler(run_out_of_memory);
  emscripten::constant("maxInputBytes", playproof::limits::kInputBytes);
  emscripten::function("reserve", &reserve);
  emscripten::function("call", &call);
  emscripten::function("answer", &answer);
}
