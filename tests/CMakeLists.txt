find_package(GTest REQUIRED)

add_executable(core_tests)
playproof_add_modules(core_tests core)
playproof_configure_target(core_tests)
target_include_directories(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src core)
target_link_libraries(core_tests PRIVATE playproof::core nlohmann_json::nlohmann_json GTest::gmock GTest::gtest_main)
add_test(NAME core COMMAND core_tests)
