cmake_minimum_required(VERSION 3.21)

file(STRINGS VERSION playproof_version LIMIT_COUNT 1)
project(playproof VERSION ${playproof_version} LANGUAGES C CXX
        DESCRIPTION "Typed, checked, per-host results from Ansible runs")

option(PLAYPROOF_BUILD_NATIVE "Build playproof::native and the command line, which need an operating system" ON)
option(PLAYPROOF_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(PLAYPROOF_WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)
option(PLAYPROOF_PORTABLE "Scan strings without SIMD, as on a processor that has no fast path" OFF)
option(PLAYPROOF_FUZZ "Build the libFuzzer targets (clang)" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug, RelWithDebInfo or MinSizeRel" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)
if(EMSCRIPTEN)
  include(cmake/Emscripten.cmake)
  include(cmake/WasmDependencies.cmake)
else()
  include(cmake/Dependencies.cmake)
endif()

add_subdirectory(core)
if(EMSCRIPTEN)
  playproof_optimise_hot_modules()
  if(EXISTS ${PROJECT_SOURCE_DIR}/wasm/CMakeLists.txt)
    add_subdirectory(wasm)
  endif()
elseif(PLAYPROOF_BUILD_NATIVE AND EXISTS ${PROJECT_SOURCE_DIR}/native/CMakeLists.txt)
  add_subdirectory(native)
endif()

if(PLAYPROOF_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
