# What every WebAssembly object and program shares. Code is optimised for size, except as wasm/CMakeLists.txt says.
# The level stays off the link line, where -Oz would also pick a C library with slow string functions.
set(CMAKE_C_FLAGS_RELEASE -DNDEBUG)
set(CMAKE_CXX_FLAGS_RELEASE -DNDEBUG)
set(CMAKE_EXE_LINKER_FLAGS_RELEASE -O3)
# emcc's -Oz alone forbids inlining, which leaves more code, and many more functions to compile before a first verdict.
add_compile_options("$<$<CONFIG:Release>:-Oz;-sINLINING_LIMIT=0>")

# Every engine that has WebAssembly exceptions and SIMD has the other three too.
set(wasm_features -fwasm-exceptions -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint)
add_compile_options(${wasm_features})
add_link_options(${wasm_features} -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB)

# Debian's emcc looks for its JavaScript optimiser's modules there, and only Debian's own Node does so unasked.
set_property(GLOBAL PROPERTY RULE_LAUNCH_LINK "\"${CMAKE_COMMAND}\" -E env NODE_PATH=/usr/share/nodejs")
