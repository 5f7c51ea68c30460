find_package(CURL 7.66 REQUIRED)

add_library(playproof_awx STATIC client.cpp http.cpp outline.cpp)
add_library(playproof::awx ALIAS playproof_awx)
playproof_configure_target(playproof_awx)
target_include_directories(playproof_awx PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/native/include>)
target_link_libraries(playproof_awx PUBLIC playproof::core PRIVATE CURL::libcurl nlohmann_json::nlohmann_json)
