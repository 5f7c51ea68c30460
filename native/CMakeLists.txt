find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)

add_library(playproof_native STATIC)
add_library(playproof::native ALIAS playproof_native)
playproof_add_modules(playproof_native src)
playproof_configure_target(playproof_native)
target_include_directories(playproof_native PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           PRIVATE src ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(playproof_native PUBLIC playproof::core PRIVATE nlohmann_json::nlohmann_json Threads::Threads)

file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/playproof)
set_property(SOURCE src/posix/bundled_folder.cpp PROPERTY COMPILE_DEFINITIONS
             PLAYPROOF_DATA_FROM_PROGRAM="${data_from_program}"
             PLAYPROOF_DATA_IN_SOURCE="${PROJECT_SOURCE_DIR}"
             PLAYPROOF_DATA_INSTALLED="${CMAKE_INSTALL_FULL_DATADIR}/playproof")
file(RELATIVE_PATH program_from_data ${CMAKE_INSTALL_FULL_DATADIR}/playproof ${CMAKE_INSTALL_FULL_BINDIR}/playproof)
set_property(SOURCE src/launch/planner.cpp PROPERTY COMPILE_DEFINITIONS
             PLAYPROOF_PROGRAM_FROM_DATA="${program_from_data}")

# `npx playproof` is built from src/files, cli/frame and cli/file_commands, with its own src/files/os.hpp.
add_executable(playproof)
playproof_add_modules(playproof cli)
playproof_configure_target(playproof)
target_include_directories(playproof PRIVATE cli src ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(playproof PRIVATE playproof::native CLI11::CLI11 nlohmann_json::nlohmann_json)

add_subdirectory(awx)
target_link_libraries(playproof PRIVATE playproof::awx)
