include(size/Size.cmake)

# Both modules get glue for the web alone, which is small, evaluates no string and touches no global. It runs in Node
# too, because bindings/instantiate.js hands it a compiled module.
function(playproof_add_wasm_module target name)
  playproof_configure_target(${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
  target_link_libraries(${target} PRIVATE playproof::core nlohmann_json::nlohmann_json)
  target_link_options(${target} PRIVATE ${hot_object} --bind --no-entry -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0
                      -sDYNAMIC_EXECUTION=0 -sWASM_ASYNC_COMPILATION=0 -sINCOMING_MODULE_JS_API=printErr
                      --pre-js=${CMAKE_CURRENT_SOURCE_DIR}/bindings/instantiate.js)
  set_target_properties(${target} PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/bindings/instantiate.js)
endfunction()

add_executable(playproof_wasm bindings/library.cpp)
playproof_add_modules(playproof_wasm calls)
target_include_directories(playproof_wasm PRIVATE .)
target_compile_options(playproof_wasm PRIVATE -fignore-exceptions)
# Clang has already inlined the hot paths. More inlining at the link would add size, and would put rare paths into the
# functions that an engine compiles before a first verdict.
target_link_options(playproof_wasm PRIVATE -Os -sBINARYEN_EXTRA_PASSES=-Oz,--one-caller-inline-max-function-size=80
                    -sMALLOC=emmalloc -sINITIAL_MEMORY=2MB)
playproof_add_wasm_module(playproof_wasm playproof)

# `npx playproof` is a module of its own, so that a page never downloads an argument parser.
set(native ${PROJECT_SOURCE_DIR}/native)
add_executable(playproof_wasm_cli bindings/command_line.cpp)
# Embind's method calls use thread_local, which clang 14 cannot link with bulk memory and without threads.
set_source_files_properties(bindings/command_line.cpp PROPERTIES COMPILE_OPTIONS -mno-bulk-memory)
foreach(folder src/files cli/frame cli/file_commands)
  file(GLOB sources CONFIGURE_DEPENDS ${native}/${folder}/*.cpp)
  get_filename_component(group ${folder} NAME)
  target_sources(playproof_wasm_cli PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endforeach()
set_target_properties(playproof_wasm_cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_include_directories(playproof_wasm_cli PRIVATE ${native}/include ${native}/src ${native}/cli)
target_link_libraries(playproof_wasm_cli PRIVATE CLI11::CLI11)
# Binaryen's passes would take longer than all the rest of the link, for a size that nobody downloads.
target_link_options(playproof_wasm_cli PRIVATE -O1 -Wl,--strip-all)
playproof_add_wasm_module(playproof_wasm_cli playproof-cli)
