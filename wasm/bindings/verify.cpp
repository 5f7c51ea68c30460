// `playproof/verify`: the same core, of which the linker keeps only what these calls reach.
#include "bind.hpp"

EMSCRIPTEN_BINDINGS(playproof_verify) { playproof::wasm::bind_calls(playproof::api::kVerifyingCalls); }
