find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)

# All this only carries data to the core, and optimising it further would double the time to build it.
add_compile_options($<$<CONFIG:Release>:-O1>)

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT PLAYPROOF_PLAIN_POSIX)
  set(platform platform/linux.cpp)
else()
  set(platform platform/posix.cpp)
endif()

add_library(playproof_native STATIC ${platform})
add_library(playproof::native ALIAS playproof_native)
playproof_add_modules(playproof_native src)
playproof_configure_target(playproof_native)
target_include_directories(playproof_native PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           PRIVATE src)
target_link_libraries(playproof_native PUBLIC playproof::core PRIVATE nlohmann_json::nlohmann_json Threads::Threads)

# The library starts it for each program that it runs: see src/keeper/keeper.hpp.
add_executable(playproof-keep keeper/main.cpp src/keeper/keeper.cpp src/keeper/family.cpp ${platform})
playproof_configure_target(playproof-keep)
target_include_directories(playproof-keep PRIVATE src)
add_dependencies(playproof_native playproof-keep)

set(data ${CMAKE_INSTALL_FULL_DATADIR}/playproof)
file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${data})
file(RELATIVE_PATH data_from_headers ${CMAKE_INSTALL_FULL_INCLUDEDIR}/playproof ${data})
file(RELATIVE_PATH program_from_data ${data} ${CMAKE_INSTALL_FULL_BINDIR}/playproof)
file(RELATIVE_PATH keeper_from_data ${data} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/playproof/playproof-keep)
set_property(SOURCE src/posix/installation.cpp PROPERTY COMPILE_DEFINITIONS
             PLAYPROOF_DATA_FROM_PROGRAM="${data_from_program}"
             PLAYPROOF_DATA_FROM_HEADERS="${data_from_headers}"
             PLAYPROOF_DATA_IN_SOURCE="${PROJECT_SOURCE_DIR}"
             PLAYPROOF_DATA_INSTALLED="${data}"
             PLAYPROOF_PROGRAM_FROM_DATA="${program_from_data}"
             PLAYPROOF_KEEPER_FROM_DATA="${keeper_from_data}"
             PLAYPROOF_KEEPER_IN_BUILD="$<TARGET_FILE:playproof-keep>")

add_subdirectory(awx)

# Another project may link the libraries without having what only the program needs.
if(PROJECT_IS_TOP_LEVEL)
  set(required REQUIRED)
endif()
find_package(SQLite3 3.31 ${required})
find_library(PLAYPROOF_MICROHTTPD microhttpd ${required})
find_path(PLAYPROOF_MICROHTTPD_HEADERS microhttpd.h ${required})
if(NOT SQLite3_FOUND OR NOT PLAYPROOF_MICROHTTPD OR NOT PLAYPROOF_MICROHTTPD_HEADERS)
  message(STATUS "playproof: the program needs SQLite and libmicrohttpd, so only the libraries are built")
  return()
endif()
find_package(CURL 7.66 REQUIRED)

# `npx playproof` is built from src/files, cli/frame and cli/file_commands, with its own src/files/os.hpp.
add_executable(playproof)
playproof_add_modules(playproof cli)
playproof_configure_target(playproof)
target_include_directories(playproof PRIVATE cli src)
target_include_directories(playproof SYSTEM PRIVATE ${PLAYPROOF_MICROHTTPD_HEADERS})
target_link_libraries(playproof PRIVATE playproof::native playproof::awx CLI11::CLI11 nlohmann_json::nlohmann_json
                      CURL::libcurl SQLite::SQLite3 ZLIB::ZLIB playproof::sodium ${PLAYPROOF_MICROHTTPD} Threads::Threads)
