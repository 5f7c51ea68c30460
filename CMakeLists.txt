cmake_minimum_required(VERSION 3.21)

file(STRINGS VERSION playproof_version LIMIT_COUNT 1)
project(playproof VERSION ${playproof_version} LANGUAGES C CXX
        DESCRIPTION "Typed, checked, per-host results from Ansible runs")

option(PLAYPROOF_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(PLAYPROOF_WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)

include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(core)

if(PLAYPROOF_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
