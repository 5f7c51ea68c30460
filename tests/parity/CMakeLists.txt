add_executable(parity_runner runner.cpp)
playproof_configure_target(parity_runner)
target_link_libraries(parity_runner PRIVATE playproof::core nlohmann_json::nlohmann_json)
