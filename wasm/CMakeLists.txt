# Makes these files of the core one unit, so that they inline each other, with a level of optimisation of its own.
function(playproof_optimise_together name level)
  list(TRANSFORM ARGN REPLACE .+ ${PROJECT_SOURCE_DIR}/core/src/\\0.cpp OUTPUT_VARIABLE files)
  set_property(SOURCE ${files} TARGET_DIRECTORY playproof_core PROPERTY UNITY_GROUP src_${name})
  # An option on a source file would take it out of its unit.
  set_property(SOURCE ${PROJECT_BINARY_DIR}/core/CMakeFiles/playproof_core.dir/Unity/unity_src_${name}_cxx.cxx
               TARGET_DIRECTORY playproof_core APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:${level}>)
endfunction()

# Code is optimised for size, except the files that touch every byte of a report.
playproof_optimise_together(hot -O2
  json/field_reader json/lexer json/reader json/skip json/view schema/name_index schema/scanner schema/scanner_checks secrets/matcher
  verify/cursor verify/entry_skimmer verify/host_list verify/impacts verify/outcomes verify/reports
  verify/target_skimmer verify/targets expression/evaluate expression/value)
# These do a little for every host or row. Under -Oz each accessor of a string or a map would be a call.
playproof_optimise_together(warm -Os
  compare/fields compare/pairing json/writer query/query query/subjects result/redaction result/run_result
  triage/findings triage/fleet triage/hosts view/cells view/opened view/questions)
# The linker keeps the first copy of an inline function, so a module names these objects before its own.
set(hot_objects "$<FILTER:$<TARGET_OBJECTS:playproof_core>,INCLUDE,unity_src_(hot|warm)>")

# Every module gets glue for the web alone, which is small, evaluates no string and touches no global. It runs in Node
# too, because bindings/instantiate.js hands it a compiled module.
function(playproof_add_wasm_module target name bindings)
  add_executable(${target} ${bindings})
  playproof_configure_target(${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
                        LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/bindings/instantiate.js)
  target_link_libraries(${target} PRIVATE playproof::core)
  target_link_options(${target} PRIVATE ${hot_objects} --bind --no-entry -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0
                      -sDYNAMIC_EXECUTION=0 -sWASM_ASYNC_COMPILATION=0 -sINCOMING_MODULE_JS_API=printErr
                      --pre-js=${CMAKE_CURRENT_SOURCE_DIR}/bindings/instantiate.js)
endfunction()

playproof_add_wasm_module(playproof_wasm playproof bindings/library.cpp)
playproof_add_wasm_module(playproof_wasm_verify playproof-verify bindings/verify.cpp)
# Clang has already inlined the hot paths. More inlining at the link would add size, and would put rare paths into the
# functions that an engine compiles before a first verdict.
set(small_and_quick -Os -sBINARYEN_EXTRA_PASSES=-Oz,--one-caller-inline-max-function-size=80)
foreach(target playproof_wasm playproof_wasm_verify)
  target_link_options(${target} PRIVATE "$<$<CONFIG:Release>:${small_and_quick}>" -sINITIAL_MEMORY=2MB)
endforeach()

# `npx playproof` is a module of its own, so that a page never downloads an argument parser.
playproof_add_wasm_module(playproof_wasm_cli playproof-cli bindings/command_line.cpp)
# Embind's method calls use thread_local, which clang 14 cannot link with bulk memory and without threads.
set_source_files_properties(bindings/command_line.cpp PROPERTIES COMPILE_OPTIONS -mno-bulk-memory)
set(native ${PROJECT_SOURCE_DIR}/native)
foreach(folder src/files cli/frame cli/file_commands)
  file(GLOB sources CONFIGURE_DEPENDS ${native}/${folder}/*.cpp)
  get_filename_component(group ${folder} NAME)
  target_sources(playproof_wasm_cli PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endforeach()
set_target_properties(playproof_wasm_cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_include_directories(playproof_wasm_cli PRIVATE ${native}/include ${native}/src ${native}/cli)
target_link_libraries(playproof_wasm_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
# Binaryen's passes would take longer than all the rest of the link, for a size that nobody downloads.
target_link_options(playproof_wasm_cli PRIVATE $<$<CONFIG:Release>:-O1> -Wl,--strip-all)
