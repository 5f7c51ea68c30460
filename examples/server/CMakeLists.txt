cmake_minimum_required(VERSION 3.21)
project(playproof_server CXX)

find_package(playproof REQUIRED COMPONENTS native)
find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

add_executable(playproof-server main.cpp supervisor.cpp)
target_link_libraries(playproof-server PRIVATE playproof::native PkgConfig::httplib)
# Ansible loads the callback from there.
target_compile_definitions(playproof-server PRIVATE PLAYPROOF_DATA_DIR="${playproof_DATA_DIR}")
