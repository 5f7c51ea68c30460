if(NOT EMSCRIPTEN)
  find_package(GTest REQUIRED)
endif()

add_executable(core_tests)
playproof_add_modules(core_tests core)
playproof_configure_target(core_tests)
target_include_directories(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src core)
target_link_libraries(core_tests PRIVATE playproof::core nlohmann_json::nlohmann_json GTest::gmock GTest::gtest_main)
# Optimising the tests would take far longer than running them.
target_compile_options(core_tests PRIVATE -O0)
add_test(NAME core COMMAND core_tests --gtest_brief=1)

if(EMSCRIPTEN)
  # The glue of Emscripten 3.1.6 would give Node 20's fetch() a file name.
  target_link_options(core_tests PRIVATE -O0 -sENVIRONMENT=node -sWASM_ASYNC_COMPILATION=0 -sEXIT_RUNTIME)
  # The glue is CommonJS, and lies inside a package of ES modules.
  file(WRITE ${PROJECT_BINARY_DIR}/tests/package.json "{\"type\": \"commonjs\"}\n")
  set_target_properties(core_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
elseif(PLAYPROOF_BUILD_NATIVE)
  add_subdirectory(native)
  target_compile_options(native_tests PRIVATE -O0)
  add_subdirectory(compat)
  add_subdirectory(e2e/doors)
  add_subdirectory(bench)
endif()

if(NOT EMSCRIPTEN)
  add_subdirectory(parity)
endif()

if(PLAYPROOF_FUZZ)
  add_subdirectory(fuzz)
endif()
