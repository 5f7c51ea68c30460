// `playproof`: every call.
#include "bind.hpp"

EMSCRIPTEN_BINDINGS(playproof) { playproof::wasm::bind_calls(playproof::api::kCalls); }
